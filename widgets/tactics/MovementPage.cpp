#include "widgets/tactics/MovementPage.h"

#include "core/tactics/Place.h"
#include "widgets/panels/BusyBar.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/PageParts.h"
#include "widgets/scene/MovementLayer.h"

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
      m_units(new QCheckBox(tr("The map's units are the enemy"))),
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

    m_units->setObjectName("route-use-units");
    connect(m_units, &QCheckBox::clicked, this, [this](bool on) {
        m_movement.alter(tr("Use the units as observers"), [&](RoutePlan& plan) { plan.avoidsUnits = on; });
    });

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
    for (QWidget* part : QList<QWidget*>{m_units, m_cautionRow, m_summary, m_note,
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
    connect(m_caution, &QSlider::sliderPressed, this, [this] {
        Q_EMIT m_session.interrupting();
        m_isSliding = true;
    });
    connect(m_caution, &QSlider::valueChanged, this, &MovementPage::setCaution);
    const auto finishSliding = [this] {
        if (std::exchange(m_isSliding, false))
            m_session.commit(tr("Fast or hidden"));
    };
    connect(m_caution, &QSlider::sliderReleased, this, finishSliding);
    connect(&session, &Session::interrupting, this, finishSliding);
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
    if (m_isSliding)
        m_session.amend([&](Edit& edit) { edit.alterPart<RoutePlan>(set); });
    else if (m_caution->isSliderDown()) // the rest of a drag that was interrupted
        refresh();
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
    const bool hasEnemy = !plan.enemiesOn(m_session.document()).empty();
    m_units->setChecked(plan.avoidsUnits);
    m_clear->setEnabled(plan.from || hasEnemy);
    m_cautionRow->setEnabled(hasEnemy);
    const QSignalBlocker quiet(m_caution);
    m_caution->setValue(qRound(plan.caution * 100));

    m_summary->setVisible(route.has_value());
    if (route)
        m_summary->setText(summaryOf(*route) +
                           (route->isFound() && hasEnemy ? '\n' + exposureText(*route) : QString()));
    if (m_movement.wash() == Wash::Reach && !plan.from)
        m_note->setText(tr("Take Route, and click where the vehicle starts."));
    else if (!plan.to && m_movement.wash() != Wash::Watched)
        m_note->setText(tr("Take Route, and drag from the start to the goal."));
    else
        m_note->setText(!hasEnemy ? tr("Take Enemy, and click its observers, for a covered approach.")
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
