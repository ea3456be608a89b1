#include "core/hex/HexSurvey.h"

#include "core/terrain/Terrain.h"

#include <tbb/parallel_for.h>

namespace defilade {
namespace {

/// Calls `visit(key)` wherever the two differ.
template <typename Key, typename Value, typename Visit>
void forEachDifference(const QMap<Key, Value>& a, const QMap<Key, Value>& b, const Visit& visit)
{
    if (a.isSharedWith(b))
        return;
    for (auto x = a.begin(), y = b.begin(); x != a.end() || y != b.end();) {
        if (y == b.end() || (x != a.end() && x.key() < y.key()))
            visit((x++).key());
        else if (x == a.end() || y.key() < x.key())
            visit((y++).key());
        else if (const Key key = x.key(); *x++ != *y++)
            visit(key);
    }
}

void makeUnique(std::vector<Hex>& hexes)
{
    std::ranges::sort(hexes);
    hexes.erase(std::unique(hexes.begin(), hexes.end()), hexes.end());
}

std::vector<Hex> hexesOf(const HexExtent& extent)
{
    std::vector<Hex> hexes;
    extent.bounds().forEach([&](Hex hex) {
        if (extent.has(hex))
            hexes.push_back(hex);
    });
    return hexes;
}

} // namespace

HexSurvey::HexSurvey(const Terrain& terrain, const HexBoard& board, const Progress* progress)
    : HexSurvey(terrain, board, hexesOf(HexExtent(board, terrain.size())), progress)
{
}

HexSurvey::HexSurvey(const Terrain& terrain, const HexBoard& board, const std::vector<Hex>& hexes,
                     const Progress* progress)
    : m_board(board), m_frame(board.layout), m_legend(terrain.catalogue())
{
    HexRect bounds;
    for (const Hex hex : hexes)
        bounds = bounds.united(HexRect::of(hex));
    m_map = HexMap(bounds, board.numbering);
    m_samples.resize(bounds.count());
    sample(terrain, hexes, progress);
    for (const Hex hex : hexes)
        m_map.set(hex, {});
    if (!hexes.empty())
        m_levels[0] = int(hexes.size());
    for (const Hex hex : hexes)
        compose(hex, hexSides / 2); // its neighbours see to the other three
}

void HexSurvey::sample(const Terrain& terrain, const std::vector<Hex>& hexes, const Progress* progress)
{
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, hexes.size(), 64), [&](const auto& range) {
        stopIfCancelled(progress);
        for (std::size_t index = range.begin(); index != range.end(); ++index)
            m_samples[m_map.bounds().indexOf(hexes[index])] =
                sampleHex(terrain, m_legend, m_frame, m_board.thresholds, hexes[index]);
    });
}

void HexSurvey::compose(Hex hex, int sides)
{
    const HexFace face = m_board.hexes.value(hex).over(sampleOf(hex).face);
    if (const int before = m_map[hex].level; before != face.level) {
        ++m_levels[face.level];
        if (--m_levels[before] == 0)
            m_levels.erase(before);
    }
    m_map.set(hex, face);
    for (int side = 0; side < sides; ++side)
        if (const HexEdge edge = HexEdge{hex, side}.primary(); m_map.has(neighbourOf(hex, side)))
            if (const Hexside fresh = hexsideAt(edge); fresh != m_map[edge])
                m_map.set(edge, fresh);
}

Hexside HexSurvey::hexsideAt(HexEdge edge) const
{
    const HexSample& inner = sampleOf(edge.hex);
    const HexSample& outer = sampleOf(edge.beyond());
    const auto eitherHas = [&](std::uint8_t HexSample::* sides) {
        return ((inner.*sides >> edge.side | outer.*sides >> oppositeOf(edge.side)) & 1) != 0;
    };
    const HexThresholds& thresholds = m_board.thresholds;
    const double grade = (outer.meanGround - inner.meanGround) / m_board.layout.width;
    const auto reaches = [&](double least) { return least > 0 && std::abs(grade) >= least; };
    const int steepness = reaches(thresholds.extremeGrade) ? 2 : int(reaches(thresholds.slopeGrade));
    return m_board.hexsides.value(edge).over(
        {eitherHas(&HexSample::walls)    ? Barrier::Wall
         : eitherHas(&HexSample::hedges) ? Barrier::Hedge
                                         : Barrier::None,
         eitherHas(&HexSample::roads),
         eitherHas(&HexSample::channels) && inner.face.isDepression && outer.face.isDepression,
         Slope(grade < 0 ? -steepness : steepness)});
}

bool HexSurvey::canUpdate(const Terrain& terrain, const HexBoard& board) const
{
    return board.layout == m_board.layout && board.numbering == m_board.numbering &&
           board.thresholds == m_board.thresholds && HexLegend(terrain.catalogue()) == m_legend;
}

HexSurvey::Refresh HexSurvey::update(const Terrain& terrain, const HexBoard& board,
                                     const std::vector<CellRect>& areas)
{
    Q_ASSERT(canUpdate(terrain, board));
    std::vector<Hex> touched;
    for (const CellRect area : areas) {
        const CellRect reach = area.grown(1); // a hex looks one cell beyond itself, for walls
        m_frame.hexesOver(reach).forEach([&](Hex hex) {
            if (m_map.has(hex) && m_frame.cellsRound(hex).intersects(reach))
                touched.push_back(hex);
        });
    }
    makeUnique(touched);
    sample(terrain, touched);
    Refresh refresh{int(touched.size())};

    const auto note = [&](Hex hex) {
        if (m_map.has(hex)) {
            touched.push_back(hex);
            refresh.changed.push_back(hex);
        }
    };
    forEachDifference(m_board.hexes, board.hexes, note);
    forEachDifference(m_board.hexsides, board.hexsides, [&](HexEdge edge) {
        note(edge.hex);
        note(edge.beyond());
    });
    m_board = board;
    for (const Hex hex : touched) {
        const HexTile before = m_map[hex];
        compose(hex, hexSides);
        if (m_map[hex] == before)
            continue;
        refresh.changed.push_back(hex);
        for (int side = 0; side < hexSides; ++side)
            if (before.sides[side] != m_map[hex].sides[side])
                refresh.changed.push_back(neighbourOf(hex, side));
    }
    makeUnique(refresh.changed);
    return refresh;
}

} // namespace defilade
