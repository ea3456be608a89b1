#include "widgets/print/Subject.h"

#include "core/io/Geography.h"
#include "core/io/export/Heightmap.h"
#include "core/io/export/Printable.h"
#include "widgets/cartography/HexStyle.h"
#include "widgets/view/LayerStack.h"
#include "widgets/view/Legend.h"
#include "widgets/view/SketchPainter.h"

#include <QPainter>

namespace defilade {
namespace {

constexpr double longestTint = 4096;

template <typename Code>
QList<Code> codesIn(const std::array<bool, 256>& isUsed)
{
    QList<Code> codes;
    for (int code = 0; code < int(isUsed.size()); ++code)
        if (isUsed[code])
            codes << Code(code);
    return codes;
}

QList<CoverCode> coversOn(const Terrain& terrain)
{
    std::array<bool, 256> isUsed{};
    terrain.cover().tiling().split(terrain.size().bounds(), [&](int, CellRect part) {
        for (int row = part.top; row < part.bottom; ++row)
            for (const CoverCode code : std::span(terrain.cover().from({part.left, row}), part.width()))
                isUsed[int(code)] = true;
    });
    return codesIn<CoverCode>(isUsed);
}

QList<StructureCode> structuresOn(const Terrain& terrain)
{
    std::array<bool, 256> isUsed{};
    for (const SharedStructure& structure : terrain.structures())
        isUsed[int(structure->kind)] = true;
    return codesIn<StructureCode>(isUsed);
}

Degrees northOn(const Document& map)
{
    const std::optional<LatLon> place = centreOnEarth(map);
    if (!place)
        return {};
    const GridPoint centre{map.size().columns / 2.0, map.size().rows / 2.0};
    const GridPoint ahead = GridTransform(GridTransform::degrees(), *map.details().georeference)(
        {place->longitude.value, place->latitude.value + 0.001});
    return std::isnan(ahead.x) ? Degrees{} : bearingOf({centre.x, centre.y}, {ahead.x, ahead.y});
}

std::set<StructureId> wallsThatMadeHexsides(const Terrain& terrain, const HexSurvey& hexes)
{
    const auto hasWallHexside = [&](Cell cell) {
        const Hex hex = hexes.frame().hexAt(centreOf(cell));
        return hexes.map().has(hex) &&
               std::ranges::contains(hexes.map()[hex].sides, Barrier::Wall, &Hexside::barrier);
    };
    std::set<StructureId> walls;
    for (const auto& [id, built] : terrain.structures().toStdMap())
        if (hexKindOf(terrain.catalogue()[built->kind]) == HexKind::Wall &&
            toMetres(built->heightIn(terrain.catalogue())) >= hexes.board().thresholds.wallHeight &&
            std::ranges::any_of(built->cells, hasWallHexside))
            walls.insert(id);
    return walls;
}

void surveyHexes(Subject& subject, const HexBoard& board)
{
    subject.hexes = std::make_shared<const HexSurvey>(subject.map.terrain(), board);
    subject.wallsOnHexsides = wallsThatMadeHexsides(subject.map.terrain(), *subject.hexes);
    const auto note = [](auto& list, const auto& kind) {
        if (!list.contains(kind))
            list << kind;
    };
    for (const Hex hex : subject.hexes->map().hexes()) {
        const HexTile& tile = subject.hexes->map()[hex];
        const HexFace face{.terrain = tile.terrain, .storeys = tile.storeys};
        if (tile.terrain != HexKind::Open) {
            note(subject.hexFaces, face);
            if (board.hexes.contains(hex))
                note(subject.paintedHexFaces, face);
        }
        for (const Hexside side : tile.sides) {
            if (side.barrier != Barrier::None)
                note(subject.hexsides, Hexside{.barrier = side.barrier});
            if (side.slope > Slope::None)
                note(subject.hexsides, Hexside{.slope = side.slope});
        }
    }
    for (QList<HexFace>* faces : {&subject.hexFaces, &subject.paintedHexFaces})
        std::ranges::sort(*faces, {}, [](HexFace face) { return std::pair(face.terrain, face.storeys); });
    std::ranges::sort(subject.hexsides, {}, [](Hexside side) { return std::pair(side.slope, side.barrier); });
}

QList<const MapLayer*> printedIn(const LayerStack& layers)
{
    QList<const MapLayer*> printed = layers.visible();
    printed.removeIf([](const MapLayer* layer) { return !layer->isPrinted(); });
    return printed;
}

} // namespace

Subject::Subject(Document document, const QString& name)
    : map(std::move(document)),
      title(printable(map.details().title.trimmed().isEmpty() ? name : map.details().title)),
      covers(coversOn(map.terrain())),
      structures(structuresOn(map.terrain())),
      north(northOn(map))
{
    const HeightmapLayout range(map, Engine::Any);
    lowest = range.lowest();
    highest = range.highest();
    if (const auto* board = map.part<HexBoard>())
        surveyHexes(*this, *board);
}

bool Subject::isLeftToHexsides(Cell wall, Extras extras) const
{
    return extras.testFlag(Extra::Hexsides) &&
           wallsOnHexsides.contains(map.terrain().structureIds().at(wall)) &&
           hexes->map().has(hexes->frame().hexAt(centreOf(wall)));
}

bool Subject::showsAny(StructureCode kind, Extras extras) const
{
    return std::ranges::any_of(map.terrain().structures(), [&](const SharedStructure& built) {
        return built->kind == kind &&
               !std::ranges::all_of(built->cells, [&](Cell cell) { return isLeftToHexsides(cell, extras); });
    });
}

QString Subject::credits() const
{
    return printable(map.details().credits.join(" · "));
}

void Subject::drawHexes(QPainter& painter, QRect pixels, const MapScale& scale, Extras parts) const
{
    if (!hexes || !(parts & hexExtras))
        return;
    drawHexBoard(painter, pixels, *hexes, scale,
                 {.grid = parts.testFlag(Extra::Hexes),
                  .numbers = parts.testFlag(Extra::HexNumbers),
                  .dots = parts.testFlag(Extra::CentreDots),
                  .hexsides = parts.testFlag(Extra::Hexsides),
                  .levels = parts.testFlag(Extra::HexLevels),
                  .faces = parts.testFlag(Extra::HexTerrain) ? HexLook::Faces::All
                           : parts.testFlag(Extra::Hexsides) ? HexLook::Faces::Overridden
                                                             : HexLook::Faces::None,
                  .isPrinted = true});
}

void Subject::takeOverlays(const LayerStack& layers, Extras extras, double pointsPerCell)
{
    QList<const MapLayer*> tinting = printedIn(layers);
    tinting.removeIf([&](const MapLayer* layer) {
        return layer->tinting() == MapLayer::Tinting::None ||
               !extras.testFlag(layer->isMarker() ? Extra::Markers : Extra::Overlay);
    });
    tint = {};
    overlayKey.clear();
    if (tinting.isEmpty())
        return;
    // Cells are several pixels wide, so that they stay square when the picture is smoothed.
    const double room = longestTint / std::max(map.size().columns, map.size().rows);
    const double pixelsPerCell = room < 1 ? 0.5 : std::floor(std::min(room, pointsPerCell * 2 + 4));
    const MapScale scale{pixelsPerCell, pixelsPerCell / pointsPerCell, false};
    tint = QImage(scale.toPixels(map.size().bounds()).toAlignedRect().size(),
                  QImage::Format_ARGB32_Premultiplied);
    tint.fill(Qt::transparent);
    for (const MapLayer* layer : tinting) {
        QPainter painter(&tint);
        layer->tint(painter, map.size().bounds(), scale);
        overlayKey << layer->legend();
    }
}

void Subject::takeMarkers(const Session& session, const LayerStack& layers, const Viewpoint& view)
{
    markers = layers.showsMarkers() ? sketchOf(session, view) : Sketch();
    markerKey = layers.showsMarkers() ? markerLegend(session.readings()) : QList<LegendRow>();
    for (const MapLayer* layer : printedIn(layers)) {
        layer->sketch(markers, view);
        if (layer->tinting() == MapLayer::Tinting::None)
            markerKey << layer->legend();
    }
    std::erase_if(markers.badges,
                  [](const Sketch::Badge& badge) { return badge.glyph == Sketch::Badge::Glyph::Knob; });
    for (Sketch::Badge& badge : markers.badges)
        badge.isSelected = false;
    for (Sketch::Caption& caption : markers.captions)
        caption.text = printable(caption.text);
}

QFont markerFont()
{
    QFont font;
    font.setPixelSize(11);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

void paintMarkers(QPainter& painter, const Sketch& markers, const Viewpoint& view, QRectF area)
{
    painter.setFont(markerFont());
    paintStrokes(painter, markers, view);
    paintLabels(painter, markers, view, area, false);
}

} // namespace defilade
