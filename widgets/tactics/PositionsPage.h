#pragma once

#include "core/edit/tactics/LivePositions.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace defilade {

class Toolbox;

/// The search for hull-down positions, and its ranked answers.
class PositionsPage : public QWidget {
    Q_OBJECT

public:
    PositionsPage(Session& session, Toolbox& toolbox, LivePositions& positions);

Q_SIGNALS:
    void wantsSeen(defilade::MapPoint place);
    void wantsUnitTypes();

private:
    QString note() const;
    void refresh();

    Session& m_session;
    LivePositions& m_positions;
    QComboBox* m_unit;
    QTreeWidget* m_list;
    QLabel* m_detail;
    QPushButton* m_occupy;
    QPushButton* m_clear;
};

} // namespace defilade
