#include "widgets/panels/OverlayPanel.h"

#include "widgets/panels/Forms.h"
#include "widgets/view/OverlayLayer.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace defilade {
namespace {

QSpinBox* spinBox(const char* id, int least, int most, int step, const QString& suffix,
                  const QString& leastText = {})
{
    auto* box = new QSpinBox;
    box->setObjectName(id);
    box->setRange(least, most);
    box->setSingleStep(step);
    box->setSuffix(suffix);
    box->setSpecialValueText(leastText);
    box->setKeyboardTracking(false);
    return box;
}

void display(QSpinBox& box, double value)
{
    const QSignalBlocker quiet(box);
    if (box.value() != qRound(value))
        box.setValue(qRound(value));
}

} // namespace

OverlayPanel::OverlayPanel(Session& session)
    : m_session(session),
      m_kind(new QComboBox),
      m_other(new QComboBox),
      m_spotting(new QCheckBox(tr("Spotting"))),
      m_range(spinBox("overlay-range", 0, int(longestArcRange.value), 100, tr(" m"), tr("Unlimited"))),
      m_width(spinBox("overlay-sector", 0, 359, 15, "°", tr("All round"))),
      m_facing(spinBox("overlay-facing", 0, 359, 15, "°")),
      m_watchers(new QComboBox),
      m_spacing(spinBox("overlay-spacing", 0, 10'000, metresPerCell, tr(" m"), tr("Automatic"))),
      m_progress(new QProgressBar),
      m_stop(new QPushButton),
      m_note(noteLabel({}))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 4);
    column->setSpacing(3);
    m_kind->setObjectName("overlay-kind");
    m_kind->setAccessibleName(tr("Overlay"));
    for (int kind = 0; kind <= int(OverlayKind::Exposure); ++kind)
        m_kind->addItem(nameOf(OverlayKind(kind)));
    m_watchers->setObjectName("overlay-watchers");
    m_watchers->addItems({tr("The whole map"), tr("The roads"), tr("The marked area")});
    m_facing->setAccessibleName(tr("Facing"));
    m_facing->setWrapping(true);
    m_facing->setPrefix(tr("facing "));
    m_stop->setObjectName("overlay-stop");
    column->addWidget(m_kind);
    m_otherRow = addRow(tr("Target"), {m_other, m_spotting});
    m_spotting->setObjectName("overlay-spotting");
    m_spotting->setAccessibleName(tr("Shade by spotting factor"));
    m_spotting->setToolTip(tr(
        "Shades what is seen by its spotting factor: how well cover and structures conceal a unit there."));
    connect(m_spotting, &QCheckBox::clicked, this, &OverlayPanel::applySettings);
    m_rangeRow = addRow(tr("Range"), {m_range});
    m_sectorRow = addRow(tr("Sector"), {m_width, m_facing});
    m_watchersRow = addRow(tr("From"), {m_watchers});
    m_spacingRow = addRow(tr("Every"), {m_spacing});
    m_progressRow = addRow({}, {m_progress, m_stop});
    column->addWidget(m_note);

    for (QComboBox* box : {m_kind, m_other, m_watchers})
        connect(box, &QComboBox::activated, this, &OverlayPanel::applySettings);
    connect(m_spacing, &QSpinBox::valueChanged, this, &OverlayPanel::applySettings);
    for (QSpinBox* box : {m_range, m_width, m_facing})
        connect(box, &QSpinBox::valueChanged, this, &OverlayPanel::applyScope);
    LiveOverlay& overlay = session.overlay();
    connect(m_stop, &QPushButton::clicked, this,
            [&overlay] { overlay.isStopped() ? overlay.resume() : overlay.stop(); });
    connect(&overlay, &LiveOverlay::changed, this, &OverlayPanel::refresh);
    connect(&session, &Session::historyChanged, this, &OverlayPanel::refresh);
    refresh();
}

