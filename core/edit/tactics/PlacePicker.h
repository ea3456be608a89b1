#pragma once

#include "core/edit/Tool.h"
#include "core/tactics/Place.h"

namespace defilade {

/// The nearest that `suits` within a few pixels, since a road or a hut is tiny with the whole map in view.
std::optional<Cell> cellNear(const Pointer& pointer, MapSize size, const std::function<bool(Cell)>& suits);

/// The one gesture that picks a place: a click is a cell or, in the marked area, that area; a drag from a
/// road to a road is the road between; and any other drag, or one with Shift, is a rectangle.
class PlacePicker {
public:
    PlacePicker(const Session& session, const Pointer& start);

    void moveTo(const Pointer& pointer);
    const Place& place() const { return m_place; }

private:
    const Session& m_session;
    Pointer m_start;
    Place m_place;
};

} // namespace defilade
