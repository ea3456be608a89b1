#include "core/edit/hex/HexTools.h"
#include "core/edit/hex/LiveBoard.h"
#include "core/terrain/Footprint.h"

#include <QCoreApplication>

#include <ranges>
#include <set>

namespace defilade {
namespace {

using Kind = HexBrush::Kind;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HexTools)
};

Knob sizeKnob()
{
    return {"hex-brush", Text::tr("Size"), Knob::Kind::Whole, 1, 1, 8};
}

std::vector<Hex> hexesWithin(Hex centre, int range)
{
    std::vector<Hex> hexes;
    HexRect::of(centre).grown(range).forEach([&](Hex hex) {
        if (rangeBetween(centre, hex) <= range)
            hexes.push_back(hex);
    });
    return hexes;
}

/// The hexside from one corner to the next, seen from the hex on its right.
std::optional<HexEdge> edgeBetween(HexPoint from, HexPoint to)
{
    for (int side = 0; side < hexSides; ++side)
        if (const HexPoint centre = from - toHexCorner[side];
            centre + toHexCorner[(side + 1) % hexSides] == to && pointOf(hexWithCentre(centre)) == centre)
            return HexEdge{hexWithCentre(centre), side};
    return {};
}

/// A stroke, laid afresh over the board as it was at the press. It is followed in short steps, so that a
/// quick one leaves no gaps.
class Stroke : public Drag {
public:
    Stroke(const QString& title, LiveBoard& board, const HexBrush& brush, const Pointer& start)
        : Drag(title),
          m_board(board),
          m_before(*board.board()),
          m_map(board.survey()->map()),
          m_frame(board.survey()->frame()),
          m_brush(brush),
          m_restores(brush.kind == Kind::Restore || start.modifiers.testFlag(Qt::ShiftModifier)),
          m_last(start.at)
    {
    }

    void moveTo(const Pointer& pointer) final
    {
        const int steps = std::min(20'000, 1 + int(distance(m_last, pointer.at) / width() * 8));
        for (int step = 1; step <= steps; ++step)
            pass(between(m_last, pointer.at, double(step) / steps));
        m_last = pointer.at;
        m_board.amend([&](HexBoard& board) {
            board = m_before;
            lay(board);
        });
    }

protected:
    virtual void pass(MapPoint point) = 0;
    virtual void lay(HexBoard& board) const = 0;

    const HexMap& map() const { return m_map; }
    const HexFrame& frame() const { return m_frame; }
    const HexBrush& brush() const { return m_brush; }
    bool restores() const { return m_restores; }
    Metres width() const { return m_before.layout.width; }

    void laySide(HexBoard& board, HexEdge edge) const
    {
        if (!m_map.has(edge.hex) || !m_map.has(edge.beyond()))
            return;
        if (m_restores) {
            board.hexsides.remove(edge.primary());
            return;
        }
        board.paint(edge, m_brush.side);
        for (const Hex hex : {edge.hex, edge.beyond()})
            if (m_brush.side.isChannel == true && !m_map[hex].isDepression)
                board.paint(hex, {.isDepression = true});
    }

private:
    LiveBoard& m_board;
    HexBoard m_before;
    HexMap m_map;
    HexFrame m_frame;
    HexBrush m_brush;
    bool m_restores;
    MapPoint m_last;
};

class FaceStroke : public Stroke {
public:
    FaceStroke(LiveBoard& board, const HexBrush& chosen, const Pointer& start, int reach)
        : Stroke(chosen.kind == Kind::Restore ? Text::tr("Remove hex overrides") : Text::tr("Paint hexes"),
                 board, chosen, start),
          m_reach(reach),
          m_fills(start.modifiers.testFlag(Qt::ControlModifier))
    {
        if (m_fills)
            fillFrom(frame().hexAt(start.at));
    }

private:
    /// The patch of hexes that are alike in what the brush changes.
    void fillFrom(Hex seed)
    {
        const auto likeness = [&, &face = brush().face](Hex hex) {
            return face.level          ? int(map()[hex].level)
                   : face.isDepression ? int(map()[hex].isDepression)
                                       : int(map()[hex].terrain);
        };
        for (std::vector<Hex> waiting{seed}; !waiting.empty();) {
            const Hex hex = waiting.back();
            waiting.pop_back();
            if (map().has(hex) && likeness(hex) == likeness(seed) && m_hexes.insert(hex).second)
                for (int side = 0; side < hexSides; ++side)
                    waiting.push_back(neighbourOf(hex, side));
        }
    }

