#pragma once

#include "core/io/Json.h"
#include "core/terrain/Limits.h"

namespace defilade::json {

/// `[east, south]` in metres.
struct Point {
    double farthest = limits::farthestPoint.value;

    static QJsonValue write(MapPoint point) { return QJsonArray{point.x, point.y}; }

    void read(const QJsonValue& json, MapPoint& point) const
    {
        const QJsonArray pair = asList(json, 2);
        point = {checkedRange(asNumber(pair[0]), -farthest, farthest),
                 checkedRange(asNumber(pair[1]), -farthest, farthest)};
    }
};

} // namespace defilade::json
