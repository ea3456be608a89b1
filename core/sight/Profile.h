#pragma once

#include "core/sight/Ray.h"

namespace defilade {

/// The section along a line, made of the very points that the rule tests. A `share` runs from 0 at the
/// viewer to 1 at the target. Altitudes include the earth's bulge, so the line itself stays straight.
struct Profile {
    struct GroundPoint {
        double share;
        Metres altitude;
    };
    struct Standing {
        double firstShare;
        double lastShare;
        Metres top;
        Cell cell;
        bool isStructure;
    };
    /// A cell on the way, judged by a ray of its own, so that it agrees with a viewshed.
    struct Station {
        double firstShare;
        double lastShare;
        Decimetres lowestVisible;
    };

    std::vector<GroundPoint> ground; ///< in order, both ends included
    std::vector<Standing> obstacles;
    std::vector<Station> stations; ///< in order, covering the line; the last is the target

    Metres groundAt(double share) const;
};

Profile profileOf(const Terrain& terrain, SightEnd from, Cell to);

} // namespace defilade
