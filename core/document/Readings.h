#pragma once

#include "core/document/Document.h"
#include "core/sight/Profile.h"
#include "core/terrain/Words.h"

namespace defilade {

struct LineReading {
    SightEnd eye;
    Cell targetCell;
    Silhouette target;
    Ray ray; ///< to the target's top
    Exposure exposure = Exposure::Hidden;
    /// What hides the target or, if it is hull-down, its hull.
    std::optional<Blocker> screen;
    Profile profile;
};

struct ArcReading {
    Unit unit;
    std::vector<BearingExposure> bearings;
};

LineReading readLine(const Terrain& terrain, SightEnd eye, Cell targetCell, Silhouette target);
/// An end that is a team in a building moves to the building's cell nearest the other end.
LineReading readLine(const Terrain& terrain, const SightLine& line);
/// Whether it is a type that goes on foot, and not a typed height.
bool isTeam(const LineEnd& end, const Catalogue& catalogue);

/// The answer in a sentence, such as "Blocked by grove at 340 m, by 1.2 m".
QString verdictOf(const LineReading& reading, const Terrain& terrain);
QString spottingText(const Ray& ray);
QString nameOf(Exposure exposure);
/// As in files.
QString keyOf(Exposure exposure);

/// The answers to a map's markers. Each is worked out again only when a change can reach it.
class Readings {
public:
    static constexpr Degrees arcStep{2};

    void update(const Document& document, const Change& change);

    const std::map<LineId, LineReading>& lines() const { return m_lines; }
    const std::map<UnitId, ArcReading>& arcs() const { return m_arcs; }

private:
    std::map<LineId, LineReading> m_lines;
    std::map<UnitId, ArcReading> m_arcs;
};

} // namespace defilade
