#pragma once

#include "core/edit/Toolbox.h"
#include "widgets/view/Viewpoint.h"

#include <QColor>

namespace defilade {

class LayerStack;

/// The same three colours everywhere, which stay distinct for colour-blind users and in greyscale.
QColor colourOf(Exposure exposure);

/// Rays, arcs, markers and the tool's preview, as plain figures that either view can draw.
struct Sketch {
    struct Stroke {
        std::vector<Spot> points;
        QColor colour;
        double width = 1;   ///< logical pixels
        double dash = 0;    ///< the length of a dash and its gap, or 0 for a solid line
        bool inAir = false; ///< the relief may hide it
    };
    struct Badge {
        enum class Glyph { Eye, Target, Block, Vehicle, Foot, Knob, Cursor };

        Spot spot;
        Glyph glyph;
        QColor colour;
        bool isSelected = false;
    };
    struct Caption {
        Spot spot;
        QString text;
        QColor accent;
        double clearance = 14; ///< pixels to keep from the spot
    };

    std::vector<Stroke> strokes; ///< in drawing order
    std::vector<Badge> badges;
    std::vector<Caption> captions; ///< the most important first

    /// With a pale edge, so that it reads on any ground.
    void addHaloed(Stroke stroke, double haloWidth = 2);
};

/// A line that follows the ground.
std::vector<Spot> draped(const Terrain& terrain, const std::vector<MapPoint>& line);

/// Only the units and sight lines.
Sketch sketchOf(const Session& session, const Viewpoint& view);
Sketch sketchOf(const Session& session, Toolbox& toolbox, const LayerStack& layers, const Viewpoint& view);

/// With many units about, only the selected one shows its ring.
bool showsRing(const Session& session, UnitId id);

inline Spot spotOn(const Terrain& terrain, MapPoint at)
{
    return {at, terrain.groundAt(at)};
}

inline Spot spotOf(const Terrain& terrain, SightEnd end)
{
    return {centreOf(end.cell), toMetres(altitudeOf(terrain, end))};
}

} // namespace defilade
