#pragma once

#include "core/edit/Edit.h"

namespace defilade {

/// Where a road or track passes over a wadi.
struct Crossing {
    std::vector<Cell> cells; ///< from bank to bank
    CoverCode bed;

    friend bool operator==(const Crossing&, const Crossing&) = default;
};

/// Those that the shape, a way or a wadi, takes part in and that have nothing built on them.
std::vector<Crossing> unbridgedCrossings(const Document& map, const Shape& shape);
/// Builds one like `model`, over the wadi's own cover, which is what remains if it falls.
void bridge(Edit& edit, const Crossing& crossing, Structure model = {.kind = StructureCode::Bridge});

/// Changes a shape. Its bridges move to where it crosses now, or go if it no longer does.
void reshape(Edit& edit, ShapeId id, const Shape& shape);
/// Removes a shape, and its bridges.
void removeWithBridges(Edit& edit, ShapeId id);

} // namespace defilade
