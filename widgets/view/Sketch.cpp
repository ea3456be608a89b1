#include "widgets/view/Sketch.h"

#include "core/terrain/Footprint.h"
#include "widgets/view/LayerStack.h"
#include "widgets/view/SketchPainter.h"

#include <QCoreApplication>
#include <QLineF>

#include <ranges>

namespace defilade {
namespace {

using Glyph = Sketch::Badge::Glyph;

constexpr double arcRadius = 30; ///< logical pixels
constexpr QColor halo(255, 255, 255, 215);

class Sketcher {
public:
    Sketcher(const Session& session, const Viewpoint& view)
        : m_session(session), m_terrain(session.terrain()), m_view(view)
    {
    }

    Sketch take()
    {
        m_sketch.strokes.insert(m_sketch.strokes.begin(), m_haloes.begin(), m_haloes.end());
        return std::move(m_sketch);
    }

    void addMarkers()
    {
        for (const auto& [id, reading] : m_session.readings().lines())
            addLine(id, reading);
        for (const auto& [id, arcs] : m_session.readings().arcs())
            addArcs(id, arcs);
    }

    void addArcs(UnitId id, const ArcReading& arcs)
    {
        const Spot centre = spotOn(m_terrain, centreOf(arcs.unit.cell));
        const bool isSelected = m_session.selected<UnitId>() == id;
        const UnitType& type = m_terrain.catalogue()[arcs.unit.type];
        if (m_view.isAtEyeLevel())
            return;
        m_sketch.badges.push_back(
            {centre, type.vehicle ? Glyph::Vehicle : Glyph::Foot, plateText, isSelected});
        const Metres radius = std::min(m_view.pixelAt(centre) * arcRadius, arcs.unit.range * 0.8);
        for (auto first = arcs.bearings.begin(), end = first; first != arcs.bearings.end(); first = end) {
            end = std::find_if(first, arcs.bearings.end(), [&](const BearingExposure& next) {
                return next.state != first->state || next.viewerBuried != first->viewerBuried;
            });
            const Degrees from = first->bearing - Readings::arcStep * 0.5;
            const auto steps = int(end - first);
            const double width = std::array{3.0, 10.0, 6.0, 1.0}[int(first->state)];
            const double dash = first->viewerBuried || first->state == Exposure::OffMap ? 5 : 0;
            add({arc(centre.at, radius, from, steps), colourOf(first->state), width, dash});
            if (showsRing(m_session, id) && first->state != Exposure::OffMap)
                add({arc(centre.at, arcs.unit.range, from, steps), colourOf(first->state), 0.7 + width / 4,
                     dash},
                    1.4);
        }
        if (showsRing(m_session, id))
            addKnob(centre.at, arcs.unit.range, isSelected);
    }

    void addLine(LineId id, const LineReading& reading)
    {
        const bool isCurrent = id == m_session.currentLine();
        const Spot eye = spotOf(m_terrain, reading.eye);
        const Spot target = spotOf(m_terrain, {reading.targetCell, reading.target.top});
        const QColor verdict = colourOf(reading.exposure);
        if (m_view.isAtEyeLevel()) {
            const bool isAtTarget = m_view.pixelAt(eye) > m_view.pixelAt(target);
            const QString text = verdictOf(reading, m_terrain);
            if (isCurrent)
                m_sketch.captions.push_back(
                    {isAtTarget ? eye : target,
                     isAtTarget ? QCoreApplication::translate("Sketch", "As they see us: %1").arg(text)
                                : text,
                     verdict, 26});
            return;
        }
        const auto stateOf = [&](const Profile::Station& station) {
            return reading.target.exposure(station.lowestVisible);
        };
        const auto& stations = reading.profile.stations;
        for (auto first = stations.begin(), end = first; first != stations.end(); first = end) {
            const Exposure state = stateOf(*first);
            end = std::find_if(first, stations.end(),
                               [&](const Profile::Station& next) { return stateOf(next) != state; });
            const bool isHidden = state == Exposure::Hidden;
            add({{between(eye, target, first->firstShare), between(eye, target, std::prev(end)->lastShare)},
                 colourOf(state),
                 (isCurrent ? 3.2 : 2.2) - (isHidden ? 0.8 : 0),
                 isHidden ? 9.0 : 0.0,
                 true});
        }
        const SightLine& line = m_session.document().markers().lines.at(id);
        const bool isSelected = m_session.selected<LineId>() == id;
        if (line.from.unit == UnitId::None)
            m_sketch.badges.push_back({eye, Glyph::Eye, plateText, isSelected});
        if (line.to.unit == UnitId::None)
            m_sketch.badges.push_back({target, Glyph::Target, verdict, isSelected});

        Sketch::Caption caption{target, verdictOf(reading, m_terrain), verdict,
                                line.to.unit == UnitId::None ? 14 : arcRadius + 10};
        if (reading.ray.blocker) {
            caption.spot = between(eye, target, reading.ray.blocker->distance / reading.ray.length);
            caption.clearance = 14;
            m_sketch.badges.insert(m_sketch.badges.begin(), {caption.spot, Glyph::Block, verdict});
        }
        if (isCurrent || m_session.readings().lines().size() <= 2) // more would bury the map
            m_sketch.captions.insert(isCurrent ? m_sketch.captions.begin() : m_sketch.captions.end(),
                                     caption);
    }

