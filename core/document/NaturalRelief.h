#pragma once

#include "core/terrain/Progress.h"
#include "core/terrain/Raster.h"

namespace defilade {

struct ReliefRecipe {
    enum class Land { Flat, Rolling, Valleys, Ridges, Mesas };

    Land land = Land::Flat;
    Decimetres lowest = 1000_dm;
    Metres rise{60};      ///< from the lowest ground to the highest
    Metres spacing{1500}; ///< about, from one hill to the next
    int seed = 1;
};

/// Invented ground. The same recipe and size always give the same.
Raster<Decimetres> naturalRelief(MapSize size, const ReliefRecipe& recipe, Progress& progress);

/// Smooth, from about -1 to 1, with a bump every `spacing` or so.
double noiseAt(MapPoint place, Metres spacing, int seed);
/// From 0 up to 1, and unrelated to any other cell's or seed's.
double chanceAt(Cell cell, int seed);

} // namespace defilade
