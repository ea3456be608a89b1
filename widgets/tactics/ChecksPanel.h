#pragma once

#include "core/edit/tactics/HexOpinions.h"
#include "core/edit/tactics/LiveSolver.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QToolButton;
class QTreeWidget;

namespace defilade {

class Toolbox;

/// The saved checks with their verdicts; and for the selected one, what it demands and how to mend it.
class ChecksPanel : public QWidget {
    Q_OBJECT

public:
    /// Gives a path beside the map, with that ending.
    using Suggestion = std::function<QString(const QString&)>;

    ChecksPanel(Session& session, Toolbox& toolbox, Suggestion suggestion);

    /// Importing, exporting, and what else is done seldom.
    const QList<QAction*>& commands() const { return m_commands; }

    /// While a check is selected, Esc there lets it go and Delete removes it.
    void takeKeysFrom(QWidget& view) { view.installEventFilter(this); }

Q_SIGNALS:
    /// The user has clicked a check, and this is its blocker or else the middle of its line.
    void wantsSeen(defilade::MapPoint place);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildDetail();
    void addCommands();
    void importTable();
    void exportTable();
    void choose(int row);
    void refresh();
    void showList();
    void showDetail();
    void showMends();

    Session& m_session;
    const Toolbox& m_toolbox;
    LiveChecks& m_checks;
    LiveSolver& m_solver;
    HexOpinions m_opinions{m_session, nullptr};
    Suggestion m_suggestion;
    QList<QAction*> m_commands;
    QLabel* m_tally;
    QLabel* m_welcome;
    QTreeWidget* m_list;
    QWidget* m_detail;
    QLineEdit* m_name;
    QComboBox* m_must;
    QDoubleSpinBox* m_share;
    QComboBox* m_rules;
    QLabel* m_summary;
    QLabel* m_proposal;
    QToolButton* m_mend;
};

} // namespace defilade
