#pragma once

#include "core/edit/Session.h"
#include "core/tactics/Tunable.h"

#include <QDoubleSpinBox>
#include <QSlider>

namespace defilade {

class RangeSlider;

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
/// is one undo step, and Esc abandons it. If saved checks depend on the height, the slider shows their range.
class HeightEditor : public QWidget {
    Q_OBJECT

public:
    struct Binding {
        QString name; ///< of the thing whose height it is
        std::function<std::optional<Decimetres>(const Document&)> get;
        std::function<void(Edit&, Decimetres)> set;
        std::function<Tunable()> tunable; ///< if it is a height that blocks sight

        static Binding of(const QString& name, const std::function<Tunable()>& tunable);
    };

    HeightEditor(Session& session, Binding binding);

    QSlider* slider() const;
    void refresh();
    /// What the checks ask of this height; empty without any.
    const QString& advice() const { return m_advice; }

Q_SIGNALS:
    /// The pointer or the focus has come to it.
    void attended();
    void adviceChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void change(Decimetres height);
    void finishDrag();
    void showRange();

    Session& m_session;
    Binding m_binding;
    RangeSlider* m_slider;
    HeightBox* m_box;
    QString m_advice;
    enum class Gesture { None, Dragging, Over } m_gesture = Gesture::None;
};

} // namespace defilade
