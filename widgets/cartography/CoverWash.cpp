#include "widgets/cartography/CoverWash.h"

#include "widgets/cartography/Field.h"
#include "widgets/cartography/Isolines.h"
#include "widgets/cartography/Staircase.h"

#include <QTransform>

namespace defilade {
namespace {

/// A cover code or, from `firstStructure` on, a structure code.
using Paint = std::uint16_t;
constexpr Paint firstStructure = 256;

/// `share` out of 256 of the way from one colour to the other.
QRgb mix(QRgb from, QRgb to, unsigned share)
{
    const unsigned redBlue = ((from & 0xff00ffU) * (256 - share) + (to & 0xff00ffU) * share) >> 8;
    const unsigned green = ((from & 0xff00U) * (256 - share) + (to & 0xff00U) * share) >> 8;
    return 0xff000000U | (redBlue & 0xff00ffU) | (green & 0xff00U);
}

Paint paintAt(const Document& map, const MapScale& scale, MapThemes themes, Cell cell)
{
    const Catalogue& catalogue = map.catalogue();
    if (!scale.showsSymbols() && themes.structures)
        if (const Structure* built = map.terrain().structureAt(cell))
            return Paint(firstStructure + int(built->kind));
    CoverCode cover = map.terrain().coverAt(cell);
    if (catalogue[cover].isWay()) {
        if (themes.ways && (!scale.showsSymbols() || scale.showsCells()))
            return Paint(cover);
        cover = map.layers().cover.at(cell); // a way is drawn later as a line, on whatever it was laid over
    }
    return Paint(themes.cover && !catalogue[cover].isWay() ? cover : CoverCode::Open);
}

/// One paint, and how strongly it claims each pixel. The strongest claim wins.
struct Claim {
    QRgb colour;
    QRgb ink;
    Pattern pattern;
    float edge; ///< how dark its outline is
    std::vector<bool> inNodeRow;
    std::optional<Field> strength;
    Paint paint;
};

Claim claimOf(Paint paint, const Catalogue& catalogue, const MapScale& scale)
{
    if (paint >= firstStructure)
        return {colourOf(catalogue[StructureCode(paint - firstStructure)].colour).darker(125).rgb(), 0,
                Pattern::Plain, 0};
    const CoverType& cover = catalogue[CoverCode(paint)];
    if (cover.isWay()) {
        const QRgb line =
            scale.showsCells() ? mix(cover.colour, ink::paper, 150) : mix(cover.colour, ink::casing, 150);
        return {line, 0, Pattern::Plain, 0};
    }
    return {colourOf(cover.colour).rgb(), inkFor(cover.colour).rgb(), cover.pattern,
            edgeOf(cover, scale) * float(std::min(1.0, scale.pixelsPerPoint))};
}

/// A share of a node that goes to its neighbour's paint.
struct Easing {
    std::size_t node;
    Paint to;
    float share;
};

std::vector<Easing> easingsOn(const Lattice& lattice, const std::vector<Paint>& paints,
                              const std::function<Paint(Cell)>& paintOf)
{
    const MapSize nodes = lattice.nodes();
    const auto indexOf = [&](Cell node) { return std::size_t(node.row) * nodes.columns + node.col; };
    const auto paintAtNode = [&](Cell node) {
        return nodes.contains(node) ? paints[indexOf(node)] : paintOf(lattice.cellOf(node));
    };
    std::vector<Easing> easings;
    nodes.bounds().forEach([&](Cell node) {
        for (const Cell towards : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
            if (const Paint other = paintAtNode(node + towards); other != paints[indexOf(node)])
                if (const float share = shareBeyondEdge(node, towards, paintAtNode); share > 0)
                    easings.push_back({indexOf(node), other, share});
    });
    return easings;
}

/// Blurring straightens a stair-stepped edge, and would also wipe out a thin strip or a lone cell. So
/// where a node's own paint comes out weak, the node keeps its unblurred claim.
std::vector<Claim> claimsOn(const Lattice& lattice, const std::function<Paint(Cell)>& paintOf,
                            bool easesEdges, const Catalogue& catalogue, const MapScale& scale)
{
    const std::vector<Paint> paints = lattice.sample(paintOf);
    const std::vector<Easing> easings =
        easesEdges ? easingsOn(lattice, paints, paintOf) : std::vector<Easing>();
    std::array<bool, std::size_t{2} * firstStructure> isUsed{};
    for (const Paint paint : paints)
        isUsed[paint] = true;
    for (const Easing& easing : easings)
        isUsed[easing.to] = true;
    std::vector<std::pair<Paint, std::vector<float>>> blurs;
    std::vector<float> own(paints.size());
    for (Paint paint = 0; paint < Paint(isUsed.size()); ++paint) {
        if (!isUsed[paint])
            continue;
        std::vector<float> present(paints.size());
        std::ranges::transform(paints, present.begin(),
                               [&](Paint other) { return other == paint ? 1.0F : 0.0F; });
        std::vector<float>& blur = blurs.emplace_back(paint, lattice.blurred(present)).second;
        for (std::size_t node = 0; node < own.size(); ++node)
            own[node] += present[node] * blur[node];
        bool isEased = false;
        for (const auto& [node, to, share] : easings)
            if (to == paint || paints[node] == paint) {
                present[node] += to == paint ? share : -share;
                isEased = true;
            }
        if (isEased)
            blur = lattice.blurred(present);
    }
    const float weakness = scale.showsCells() ? 9 : 0.6F;
    std::vector<Claim> claims;
    for (auto& [paint, strength] : blurs) {
        for (std::size_t node = 0; node < own.size(); ++node) {
            const float kept = std::min(1.0F, std::max(0.0F, (weakness - own[node]) * 8));
            strength[node] += ((paints[node] == paint ? 1.15F : 0.0F) - strength[node]) * kept;
        }
        Claim& claim = claims.emplace_back(claimOf(paint, catalogue, scale));
        for (auto row = strength.begin(); row != strength.end(); row += lattice.nodes().columns)
            claim.inNodeRow.push_back(std::any_of(row + 1, row + lattice.nodes().columns - 1,
                                                  [](float value) { return value > 0; }));
        claim.strength.emplace(lattice, std::move(strength));
        claim.paint = paint;
    }
    return claims;
}

/// The two strongest claims on each pixel of a row.
struct Contest {
    std::vector<float> best, second, entrant;
    std::vector<int> winner, runnerUp;

    void restart(std::size_t width)
    {
        best.assign(width, 0);
        second.assign(width, 0);
        winner.assign(width, 0);
        runnerUp.assign(width, 0);
    }

    void enter(int claim, const std::vector<float>& strengths)
    {
        for (std::size_t x = 0; x < strengths.size(); ++x) {
            const float strength = strengths[x];
            const float first = best[x];
            const float next = second[x];
            const int leader = winner[x];
            const int follower = strength > next ? claim : runnerUp[x];
            runnerUp[x] = strength > first ? leader : follower;
            winner[x] = strength > first ? claim : leader;
            second[x] = std::max(next, std::min(first, strength));
            best[x] = std::max(first, strength);
        }
    }

    void hold(std::vector<Claim>& claims, const Lattice& lattice, int y)
    {
        const Lattice::Taps& taps = lattice.rows()[y];
        restart(lattice.columns().size());
        for (std::size_t index = 0; index < claims.size(); ++index)
            if (Claim& claim = claims[index]; claim.inNodeRow[taps.first] ||
                                              claim.inNodeRow[taps.first + 1] ||
                                              claim.inNodeRow[taps.first + 2]) {
                claim.strength->row(taps.first, taps.weights, entrant);
                enter(int(index), entrant);
            }
    }
};

} // namespace

float edgeOf(const CoverType& cover, const MapScale& scale)
{
    if (cover.pattern == Pattern::Plain || cover.pattern == Pattern::Tufts ||
        cover.pattern == Pattern::Stones)
        return 0;
    return float(std::clamp(scale.pointsPerCell() / 2.5, 0.0, 1.0) *
                 (cover.pattern == Pattern::Trees ? 0.6 : 0.36));
}

std::map<CoverCode, std::vector<QPolygonF>> coverOutlines(const Document& map, const MapScale& scale,
                                                          Progress& progress, double share)
{
    const MapScale sampling{std::min(4.0, 3000.0 / std::max(map.size().columns, map.size().rows))};
    const QRect samples = sampling.toPixels(map.size().bounds()).toAlignedRect().adjusted(-3, -3, 3, 3);
    const MapSize size{samples.width(), samples.height()};
    const Lattice lattice(map.size(), sampling, samples, false);
    std::vector<Claim> claims = claimsOn(
        lattice, [&](Cell cell) { return paintAt(map, scale, {.ways = false, .structures = false}, cell); },
        sampling.easesEdges(), map.catalogue(), scale);
    std::vector<int> winners;
    std::vector<float> leads;
    Contest contest;
    for (int y = 0; y < size.rows; ++y) {
        contest.hold(claims, lattice, y);
        for (int x = 0; x < size.columns; ++x) { // nothing wins the rim, so that every outline closes
            winners.push_back(size.bounds().grown(-1).contains({x, y}) ? contest.winner[x] : -1);
            leads.push_back(std::clamp(contest.best[x] - contest.second[x], 1e-6F, 0.99F));
        }
    }
    const double pitch = scale.pixelsPerCell / sampling.pixelsPerCell;
    const QTransform toPixels(pitch, 0, 0, pitch, (samples.left() + 0.5) * pitch,
                              (samples.top() + 0.5) * pitch);
    std::map<CoverCode, std::vector<QPolygonF>> outlines;
    for (int index = 0; index < int(claims.size()); ++index) {
        progress.advance(share / double(claims.size()));
        const auto code = CoverCode(claims[index].paint);
        if (code == CoverCode::Open)
            continue;
        std::ranges::transform(leads, winners, leads.begin(), [index](float lead, int winner) {
            return std::copysign(lead, winner == index ? 1.0F : -1.0F);
        });
        auto lines = isolinesOf(leads, size, std::min(0.25, 0.1 * scale.pixelsPerPoint / pitch));
        for (const QPolygonF& ring : lines[0])
            outlines[code].push_back(toPixels.map(ring));
    }
    return outlines;
}

void washCover(QImage& image, QRect pixels, const Document& map, const MapScale& scale,
               const Patterns& patterns, MapThemes themes)
{
    const Lattice lattice(map.size(), scale, pixels, scale.showsCells());
    std::vector<Claim> claims = claimsOn(
        lattice, [&](Cell cell) { return paintAt(map, scale, themes, cell); }, scale.easesEdges(),
        map.catalogue(), scale);
    // Across an edge the lead of one claim over the other changes by about 1 for each cell.
    const auto pixelsPerLead = float(std::max(1.0, scale.pixelsPerCell));
    const auto edgeWidth = float(scale.pixelsPerPoint);
    const int period = patterns.period();

    Contest contest;
    std::vector<const uchar*> patternRows(claims.size());
    for (int y = 0; y < pixels.height(); ++y) {
        contest.hold(claims, lattice, y);
        for (std::size_t index = 0; index < claims.size(); ++index)
            patternRows[index] = patterns.row(claims[index].pattern, pixels.top() + y);
        auto* out = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0, inPattern = (pixels.left() % period + period) % period; x < pixels.width(); ++x) {
            const Claim& inner = claims[contest.winner[x]];
            QRgb colour = mix(inner.colour, inner.ink, patternRows[contest.winner[x]][inPattern]);
            const float inside = (contest.best[x] - contest.second[x]) * pixelsPerLead;
            if (inside < edgeWidth / 2 + 0.5F && contest.second[x] > 0) {
                const Claim& outer = claims[contest.runnerUp[x]];
                const Claim& edged = outer.edge > inner.edge ? outer : inner;
                colour = mix(colour, outer.colour, unsigned(std::max(0.0F, 0.5F - inside) * 256));
                colour = mix(colour, edged.ink,
                             unsigned(std::min(1.0F, edgeWidth / 2 + 0.5F - inside) * edged.edge * 256));
            }
            out[x] = colour;
            inPattern = inPattern + 1 == period ? 0 : inPattern + 1;
        }
    }
}

} // namespace defilade