    void pass(MapPoint point) override
    {
        for (const Hex hex : m_fills ? std::vector<Hex>() : hexesWithin(frame().hexAt(point), m_reach))
            if (map().has(hex))
                m_hexes.insert(hex);
    }

    void lay(HexBoard& board) const override
    {
        for (const Hex hex : m_hexes) {
            if (restores())
                board.hexes.remove(hex);
            else if (brush().kind == Kind::Step)
                board.paint(hex, {std::clamp(map()[hex].level + *brush().face.level, -HexFace::greatestLevel,
                                             HexFace::greatestLevel)});
            else
                board.paint(hex, brush().face);
            for (int side = 0; side < hexSides && brush().kind == Kind::Restore; ++side)
                board.hexsides.remove(HexEdge{hex, side}.primary());
        }
    }

    int m_reach;
    bool m_fills;
    std::set<Hex> m_hexes;
};

/// From hex to hex. A click takes the nearest hexside.
class CrossingStroke : public Stroke {
public:
    CrossingStroke(LiveBoard& board, const HexBrush& chosen, const Pointer& start)
        : Stroke(Text::tr("Paint hexsides"), board, chosen, start),
          m_clicked(frame().edgeNear(start.at)),
          m_path{m_clicked.hex}
    {
    }

private:
    void pass(MapPoint point) override
    {
        // Clipping a hex's corner on the way doesn't count as entering it.
        const Hex hex = frame().hexAt(point);
        if (hex == m_path.back() || distance(point, frame().centreOf(hex)) > width() * 0.45)
            return;
        if (m_path.size() > 1 && hex == m_path[m_path.size() - 2]) {
            m_path.pop_back();
            return;
        }
        while (m_path.back() != hex) {
            const int side = std::ranges::min({0, 1, 2, 3, 4, 5}, {}, [&](int each) {
                return distance(frame().centreOf(neighbourOf(m_path.back(), each)), frame().centreOf(hex));
            });
            m_path.push_back(neighbourOf(m_path.back(), side));
        }
    }

    void lay(HexBoard& board) const override
    {
        if (m_path.size() == 1)
            laySide(board, m_clicked);
        for (const auto& [from, to] : std::views::pairwise(m_path))
            laySide(board, {from, sideTowards(from, to)});
    }

    HexEdge m_clicked;
    std::vector<Hex> m_path;
};

/// From corner to corner. A slope falls to the lower hex or, between level ones, to the hand on which the
/// stroke began.
class BorderStroke : public Stroke {
public:
    BorderStroke(LiveBoard& board, const HexBrush& chosen, const Pointer& start)
        : Stroke(Text::tr("Paint hexsides"), board, chosen, start),
          m_start(start.at),
          m_clicked(frame().edgeNear(start.at)),
          m_path{pointOf(m_clicked.hex, m_clicked.side)}
    {
        const double along = nearestShare(start.at, frame().cornerOf(m_clicked.hex, m_clicked.side),
                                          frame().cornerOf(m_clicked.hex, m_clicked.side + 1));
        m_beganAtCorner = along < 0.25 || along > 0.75;
        if (along > 0.5)
            m_path = {pointOf(m_clicked.hex, m_clicked.side + 1)};
    }

private:
    void pass(MapPoint point) override
    {
        const auto away = [&](HexPoint corner) { return distance(frame().toMap(corner), point); };
        for (const HexPoint step : toHexCorner) {
            const HexPoint next = m_path.back() + step;
            if (!edgeBetween(m_path.back(), next) || next != frame().cornerNear(point) ||
                away(next) + width() * 0.12 > away(m_path.back()))
                continue;
            if (m_path.size() > 1 && next == m_path[m_path.size() - 2])
                m_path.pop_back();
            else
                m_path.push_back(next);
            return;
        }
        // Cutting across a hex, it goes round by the nearer way.
        if (away(m_path.back()) > width() * 0.85)
            m_path.push_back(m_path.back() + std::ranges::min(toHexCorner, {}, [&](HexPoint step) {
                                 return edgeBetween(m_path.back(), m_path.back() + step)
                                            ? away(m_path.back() + step)
                                            : Metres{1e12};
                             }));
    }