    void addOutline(Outline outline, const QColor& colour, double width)
    {
        if (outline.empty())
            return;
        outline.push_back(outline.front());
        add({draped(m_terrain, outline), colour, width}, 1.8);
    }

    void addGuides(const Guides& guides)
    {
        for (const auto& line : guides.lines)
            if (line.size() > 1)
                add({draped(m_terrain, line), plateText, 1.2}, 1.8);
        for (const MapPoint handle : guides.handles)
            m_sketch.badges.push_back({spotOn(m_terrain, handle), Glyph::Knob, colourOf(Exposure::HullDown)});
        for (const auto& [at, text] : guides.captions)
            m_sketch.captions.insert(m_sketch.captions.begin(), {spotOn(m_terrain, at), text});
    }

    void addCursor(MapPoint at)
    {
        m_sketch.badges.push_back({spotOn(m_terrain, at), Glyph::Cursor, plateText});
    }

private:
    void add(Sketch::Stroke stroke, double haloWidth = 2.4)
    {
        m_haloes.push_back({stroke.points, halo, stroke.width + haloWidth, 0, stroke.inAir});
        m_sketch.strokes.push_back(std::move(stroke));
    }

    std::vector<Spot> arc(MapPoint centre, Metres radius, Degrees from, int steps) const
    {
        std::vector<Spot> points;
        for (int step = 0; step <= steps; ++step)
            points.push_back(spotOn(m_terrain, along(centre, from + Readings::arcStep * step, radius)));
        return points;
    }

    void addKnob(MapPoint centre, Metres range, bool isSelected)
    {
        Degrees bearing{135};
        while (bearing < Degrees{405} && !m_terrain.size().contains(cellAt(along(centre, bearing, range))))
            bearing = bearing + Degrees{90};
        const Spot knob = spotOn(m_terrain, along(centre, bearing, range));
        m_sketch.badges.push_back({knob, Glyph::Knob, plateText});
        if (isSelected)
            m_sketch.captions.push_back({knob, distanceText(range), {}, 8});
    }

    const Session& m_session;
    const Terrain& m_terrain;
    const Viewpoint& m_view;
    Sketch m_sketch;
    std::vector<Sketch::Stroke> m_haloes;
};

} // namespace

bool showsRing(const Session& session, UnitId id)
{
    return session.selected<UnitId>() == id || session.document().markers().units.size() <= 2;
}

QColor colourOf(Exposure exposure)
{
    return std::array{QColor(0x33, 0x36, 0x3d), QColor(0x00, 0x72, 0xc2), QColor(0xe8, 0x63, 0x0a),
                      QColor(0x90, 0x90, 0x90)}[int(exposure)];
}

void Sketch::addHaloed(Stroke stroke, double haloWidth)
{
    strokes.push_back({stroke.points, halo, stroke.width + haloWidth, 0, stroke.inAir});
    strokes.push_back(std::move(stroke));
}

std::vector<Spot> draped(const Terrain& terrain, const std::vector<MapPoint>& line)
{
    std::vector<Spot> spots;
    for (const auto& [from, to] : std::views::pairwise(line)) {
        const int pieces = std::clamp(int(distance(from, to) / cellSize), 1, 32);
        for (int piece = 0; piece < pieces; ++piece)
            spots.push_back(spotOn(terrain, between(from, to, double(piece) / pieces)));
    }
    if (!line.empty())
        spots.push_back(spotOn(terrain, line.back()));
    return spots;
}

Sketch sketchOf(const Session& session, const Viewpoint& view)
{
    Sketcher sketcher(session, view);
    sketcher.addMarkers();
    return sketcher.take();
}

Sketch sketchOf(const Session& session, Toolbox& toolbox, const LayerStack& layers, const Viewpoint& view)
{
    Sketcher sketcher(session, view);
    if (layers.showsMarkers())
        sketcher.addMarkers();
    // Past a few hundred, outlines would only slow the view, and the marked area shows what is meant.
    const std::vector<StructureId>& selected = session.selectedStructures();
    for (std::size_t index = 0; index < std::min<std::size_t>(selected.size(), 500); ++index)
        sketcher.addOutline(outlineOf(session.terrain().structure(selected[index])->bounds()),
                            colourOf(Exposure::HullDown), 2);
    sketcher.addOutline(toolbox.preview(), plateText, 1.2);
    sketcher.addGuides(toolbox.guides());
    if (toolbox.pointer() && toolbox.pointer()->isOn(session))
        sketcher.addCursor(toolbox.pointer()->at);
    Sketch sketch = sketcher.take();
    for (const MapLayer* layer : layers.visible())
        layer->sketch(sketch, view);
    return sketch;
}

} // namespace defilade
