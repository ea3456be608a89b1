#pragma once

#include "widgets/relief/ReliefView.h"

class QActionGroup;
class QComboBox;

namespace defilade {

/// The relief view with its camera controls or, without OpenGL 3.3, a note that says so.
class ReliefPane : public QWidget {
    Q_OBJECT

public:
    ReliefPane(Session& session, Toolbox& toolbox, const LayerStack& layers, QWidget* parent = nullptr);

    /// Null without OpenGL 3.3.
    ReliefView* view() const { return m_view; }
    QList<QAction*> cameraActions() const;

private:
    QWidget* makeControls();
    void showState();
    void showFailure(const QString& reason);

    ReliefView* m_view = nullptr;
    QActionGroup* m_cameras;
    QComboBox* m_exaggeration = nullptr;
};

} // namespace defilade