    void lay(HexBoard& board) const override
    {
        // Begun in the middle of a hexside, the stroke takes that in, whichever way it then goes.
        std::vector<HexPoint> path = m_path;
        const HexPoint otherEnd = pointOf(m_clicked.hex, m_clicked.side) +
                                  pointOf(m_clicked.hex, m_clicked.side + 1) - path.front();
        if (path.size() == 1 || (!m_beganAtCorner && path[1] != otherEnd))
            path.insert(path.begin(), otherEnd);
        std::vector<HexEdge> edges;
        for (const auto& [from, to] : std::views::pairwise(path))
            edges.push_back(*edgeBetween(from, to));
        const auto away = [&](Hex hex) { return distance(frame().centreOf(hex), m_start); };
        if (away(edges.front().beyond()) < away(edges.front().hex))
            std::ranges::transform(edges, edges.begin(), &HexEdge::reversed);

        for (const HexEdge edge : edges)
            if (map().has(edge.hex) && map().has(edge.beyond()))
                laySide(board, map()[edge.beyond()].level < map()[edge.hex].level ? edge.reversed() : edge);
    }

    MapPoint m_start;
    HexEdge m_clicked;
    std::vector<HexPoint> m_path;
    bool m_beganAtCorner;
};

class HexPaintTool : public Tool {
public:
    HexPaintTool(LiveBoard& board, std::function<HexBrush()> brush)
        : Tool({.id = hexPaintToolId,
                .name = Text::tr("Paint hexes"),
                .hint = Text::tr("Choose what to paint in the Hexes panel. Ctrl+click fills like hexes, and "
                                 "Shift takes overrides off."),
                .shortcut = "Z",
                .knobs = {sizeKnob()}}),
          m_board(board),
          m_brush(std::move(brush))
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        if (!m_board.board())
            m_board.alter(Text::tr("Show hex board"), [](HexBoard&) {});
        if (!m_board.survey())
            return nullptr;
        const HexBrush brush = m_brush();
        if (brush.kind == Kind::Along)
            return std::make_unique<BorderStroke>(m_board, brush, pointer);
        if (brush.kind == Kind::Across)
            return std::make_unique<CrossingStroke>(m_board, brush, pointer);
        return std::make_unique<FaceStroke>(m_board, brush, pointer, reachOf(context));
    }

    Outline preview(ToolContext, const Pointer&) const override { return {}; }

    Guides guides(ToolContext context, const std::optional<Pointer>& pointer) const override
    {
        const std::optional<Hex> centre = pointer ? m_board.hexAt(pointer->at) : std::nullopt;
        if (!centre)
            return {};
        const HexFrame& frame = m_board.survey()->frame();
        const auto lineOf = [&](HexEdge edge) {
            return std::vector{frame.cornerOf(edge.hex, edge.side), frame.cornerOf(edge.hex, edge.side + 1)};
        };
        const HexEdge nearest = frame.edgeNear(pointer->at);
        if (m_brush().kind == Kind::Along)
            return {{lineOf(nearest)}, lineOf(nearest)};
        if (m_brush().kind == Kind::Across)
            return {{{frame.centreOf(nearest.hex), frame.centreOf(nearest.beyond())}}};
        Guides guides;
        for (const Hex hex : hexesWithin(*centre, reachOf(context)))
            for (int side = 0; side < hexSides; ++side)
                if (rangeBetween(*centre, neighbourOf(hex, side)) > reachOf(context))
                    guides.lines.push_back(lineOf({hex, side}));
        return guides;
    }

private:
    static int reachOf(ToolContext context) { return int(context.settings[sizeKnob()]) - 1; }

    LiveBoard& m_board;
    std::function<HexBrush()> m_brush;
};

} // namespace

std::unique_ptr<Tool> hexPaintTool(LiveBoard& board, std::function<HexBrush()> brush)
{
    return std::make_unique<HexPaintTool>(board, std::move(brush));
}

} // namespace defilade