QWidget* OverlayPanel::addRow(const QString& label, const QList<QWidget*>& fields)
{
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    if (!label.isEmpty()) {
        QLabel* name = plainLabel(label);
        name->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Viewer")) + 4);
        line->addWidget(name);
    }
    for (QWidget* field : fields) {
        if (field->accessibleName().isEmpty())
            field->setAccessibleName(label);
        line->addWidget(field, 1);
    }
    layout()->addWidget(row);
    return row;
}

void OverlayPanel::applySettings()
{
    m_session.overlay().setSettings({OverlayKind(m_kind->currentIndex()), UnitCode(m_other->currentIndex()),
                                     Watchers(m_watchers->currentIndex()),
                                     (m_spacing->value() + metresPerCell - 1) / metresPerCell,
                                     m_spotting->isChecked()});
}

void OverlayPanel::applyScope()
{
    const UnitId id = m_session.overlay().subject();
    if (id == UnitId::None)
        return;
    Scope scope{{}, {double(m_facing->value())}, {m_width->value() == 0 ? 360.0 : m_width->value()}};
    if (m_range->value() > 0)
        scope.range = std::max(cellSize, Metres{double(m_range->value())});
    m_session.apply(tr("Range and sector"), [&](Edit& edit) {
        edit.alterMarkers([&](Markers& markers) { markers.units.at(id).scope = scope; });
    });
}

void OverlayPanel::refresh()
{
    const LiveOverlay& overlay = m_session.overlay();
    const OverlaySettings& settings = overlay.settings();
    const OverlayKind kind = settings.kind;
    m_kind->setCurrentIndex(int(kind));
    listUnitTypes(*m_other, m_session.document().catalogue());
    m_other->setCurrentIndex(int(settings.other));
    m_spotting->setChecked(settings.bySpotting);
    m_spotting->setVisible(kind == OverlayKind::Seen);
    m_otherRow->findChild<QLabel*>()->setText(kind == OverlayKind::SeenFrom ? tr("Viewer") : tr("Target"));
    m_otherRow->setVisible(kind != OverlayKind::None && kind != OverlayKind::LowestVisible);

    const auto& units = m_session.document().markers().units;
    const auto unit = units.find(overlay.subject());
    const bool hasScope = kind != OverlayKind::None && kind != OverlayKind::Exposure && unit != units.end();
    m_rangeRow->setVisible(hasScope);
    m_sectorRow->setVisible(hasScope && kind != OverlayKind::SeenFrom);
    if (hasScope) {
        const Scope& scope = unit->second.scope;
        display(*m_range, scope.range.value_or(0_m).value);
        display(*m_width, std::fmod(scope.width.value, 360));
        display(*m_facing, scope.facing.value);
        m_facing->setEnabled(scope.width < Degrees{360});
    }

    m_watchersRow->setVisible(kind == OverlayKind::Exposure);
    m_spacingRow->setVisible(kind == OverlayKind::Exposure);
    m_watchers->setCurrentIndex(int(settings.watchers));
    display(*m_spacing, settings.every * metresPerCell);

    const bool isShown = overlay.shown() && overlay.shown()->question.kind == kind;
    m_progressRow->setVisible(kind >= OverlayKind::LowestVisible && overlay.lack().isEmpty());
    m_progress->setValue(overlay.isUpToDate()                     ? 100
                         : isShown && !overlay.shown()->isFinal() ? int(overlay.shown()->progress * 100)
                                                                  : 0);
    m_stop->setText(overlay.isStopped() ? tr("Start again") : tr("Cancel"));
    m_stop->setEnabled(!overlay.isUpToDate());

    const bool hasNoWatchers = kind == OverlayKind::Exposure && isShown && overlay.shown()->watchers == 0;
    m_note->setText(hasNoWatchers ? tr("The map has no roads.") : overlay.lack());
    m_note->setVisible(!m_note->text().isEmpty());
}

} // namespace defilade
