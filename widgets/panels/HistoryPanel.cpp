#include "widgets/panels/HistoryPanel.h"

namespace defilade {

HistoryPanel::HistoryPanel(Session& session) : m_session(session)
{
    setAccessibleName(tr("History"));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&session, &Session::historyChanged, this, &HistoryPanel::refresh);
    connect(this, &QListWidget::currentRowChanged, &session, &Session::goTo);
}

void HistoryPanel::showEvent(QShowEvent* event)
{
    refresh();
    QListWidget::showEvent(event);
}

void HistoryPanel::refresh()
{
    if (!isVisible())
        return;
    const QSignalBlocker quiet(this);
    const History& history = m_session.history();
    while (count() > history.count() + 1)
        delete takeItem(count() - 1);
    for (int row = 0; row <= history.count(); ++row) {
        QListWidgetItem* step = row < count() ? item(row) : new QListWidgetItem(this);
        step->setText(row == 0 ? tr("Start") : history.title(row - 1));
        step->setForeground(row > history.done() ? palette().placeholderText() : QBrush());
    }
    setCurrentRow(history.done());
}

} // namespace defilade
