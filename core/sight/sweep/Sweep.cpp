#include "core/sight/sweep/Sweep.h"

#include "core/sight/TestPoints.h"

#include <tbb/parallel_for.h>

namespace defilade::sweep {
namespace {

/// For each diagonal of a quadrant. More make closer bounds, and more work for each tent.
constexpr double binsPerDiagonal = 2.5;

/// Along a row or a column there is one direction, and so one horizon.
void gradeAxis(const SightIndex& index, SightEnd eye, Cell step, CellRect area, const Grading& grading,
               Output& output)
{
    const Terrain& terrain = index.terrain();
    const double drop = terrain.hasCurvature() ? dropPerSquareCell : 0;
    const Decimetres level = altitudeOf(terrain, eye);
    double horizon = -1e9;
    int away = 1;
    for (Cell cell = eye.cell + step; area.contains(cell); cell = cell + step, ++away) {
        const double ground = (terrain.groundAt(cell) - level).value - drop * away * away;
        const double needed = std::clamp(horizon * away - ground, -1.0, grading.top + 1.0);
        std::uint8_t code = grading.codeFor(std::max(0, int(std::ceil(needed + 1e-6))));
        if (code != grading.codeFor(std::max(0, int(std::ceil(needed - 1e-6)))))
            code = grading.codeFor(index.lowestVisibleOver(eye, cell, 0, away, 0_dm, {grading.top}).value);
        if (code != 0)
            *output.from(cell) = code;
        horizon = std::max(horizon, (ground + index.obstacles().at(cell)) / away);
    }
}

/// About `count` of them, of about equal area, the largest first.
std::vector<Wedge> wedgesOf(SightEnd eye, CellRect area, int count)
{
    std::vector<std::pair<double, Wedge>> bySize;
    for (const Cell corner : {Cell{area.left, area.top}, Cell{area.right - 1, area.top},
                              Cell{area.left, area.bottom - 1}, Cell{area.right - 1, area.bottom - 1}}) {
        const Cell reach = corner - eye.cell;
        const double columns = std::abs(reach.col);
        const double rows = std::abs(reach.row);
        if (columns == 0 || rows == 0)
            continue;
        const int bins = int((columns + rows) * binsPerDiagonal) + 1;
        const int parts = int(std::ceil(columns * rows * count / (double(area.width()) * area.height())));
        const auto boundary = [&](int part) {
            const double round = 2.0 * part / parts; // along the quadrant's two far sides
            const double j = rows * std::min(round, 1.0);
            return int(std::round(bins * j / (j + columns * std::min(2 - round, 1.0))));
        };
        for (int part = 0; part < parts; ++part)
            if (boundary(part) < boundary(part + 1))
                bySize.push_back(
                    {columns * rows / parts,
                     {eye, reach.col > 0 ? 1 : -1, reach.row > 0 ? 1 : -1,
                      CellRect::spanning(eye.cell, corner), bins, boundary(part), boundary(part + 1)}});
    }
    std::ranges::stable_sort(bySize, std::greater(), &std::pair<double, Wedge>::first);
    std::vector<Wedge> wedges(bySize.size());
    std::ranges::transform(bySize, wedges.begin(), &std::pair<double, Wedge>::second);
    return wedges;
}

} // namespace

const Codes::SharedTile& emptyTile()
{
    static const Codes::SharedTile tile = Codes::uniformTile(0);
    return tile;
}

Output::~Output()
{
    for (std::atomic<Codes::Tile*>& tile : m_tiles)
        delete tile.load();
}

Codes::Tile* Output::create(std::atomic<Codes::Tile*>& slot)
{
    auto fresh = std::make_unique<Codes::Tile>();
    Codes::Tile* rival = nullptr;
    return slot.compare_exchange_strong(rival, fresh.get(), std::memory_order_acq_rel) ? fresh.release()
                                                                                       : rival;
}

Codes Output::take()
{
    Codes codes(m_tiling.size(), emptyTile());
    for (std::size_t index = 0; index < m_tiles.size(); ++index)
        if (Codes::Tile* tile = m_tiles[index].load())
            codes.setTile(int(index), Codes::SharedTile(tile));
    m_tiles.clear();
    return codes;
}

Codes gradeCells(const SightIndex& index, SightEnd eye, CellRect area, const Grading& grading,
                 Threads threads, const Progress* progress)
{
    const int workers = threads == Threads::One ? 1 : tbb::this_task_arena::max_concurrency();
    const std::vector<Wedge> wedges = wedgesOf(
        eye, area, workers == 1 ? 1 : std::min(3 * workers, 1 + area.width() * area.height() / 30'000));
    constexpr std::array axes{Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}};

    Output output(index.terrain().size());
    *output.from(eye.cell) = grading.codeFor(0);
    std::atomic<std::size_t> taken = 0;
    const auto work = [&](int) {
        for (std::size_t next = taken++; next < wedges.size() + axes.size(); next = taken++) {
            if (next < wedges.size())
                sweepWedge(index, wedges[next], grading, output, progress);
            else
                gradeAxis(index, eye, axes[next - wedges.size()], area, grading, output);
        }
    };
    workers == 1 ? work(0) : tbb::parallel_for(0, workers, work);
    stopIfCancelled(progress);
    return output.take();
}

} // namespace defilade::sweep
