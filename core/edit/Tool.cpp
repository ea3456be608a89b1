#include "core/edit/Tool.h"

namespace defilade {

Outline outlineOf(CellRect area)
{
    return {cornerOf({area.left, area.top}), cornerOf({area.right, area.top}),
            cornerOf({area.right, area.bottom}), cornerOf({area.left, area.bottom})};
}

Outline outlineOf(MapPoint centre, Metres radius)
{
    Outline outline;
    for (int bearing = 0; bearing < 360; bearing += 6)
        outline.push_back(along(centre, {double(bearing)}, radius));
    return outline;
}

Outline Tool::preview(ToolContext context, const Pointer& pointer) const
{
    const bool wouldGrab = m_info.options.testFlag(ToolInfo::GrabsMarkers) && pointer.over.isDraggable();
    return pointer.isOn(context.session) && !wouldGrab ? outlineOf(CellRect::of(pointer.cell())) : Outline{};
}

} // namespace defilade
