#pragma once

#include "core/edit/Session.h"

#include <QDoubleSpinBox>
#include <QSlider>

namespace defilade {

/// A field for metres, to the decimetre, that reports a value once it is entered.
class HeightBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit HeightBox(const QString& accessibleName);

    Decimetres entered() const { return toDecimetres({value()}); }
    /// Without a signal, and without disturbing what is being typed if the height is the same.
    void display(Decimetres height);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// A slider and a field for one height in the map. The map follows the slider as it moves, the whole drag
/// is one undo step, and Esc abandons it.
class HeightEditor : public QWidget {
    Q_OBJECT

public:
    struct Binding {
        QString name; ///< of the thing whose height it is
        std::function<std::optional<Decimetres>(const Document&)> get;
        std::function<void(Edit&, Decimetres)> set;
    };

    HeightEditor(Session& session, Binding binding, QWidget* parent = nullptr);

    QSlider* slider() const { return m_slider; }
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void change(Decimetres height);
    void finishDrag();

    Session& m_session;
    Binding m_binding;
    QSlider* m_slider;
    HeightBox* m_box;
    enum class Gesture { None, Dragging, Over } m_gesture = Gesture::None;
};

} // namespace defilade
