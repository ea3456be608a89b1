#include "widgets/dialogs/NewMapDialog.h"

#include "core/edit/tools/Knobs.h"
#include "core/terrain/Limits.h"
#include "widgets/cartography/MapStyle.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/KnobField.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace defilade {
namespace {

constexpr double kilometresPerCell = cellSize.value / 1000;
constexpr int previewSide = 280;

Document mapOf(MapSize size, const ReliefRecipe& recipe, Progress& progress)
{
    Layers layers = Layers::flat(size, 0_dm);
    layers.ground = naturalRelief(size, recipe, progress);
    Document map(std::move(layers));
    if (recipe.land != ReliefRecipe::Land::Flat)
        map.setDetails({.contourInterval = suitableContourInterval(map.layers().ground)});
    return map;
}

} // namespace

SizeFields::SizeFields() : m_width(new QDoubleSpinBox), m_height(new QDoubleSpinBox)
{
    m_width->setAccessibleName(tr("Width"));
    m_width->setObjectName("width");
    m_height->setAccessibleName(tr("Height"));
    m_height->setObjectName("height");
    for (QDoubleSpinBox* side : {m_width, m_height}) {
        side->setRange(limits::smallestSide * kilometresPerCell, limits::largestSide * kilometresPerCell);
        side->setSingleStep(0.5);
        side->setSuffix(tr(" km"));
        side->setValue(3);
        connect(side, &QDoubleSpinBox::valueChanged, this, &SizeFields::edited);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_width, 1);
    row->addWidget(plainLabel("×"));
    row->addWidget(m_height, 1);
    setFocusProxy(m_width);
}

MapSize SizeFields::mapSize() const
{
    return {qRound(m_width->value() / kilometresPerCell), qRound(m_height->value() / kilometresPerCell)};
}

void SizeFields::setMapSize(MapSize size)
{
    const QSignalBlocker quiet(this);
    m_width->setValue(size.columns * kilometresPerCell);
    m_height->setValue(size.rows * kilometresPerCell);
}

NewMapDialog::NewMapDialog(QWidget* parent)
    : FormDialog(parent, tr("New map")), m_size(new SizeFields), m_land(new QComboBox), m_preview(new QLabel)
{
    auto* fields = new QFormLayout;
    fields->addRow(tr("&Size"), m_size);
    m_land->setObjectName("land");
    m_land->addItems({tr("Flat"), tr("Rolling hills"), tr("Valleys"), tr("Ridges"), tr("Mesas")});
    fields->addRow(tr("&Land"), m_land);
    const auto add = [&](const Knob& knob) {
        auto* field = new KnobField(knob, KnobField::Label::InForm);
        fields->addRow(knob.label, field);
        connect(field, &KnobField::entered, this, &NewMapDialog::showPreview);
        return field;
    };
    m_elevation = add({"ground-level", tr("Lowest ground"), Knob::Kind::Height, 100, knobs::level().least,
                       knobs::level().most});
    m_rise = add({"rise", tr("Hills rise by"), Knob::Kind::Length, 60, 1, 3000});
    m_spacing = add({"spacing", tr("From hill to hill"), Knob::Kind::Length, 1500, 200, 20'000});
    m_seed = add(knobs::seed());
    fields->addRow(noteLabel(tr("Open ground, in cells of 10 m.")));
    m_preview->setFixedSize(previewSide, previewSide);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(tr("Preview"));
    auto* row = new QHBoxLayout;
    row->addLayout(fields);
    row->addSpacing(8);
    row->addWidget(m_preview);
    form().addRow(row);
    connect(m_size, &SizeFields::edited, this, &NewMapDialog::showPreview);
    connect(m_land, &QComboBox::currentIndexChanged, this, &NewMapDialog::showPreview);
    showPreview();
    m_size->setFocus();
}

ReliefRecipe NewMapDialog::recipe() const
{
    return {ReliefRecipe::Land(m_land->currentIndex()),
            toDecimetres({m_elevation->value()}),
            {m_rise->value()},
            {m_spacing->value()},
            int(m_seed->value())};
}

void NewMapDialog::showPreview()
{
    for (KnobField* field : {m_rise, m_spacing, m_seed})
        field->setEnabled(m_land->currentIndex() > 0);
    // A scale model, since the whole may take seconds.
    const MapSize size = m_size->mapSize();
    const double shrunk = std::min(1.0, double(previewSide) / std::max(size.columns, size.rows));
    ReliefRecipe model = recipe();
    model.rise = model.rise * shrunk;
    model.spacing = model.spacing * shrunk;
    Progress unwatched;
    const Document map = mapOf(
        {std::max(2, int(size.columns * shrunk)), std::max(2, int(size.rows * shrunk))}, model, unwatched);
    const double ratio = devicePixelRatioF();
    const MapScale scale{previewSide * ratio / std::max(map.size().columns, map.size().rows), ratio, false};
    QImage picture = MapStyle(scale).draw(map, scale.toPixels(map.size().bounds()).toAlignedRect());
    picture.setDevicePixelRatio(ratio);
    m_preview->setPixmap(QPixmap::fromImage(picture));
}

void NewMapDialog::accept()
{
    const auto make = [this, size = m_size->mapSize(), wanted = recipe()](Progress& progress) {
        m_map = mapOf(size, wanted, progress);
    };
    if (runWaiting(this, tr("Making the map…"), tr("The map can't be made."), make))
        FormDialog::accept();
}

} // namespace defilade
