#include "widgets/tactics/MovementPage.h"

#include "core/tactics/Place.h"
#include "widgets/panels/Forms.h"
#include "widgets/tactics/BusyBar.h"
#include "widgets/tactics/MovementLayer.h"
#include "widgets/tactics/PageParts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTreeWidget>

namespace defilade {

using Wash = LiveMovement::Wash;

MovementPage::MovementPage(Session& session, Toolbox& toolbox, LiveMovement& movement)
    : m_session(session),
      m_movement(movement),
      m_unit(new QComboBox),
      m_rain(new QCheckBox(tr("After rain"))),
      m_wash(new QComboBox),
      m_minutes(new QSpinBox),
      m_caution(new QSlider(Qt::Horizontal)),
      m_cautionRow(new QWidget),
      m_summary(answerLabel("route-summary")),
      m_note(noteLabel({})),
      m_stretches(
          tableOf("route-stretches", tr("Exposed stretches"), {tr("In sight at"), tr("Length"), tr("Time")}))
{
    m_unit->setObjectName("route-unit");
    m_rain->setObjectName("route-rain");
    m_wash->setObjectName("route-wash");
    for (int wash = 0; wash <= int(Wash::Watched); ++wash)
        m_wash->addItem(nameOf(Wash(wash)));
    m_minutes->setObjectName("route-minutes");
    m_minutes->setAccessibleName(tr("Minutes of driving"));
    m_minutes->setRange(1, 600);
    m_minutes->setValue(movement.minutes());
    m_minutes->setSuffix(tr(" min"));
    m_minutes->setKeyboardTracking(false);
    m_caution->setObjectName("route-caution");
    m_caution->setAccessibleName(tr("From the fastest route to the most hidden"));
    m_caution->setRange(0, 100);
    m_clear = pushButton("route-clear", tr("Clear"), [this] {
        m_movement.alter(tr("Clear route"),
                         [](RoutePlan& plan) { plan = {.unit = plan.unit, .afterRain = plan.afterRain}; });
    });

    QPushButton* useUnits = pushButton("route-use-units", tr("The map's units are the enemy"), [this] {
        m_movement.alter(tr("Use the units as observers"), [&](RoutePlan& plan) {
            plan.observers.clear();
            for (const auto& [id, unit] : m_session.document().markers().units)
                if (plan.observers.size() < RoutePlan::mostObservers)
                    plan.observers.push_back(unit.cell);
        });
    });
    const auto offerUnits = [this, useUnits] {
        useUnits->setVisible(m_movement.plan().observers.empty() &&
                             !m_session.document().markers().units.empty());
    };
    connect(&session, &Session::historyChanged, useUnits, offerUnits);

    QBoxLayout* column = columnIn(*this);
    addRow(*column, {},
           {toolButton(toolbox, "route", tr("Route")), toolButton(toolbox, "observer", tr("Enemy")), m_clear})
        ->setStretch(1, 1);
    addRow(*column, tr("Vehicle"), {m_unit, m_rain});
    addRow(*column, tr("Show"), {m_wash, m_minutes});
    auto* ends = new QHBoxLayout(m_cautionRow);
    ends->setContentsMargins({});
    for (QWidget* part : QList<QWidget*>{plainLabel(tr("Fast")), m_caution, plainLabel(tr("Hidden"))})
        ends->addWidget(part);
    for (QWidget* part : QList<QWidget*>{m_cautionRow, m_summary, m_note, useUnits,
                                         new BusyBar(movement.errand(), [this] { m_movement.resume(); })})
        column->addWidget(part);
    column->addWidget(m_stretches, 100);
    column->addStretch(1);

    connect(m_unit, &QComboBox::activated, this, [this] {
        m_movement.alter(tr("Change vehicle"),
                         [&](RoutePlan& plan) { plan.unit = UnitCode(m_unit->currentData().toInt()); });
    });
    connect(m_rain, &QCheckBox::clicked, this,
            [this](bool on) { m_movement.alter(tr("Rain"), [&](RoutePlan& plan) { plan.afterRain = on; }); });
    connect(m_wash, &QComboBox::activated, this, [this](int index) { m_movement.setWash(Wash(index)); });
    connect(m_minutes, &QSpinBox::valueChanged, &movement, &LiveMovement::setMinutes);
    connect(m_caution, &QSlider::sliderPressed, &session, &Session::interrupting);
    connect(m_caution, &QSlider::valueChanged, this, &MovementPage::setCaution);
    connect(m_caution, &QSlider::sliderReleased, this, [this] { m_session.commit(tr("Fast or hidden")); });
    connect(m_stretches, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        const Route& route = *m_movement.answer().route;
        Q_EMIT wantsSeen(centreOf(route.cells[route.exposed[m_stretches->indexOfTopLevelItem(item)].first]));
    });
    connect(&movement, &LiveMovement::changed, this, &MovementPage::refresh);
    connect(&session, &Session::historyChanged, this, &MovementPage::refresh);
    refresh();
}

void MovementPage::setCaution(int percent)
{
    const auto set = [&](RoutePlan& plan) { plan.caution = percent / 100.0; };
    if (m_caution->isSliderDown())
        m_session.amend([&](Edit& edit) { edit.alterPart<RoutePlan>(set); });
    else
        m_movement.alter(tr("Fast or hidden"), set);
}

void MovementPage::refresh()
{
    const RoutePlan plan = m_movement.plan();
    const std::optional<Route>& route = m_movement.answer().route;
    listVehicles(*m_unit, m_session.document().catalogue(), plan.unit);
    m_rain->setChecked(plan.afterRain);
    m_wash->setCurrentIndex(int(m_movement.wash()));
    m_minutes->setVisible(m_movement.wash() == Wash::Reach);
    m_clear->setEnabled(plan.from || !plan.observers.empty());
    m_cautionRow->setEnabled(!plan.observers.empty());
    const QSignalBlocker quiet(m_caution);
    m_caution->setValue(qRound(plan.caution * 100));

    m_summary->setVisible(route.has_value());
    if (route)
        m_summary->setText(summaryOf(*route) + (route->isFound() && !plan.observers.empty()
                                                    ? '\n' + exposureText(*route)
                                                    : QString()));
    if (m_movement.wash() == Wash::Reach && !plan.from)
        m_note->setText(tr("Take Route, and click where the vehicle starts."));
    else if (!plan.to && m_movement.wash() != Wash::Watched)
        m_note->setText(tr("Take Route, and drag from the start to the goal."));
    else
        m_note->setText(plan.observers.empty()
                            ? tr("Take Enemy, and click its observers, for a covered approach.")
                            : QString());
    m_note->setVisible(!m_note->text().isEmpty());

    const int stretches = route ? int(route->exposed.size()) : 0;
    m_stretches->setVisible(stretches > 0);
    setRowCount(*m_stretches, stretches);
    for (int row = 0; row < stretches; ++row) {
        const Route::Stretch& stretch = route->exposed[row];
        QTreeWidgetItem* item = m_stretches->topLevelItem(row);
        item->setText(0, cellText(route->cells[stretch.first]));
        item->setText(1, distanceText(stretch.length));
        item->setText(2, durationText(stretch.seconds));
    }
}

} // namespace defilade
