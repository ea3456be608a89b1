#pragma once

#include "core/sight/Viewshed.h"
#include "core/tactics/Going.h"

namespace defilade {

struct Route {
    enum class Outcome { Found, StartBarred, GoalBarred, NoWay };

    /// A step is seen for the half of it that lies in a cell that is.
    struct Stretch {
        std::size_t first; ///< of `cells`; all from here to `last` are seen
        std::size_t last;
        Metres length;
        double seconds = 0;
    };

    Outcome outcome = Outcome::NoWay;
    std::vector<Cell> cells; ///< both ends included
    Metres length;
    double seconds = 0;
    double bogChance = 0;
    std::vector<Stretch> exposed;

    bool isFound() const { return outcome == Outcome::Found; }
    Metres exposedLength() const;
    double exposedSeconds() const;
};

struct RouteQuestion {
    Cell from;
    Cell to;
    bool afterRain = false;
    /// Above 0 in each cell where the enemy sees the vehicle; null if there is no enemy.
    const Viewshed* watched = nullptr;
    /// 0 is the fastest route, and 1 the one with the fewest metres seen, then the fastest. Between them,
    /// a metre in sight costs as much as `10 · caution² / (1 - caution)` metres of road.
    double caution = 1;
};

/// The best route, exactly. Throws `Cancelled` if `progress` is.
Route findRoute(const Going& going, const RouteQuestion& question, const Progress* progress = nullptr);

/// For each cell, in which of `bands` equal parts of `seconds` it is reached, from 1; 0 if it isn't.
Raster<std::uint8_t> reachFrom(const Going& going, Cell start, double seconds, int bands,
                               const Progress* progress = nullptr);

/// "4 min 05 s".
QString durationText(double seconds);
/// Its time, length and chance of bogging, or why there is none.
QString summaryOf(const Route& route);
QString exposureText(const Route& route);

} // namespace defilade
