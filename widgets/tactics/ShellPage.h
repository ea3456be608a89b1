#pragma once

#include "core/edit/tactics/Aim.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace defilade {

class Toolbox;

/// The selected structure under HE: its damage, and the teams in it.
class ShellPage : public QWidget {
    Q_OBJECT

public:
    ShellPage(Session& session, Toolbox& toolbox);

private:
    void refresh();

    Session& m_session;
    Aim& m_aim;
    QLabel* m_note;
    QWidget* m_body;
    QLabel* m_heading;
    QProgressBar* m_damage;
    QLabel* m_cover;
    QTreeWidget* m_teams;
    QPushButton* m_fire;
    QPushButton* m_repair;
    QPushButton* m_addTeam;
    QPushButton* m_removeTeam;
};

} // namespace defilade
