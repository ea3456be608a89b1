#include "widgets/hex/HexPalette.h"

#include "core/hex/HexWords.h"
#include "widgets/cartography/HexStyle.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/Icons.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

namespace defilade {
namespace {

using Kind = HexBrush::Kind;

constexpr int swatchPoints = 30;
constexpr int swatchesAcross = 7;

QIcon iconOf(HexFace face, Hexside side = {}, bool isStruckOut = false)
{
    QImage image = hexSwatch(face, side, swatchPoints, qGuiApp->devicePixelRatio());
    if (isStruckOut) {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0xc0, 0x28, 0x28), 2.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(5, swatchPoints - 5, swatchPoints - 5, 5);
    }
    return QPixmap::fromImage(image);
}

} // namespace

HexPalette::HexPalette()
    : m_buttons(new QButtonGroup(this)),
      m_level(new QSpinBox),
      m_name(headingLabel({})),
      m_advice(noteLabel({}))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 4, 6);
    column->setSpacing(2);
    addLevels();
    addTerrains();
    addHexsides();
    column->addSpacing(6);
    column->addWidget(m_name);
    column->addWidget(m_advice);
    column->addStretch();
    findChild<QToolButton*>("paint-woods")->setChecked(true);
    connect(m_buttons, &QButtonGroup::idClicked, this, [this] {
        describe();
        Q_EMIT chosen();
    });
    describe();
}

HexBrush HexPalette::brush() const
{
    HexBrush brush = m_brushes[m_buttons->checkedId()];
    if (brush.kind == Kind::Face && brush.face.level)
        brush.face.level = m_level->value();
    return brush;
}

QGridLayout* HexPalette::addSection(const QString& heading)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->setColumnStretch(swatchesAcross, 1);
    layout()->addWidget(plainLabel(heading));
    static_cast<QVBoxLayout*>(layout())->addLayout(grid);
    return grid;
}

QToolButton* HexPalette::addSwatch(QGridLayout& grid, const QString& id, const QString& name,
                                   const HexBrush& brush, const QIcon& icon)
{
    auto* button = new QToolButton;
    button->setObjectName("paint-" + id);
    button->setText(name);
    button->setToolTip(name);
    button->setIcon(icon);
    button->setIconSize({swatchPoints, swatchPoints});
    button->setFixedSize(swatchPoints + 5, swatchPoints + 4);
    button->setCheckable(true);
    button->setAutoRaise(true);
    m_buttons->addButton(button, int(m_brushes.size()));
    m_brushes << brush;
    grid.addWidget(button, grid.count() / swatchesAcross, grid.count() % swatchesAcross);
    return button;
}

void HexPalette::addLevels()
{
    QGridLayout& grid = *addSection(tr("Level"));
    addSwatch(grid, "raise", tr("Raise by a level"), {Kind::Step, {1}}, iconNamed("raise"))
        ->setIconSize({22, 22});
    addSwatch(grid, "lower", tr("Lower by a level"), {Kind::Step, {-1}}, iconNamed("lower"))
        ->setIconSize({22, 22});
    for (const bool isThere : {true, false})
        addSwatch(grid, isThere ? "depression" : "no-depression",
                  isThere ? nameOf(HexKind::Depression) : tr("No depression"),
                  {Kind::Face, {.isDepression = isThere}}, iconOf({.isDepression = true}, {}, !isThere));
    QToolButton* level = addSwatch(grid, "level", tr("Set the level"), {Kind::Face, {0}}, iconOf({2}));
    m_level->setObjectName("hex-level");
    m_level->setAccessibleName(tr("Level to paint"));
    m_level->setRange(-HexFace::greatestLevel, HexFace::greatestLevel);
    m_level->setValue(1);
    m_level->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_level->setMinimumWidth(2 * swatchPoints + 10);
    connect(m_level, &QSpinBox::valueChanged, level, &QToolButton::click);
    grid.addWidget(m_level, 0, grid.count(), 1, 2);
}

void HexPalette::addTerrains()
{
    using enum HexKind;
    QGridLayout& grid = *addSection(tr("Terrain"));
    for (const HexKind kind : {Open, Woods, Orchard, Grain, Brush, Marsh, Water, Crag, Rubble, Bridge})
        addSwatch(grid, hexKindKeys()[int(kind)], nameOf(kind), {Kind::Face, {.terrain = kind}},
                  iconOf({0, kind}));
    for (std::uint8_t storeys = 1; storeys <= HexFace::mostStoreys; ++storeys) {
        const HexFace face{0, Building, storeys};
        addSwatch(grid, QStringLiteral("building-%1").arg(storeys), terrainNameOf(face),
                  {Kind::Face, {.terrain = Building, .storeys = storeys}}, iconOf(face));
    }
}

void HexPalette::addHexsides()
{
    QGridLayout& grid = *addSection(tr("Hexsides"));
    const auto add = [&](const char* id, const QString& name, Kind kind, const HexsideOverride& side,
                         std::optional<Hexside> struckOut = {}) {
        addSwatch(grid, id, name, {kind, {}, side},
                  iconOf({}, struckOut.value_or(side.over({})), struckOut.has_value()));
    };
    add("wall", nameOf(HexKind::Wall), Kind::Along, {Barrier::Wall});
    add("hedge", nameOf(HexKind::Hedge), Kind::Along, {Barrier::Hedge});
    add("slope", tr("Slope"), Kind::Along, {.slope = Slope::Up});
    add("extreme-slope", tr("Extreme Slope"), Kind::Along, {.slope = Slope::ExtremeUp});
    add("road", nameOf(HexKind::Road), Kind::Across, {.isRoad = true});
    add("channel", tr("Channel"), Kind::Across, {.isChannel = true});
    addSwatch(grid, "restore", tr("Follow the ground again"), {Kind::Restore, {}}, iconNamed("eraser"))
        ->setIconSize({22, 22});
    add("no-wall", tr("No wall or hedge"), Kind::Along, {Barrier::None}, Hexside{Barrier::Wall});
    add("no-slope", tr("No slope"), Kind::Along, {.slope = Slope::None}, Hexside{.slope = Slope::Up});
    add("no-road", tr("No road"), Kind::Across, {.isRoad = false}, Hexside{.isRoad = true});
    add("no-channel", tr("No channel"), Kind::Across, {.isChannel = false}, Hexside{.isChannel = true});
}

void HexPalette::describe()
{
    const HexBrush chosen = brush();
    m_name->setText(m_buttons->checkedButton()->text());
    if (chosen.side.slope > Slope::None)
        m_advice->setText(tr(
            "Click a hexside, or drag along several. Between level hexes, begin just inside the lower one."));
    else if (chosen.kind == Kind::Along)
        m_advice->setText(tr("Click a hexside, or drag along several."));
    else if (chosen.kind == Kind::Across)
        m_advice->setText(tr("Drag from hex to hex, or click a hexside."));
    else if (chosen.kind == Kind::Restore)
        m_advice->setText(tr("Drag over hexes to take the overrides off them and their sides."));
    else
        m_advice->setText(tr("Drag over hexes, or Ctrl+click to fill a patch of like ones. A magenta diamond "
                             "marks each override."));
}

} // namespace defilade
