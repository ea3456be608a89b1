#include "core/document/Tracing.h"

namespace defilade {

Placement Placement::fitting(MapSize map, double widthOverHeight)
{
    const double width = std::min(map.width().value, map.height().value * widthOverHeight);
    const MapPoint size{width, width / widthOverHeight};
    return {(cornerOf({map.columns, map.rows}) - size) * 0.5, {size.x, 0}, {0, size.y}};
}

Placement Placement::turned(MapPoint about, Degrees angle) const
{
    const double sine = std::sin(toRadians(angle));
    const double cosine = std::cos(toRadians(angle));
    const auto spun = [&](MapPoint arm) {
        return MapPoint{arm.x * cosine - arm.y * sine, arm.x * sine + arm.y * cosine};
    };
    return {about + spun(corner - about), spun(across), spun(down)};
}

Placement Placement::scaled(MapPoint about, double factor) const
{
    return {between(about, corner, factor), across * factor, down * factor};
}

bool Placement::isSensible() const
{
    const auto isNear = [](MapPoint point) { return distance({}, point) < Metres{2e6}; };
    return std::abs(across.x * down.y - across.y * down.x) >= 1 && std::ranges::all_of(corners(), isNear);
}

Tracing Tracing::reframed(const Reframe& reframe) const
{
    Tracing moved = *this;
    const MapPoint corner = reframe(placement.corner);
    moved.placement = {corner, reframe(placement.corner + placement.across) - corner,
                       reframe(placement.corner + placement.down) - corner};
    return moved;
}

} // namespace defilade
