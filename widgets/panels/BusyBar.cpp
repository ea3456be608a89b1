#include "widgets/panels/BusyBar.h"

#include "core/edit/Errand.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace defilade {

BusyBar::BusyBar(Errand& errand, const std::function<void()>& resume)
    : m_errand(errand), m_bar(new QProgressBar), m_button(new QPushButton)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_bar, 1);
    row->addWidget(m_button);
    m_bar->setAccessibleName(tr("Progress"));
    hide();
    m_tick.setInterval(400);
    connect(&m_tick, &QTimer::timeout, this, &BusyBar::showState);
    connect(&errand, &Errand::busyChanged, this, &BusyBar::follow);
    connect(m_button, &QPushButton::clicked, this, [this, resume] {
        m_isStopped = !m_isStopped;
        m_isStopped ? m_errand.cancel() : resume();
        showState();
    });
}

void BusyBar::follow()
{
    if (m_errand.isBusy()) {
        m_isStopped = false;
        m_tick.start();
    } else {
        m_tick.stop();
    }
    setVisible(m_isStopped);
}

void BusyBar::showState()
{
    // Work that can't tell how far it has got shows only that it goes on.
    m_bar->setMaximum(m_isStopped || m_errand.share() > 0 ? 100 : 0);
    m_bar->setValue(int(m_errand.share() * 100));
    m_bar->setFormat(m_isStopped ? tr("Out of date") : "%p%");
    m_button->setText(m_isStopped ? tr("Start again") : tr("Cancel"));
    setVisible(m_isStopped || m_errand.isBusy());
}

} // namespace defilade
