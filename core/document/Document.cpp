#include "core/document/Document.h"

#include "core/document/Composite.h"
#include "core/terrain/Ids.h"

#include <utility>

namespace defilade {
namespace {

template <typename Id, typename Pointer, typename Same>
bool holdTheSame(const QMap<Id, Pointer>& a, const QMap<Id, Pointer>& b, const Same& same)
{
    return a.keys() == b.keys() && std::equal(a.begin(), a.end(), b.begin(), same);
}

} // namespace

Document::Document(Layers layers, Catalogue catalogue)
    : m_layers(std::move(layers)),
      m_terrain(m_layers.ground, m_layers.cover, std::move(catalogue)),
      m_shapesByTile(m_layers.ground.tiling().count())
{
    touch(size().bounds());
    settle();
}

Layers& Document::layersIn(CellRect area, bool changesGround)
{
    touch(area);
    m_pending.ground |= changesGround;
    return m_layers;
}

void Document::putStructure(StructureId id, const SharedStructure& structure)
{
    for (const Structure* version : {m_terrain.structure(id), structure.get()})
        if (version)
            touch(*version);
    m_terrain.putStructure(id, structure);
    m_bridges.remove(id);
    if (structure && structure->banks)
        m_bridges.insert(id, structure);
}

void Document::putShape(ShapeId id, const SharedShape& shape)
{
    const auto update = [&](const PlacedShape& placed, bool isThere) {
        const std::pair entry(id, &placed);
        const int reach = int(placed.shape().width / cellSize) / 2 + 3;
        for (const MapPoint point : placed.course())
            m_layers.ground.tiling().split(CellRect::of(cellAt(point)).grown(reach),
                                           [&](int tile, CellRect part) {
                                               touch(part);
                                               auto& entries = m_shapesByTile[tile];
                                               if (!isThere)
                                                   entries.removeOne(entry);
                                               else if (entries.isEmpty() || entries.last() != entry)
                                                   entries << entry;
                                           });
        m_pending.ground |= placed.shape().depth > 0_dm;
    };
    if (const SharedShape old = m_shapes.take(id))
        update(*old, false);
    if (shape) {
        update(*shape, true);
        m_shapes.insert(id, shape);
    }
}

std::vector<const PlacedShape*> Document::shapesIn(CellRect area) const
{
    std::vector<std::pair<ShapeId, const PlacedShape*>> entries;
    m_layers.ground.tiling().split(area, [&](int tile, CellRect) {
        std::ranges::copy_if(m_shapesByTile[tile], std::back_inserter(entries),
                             [&](const auto& entry) { return entry.second->bounds().intersects(area); });
    });
    std::ranges::sort(entries);
    std::vector<const PlacedShape*> shapes;
    for (const auto& [id, shape] : entries)
        if (shapes.empty() || shapes.back() != shape)
            shapes.push_back(shape);
    return shapes;
}

StructureId Document::add(Structure structure)
{
    const StructureId id = m_terrain.unusedStructureId();
    putStructure(id, std::make_shared<const Structure>(std::move(structure)));
    return id;
}

ShapeId Document::unusedShapeId() const
{
    return unusedIdIn(m_shapes);
}

void Document::setCatalogue(const Catalogue& catalogue)
{
    m_pending.rules |= catalogue != m_terrain.catalogue();
    if (!lookAlike(catalogue, m_terrain.catalogue())) {
        m_pending.look = true;
        for (const SharedStructure& bridge : std::as_const(m_bridges))
            touch(*bridge); // it may have fallen, or stand again
    }
    m_terrain.setCatalogue(catalogue);
}

void Document::setCurvature(bool on)
{
    m_pending.rules |= on != m_terrain.hasCurvature();
    m_terrain.setCurvature(on);
}

void Document::setMarkers(const Markers& markers)
{
    m_pending.markers |= markers != m_markers;
    m_markers = markers;
}

void Document::setDetails(const MapDetails& details)
{
    m_pending.look |= details != m_details;
    m_details = details;
}

SharedPart Document::part(std::type_index type) const
{
    const auto found = m_parts.find(type);
    return found == m_parts.end() ? nullptr : found->second;
}

void Document::putPart(std::type_index type, const SharedPart& held)
{
    if (!AnyPart::areEqual(held, part(type)) && !std::ranges::contains(m_pending.parts, type))
        m_pending.parts.push_back(type);
    if (held)
        m_parts[type] = held;
    else
        m_parts.erase(type);
}

Document Document::exchangeFor(Document other)
{
    settle();
    other.m_pending = Change::everything();
    return std::exchange(*this, std::move(other));
}

Change Document::settle()
{
    const std::vector<const Structure*> bridges = touchBridges();
    for (const auto& [tile, area] : m_touched) {
        compositeTile(m_layers, shapesIn(m_layers.ground.tiling().cellsOf(tile)), tile, m_terrain);
        m_pending.areas.push_back(area);
    }
    for (const Structure* bridge : bridges)
        layDeck(*bridge, m_terrain);
    m_touched.clear();
    return std::exchange(m_pending, {});
}

void Document::touch(CellRect area)
{
    m_layers.ground.tiling().split(
        area, [&](int tile, CellRect part) { m_touched[tile] = m_touched[tile].united(part); });
}

void Document::touch(const Structure& structure)
{
    for (const Cell cell : structure.cells)
        touch(CellRect::of(cell));
    m_pending.ground |= structure.banks.has_value();
}

/// Compositing a tile wipes the decks in it, and a deck is laid whole on fresh ground, so a bridge with
/// one cell in a touched tile brings all of its tiles along. Those may hold further bridges.
std::vector<const Structure*> Document::touchBridges()
{
    std::vector<const Structure*> found;
    if (m_touched.empty())
        return found;
    const Tiling& tiling = m_layers.ground.tiling();
    const auto isTouched = [&](Cell cell) { return m_touched.contains(tiling.tileOf(cell)); };
    QList<SharedStructure> waiting = m_bridges.values();
    const auto take = [&](const SharedStructure& bridge) {
        if (!std::ranges::any_of(bridge->cells, isTouched))
            return false;
        found.push_back(bridge.get());
        for (const Cell cell : bridge->cells)
            if (m_pending.ground || !isTouched(cell))
                touch(CellRect::of(cell));
        return true;
    };
    while (waiting.removeIf(take) > 0) {
    }
    return found;
}

bool operator==(const Document& a, const Document& b)
{
    const auto samePart = [](const auto& x, const auto& y) {
        return x.first == y.first && AnyPart::areEqual(x.second, y.second);
    };
    return std::ranges::equal(a.m_parts, b.m_parts, samePart) && a.m_layers == b.m_layers &&
           a.catalogue() == b.catalogue() && a.m_markers == b.m_markers && a.m_details == b.m_details &&
           a.m_terrain.hasCurvature() == b.m_terrain.hasCurvature() &&
           a.m_terrain.ground() == b.m_terrain.ground() && a.m_terrain.cover() == b.m_terrain.cover() &&
           a.m_terrain.structureIds() == b.m_terrain.structureIds() &&
           holdTheSame(a.m_shapes, b.m_shapes,
                       [](const auto& x, const auto& y) { return x->shape() == y->shape(); }) &&
           holdTheSame(a.m_terrain.structures(), b.m_terrain.structures(),
                       [](const auto& x, const auto& y) { return *x == *y; });
}

Decimetres suitableContourInterval(const Raster<Decimetres>& ground)
{
    const MapSize size = ground.size();
    // Rise over about a kilometre, rather than the whole range, so that a big map isn't left bare.
    constexpr int window = 100;
    double total = 0;
    int windows = 0;
    for (int top = 0; top < size.rows; top += window) {
        for (int left = 0; left < size.columns; left += window, ++windows) {
            Decimetres lowest = ground.at({left, top});
            Decimetres highest = lowest;
            for (int row = top; row < std::min(top + window, size.rows); row += 5)
                for (int col = left; col < std::min(left + window, size.columns); col += 5) {
                    lowest = std::min(lowest, ground.at({col, row}));
                    highest = std::max(highest, ground.at({col, row}));
                }
            total += (highest - lowest).value;
        }
    }
    for (const Decimetres interval : {20_dm, 50_dm, 100_dm})
        if (total / windows <= 16 * interval.value)
            return interval;
    return 200_dm;
}

} // namespace defilade
