#include "core/edit/tactics/PlacePicker.h"

namespace defilade {
namespace {

std::optional<Cell> wayNear(const Terrain& terrain, const Pointer& pointer)
{
    return cellNear(pointer, terrain.size(), [&](Cell cell) { return isWayAt(terrain, cell); });
}

/// The shortest way along roads and tracks; empty if they don't join.
Place wayBetween(const Terrain& terrain, Cell from, Cell to)
{
    std::map<Cell, Cell> before{{from, from}};
    std::vector<Cell> waiting{from};
    constexpr std::size_t mostCells = 100'000; // a map paved all over is no road
    for (std::size_t next = 0; next < std::min(waiting.size(), mostCells) && !before.contains(to); ++next)
        CellRect::of(waiting[next]).grown(1).intersected(terrain.size().bounds()).forEach([&](Cell cell) {
            if (isWayAt(terrain, cell) && before.try_emplace(cell, waiting[next]).second)
                waiting.push_back(cell);
        });
    if (!before.contains(to))
        return {};
    std::vector<CellRect> cells{CellRect::of(from)};
    for (Cell cell = to; cell != from; cell = before.at(cell))
        cells.push_back(CellRect::of(cell));
    return Place(cells);
}

} // namespace

std::optional<Cell> cellNear(const Pointer& pointer, MapSize size, const std::function<bool(Cell)>& suits)
{
    const Metres reach = std::min(pointer.pixel * 4, 100_m) + cellSize * 0.71;
    std::optional<Cell> nearest;
    const auto away = [&](Cell cell) { return distance(centreOf(cell), pointer.at); };
    CellRect::of(pointer.cell())
        .grown(int(reach / cellSize) + 1)
        .intersected(size.bounds())
        .forEach([&](Cell cell) {
            if (suits(cell) && away(cell) < (nearest ? away(*nearest) : reach))
                nearest = cell;
        });
    return nearest;
}

PlacePicker::PlacePicker(const Session& session, const Pointer& start) : m_session(session), m_start(start)
{
    moveTo(start);
}

void PlacePicker::moveTo(const Pointer& pointer)
{
    const Cell first = m_start.cellOn(m_session);
    if (distance(m_start.at, pointer.at) <= m_start.pixel * 3) {
        const Region& marked = m_session.marked();
        const bool isTooLarge =
            MapSize{marked.bounds().width(), marked.bounds().height()}.cellCount() > Place::mostCells;
        m_place = marked.contains(first) && !isTooLarge ? Place(marked.runs()) : Place(first);
        return;
    }
    const auto from = wayNear(m_session.terrain(), m_start);
    const auto to = wayNear(m_session.terrain(), pointer);
    m_place = from && to && !(pointer.modifiers | m_start.modifiers).testFlag(Qt::ShiftModifier)
                  ? wayBetween(m_session.terrain(), *from, *to)
                  : Place();
    if (m_place.isEmpty())
        m_place = Place(std::vector{CellRect::spanning(first, pointer.cellOn(m_session))});
}

} // namespace defilade
