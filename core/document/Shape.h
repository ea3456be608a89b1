#pragma once

#include "core/terrain/Structure.h"

#include <memory>

namespace defilade {

/// Shapes lie in the order of their ids, the highest on top.
enum class ShapeId : std::uint32_t { None };

/// A line that stays editable: a road, track or wadi that paints a cover, or the course of a wall.
struct Shape {
    std::vector<MapPoint> points; ///< at least two; the line passes through each
    bool smooth = true;
    Metres width;
    Decimetres depth; ///< cut into the ground along the middle
    CoverCode cover = CoverCode::None;
    StructureId wall = StructureId::None; ///< the structure whose cells follow the line

    friend bool operator==(const Shape&, const Shape&) = default;
};

/// A shape with its curve worked out.
class PlacedShape {
public:
    explicit PlacedShape(Shape shape);

    const Shape& shape() const { return m_shape; }
    /// The curve, as segments of a cell or two.
    const std::vector<MapPoint>& course() const { return m_course; }
    /// Everything that it can paint or cut; not clipped to the map.
    CellRect bounds() const { return m_bounds; }

    /// The cells that it covers within `clip`, as runs that may overlap.
    std::vector<CellRect> runsIn(CellRect clip) const;
    /// Raises each of `cuts`, one a cell of `clip` in reading order, to the depth cut there.
    void deepen(CellRect clip, std::vector<Decimetres>& cuts) const;

private:
    Shape m_shape;
    std::vector<MapPoint> m_course;
    CellRect m_bounds;
};

using SharedShape = std::shared_ptr<const PlacedShape>;

} // namespace defilade
