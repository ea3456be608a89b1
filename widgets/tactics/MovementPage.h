#pragma once

#include "core/edit/tactics/LiveMovement.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSlider;
class QSpinBox;
class QTreeWidget;

namespace defilade {

class Toolbox;

/// The route's settings and its answer, and which of the movement overlays is shown.
class MovementPage : public QWidget {
    Q_OBJECT

public:
    MovementPage(Session& session, Toolbox& toolbox, LiveMovement& movement);

Q_SIGNALS:
    void wantsSeen(defilade::MapPoint place);

private:
    void setCaution(int percent);
    void refresh();

    Session& m_session;
    LiveMovement& m_movement;
    QComboBox* m_unit;
    QCheckBox* m_rain;
    QCheckBox* m_units;
    QComboBox* m_wash;
    QSpinBox* m_minutes;
    QSlider* m_caution;
    QWidget* m_cautionRow;
    QLabel* m_summary;
    QLabel* m_note;
    QTreeWidget* m_stretches;
    QPushButton* m_clear = nullptr;
    bool m_isSliding = false;
};

} // namespace defilade
