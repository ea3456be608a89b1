#include "core/io/export/GeoJson.h"

#include "core/io/Files.h"
#include "core/io/GeoTiff.h"
#include "core/io/Geography.h"
#include "core/terrain/Error.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>

namespace defilade {
namespace {

/// From the map to the file's coordinates.
class Placer {
public:
    explicit Placer(const Document& map) : m_terms(geoTransformOf(map.size(), map.details().georeference))
    {
        if (const auto& grid = map.details().georeference; grid && !grid->wkt.isEmpty())
            m_toDegrees.emplace(*grid, GridTransform::degrees());
    }

    bool isOnEarth() const { return m_toDegrees.has_value(); }

    QJsonObject operator()(MapPoint point) const { return geometry("Point", positionsOf({point}).first()); }
    QJsonObject operator()(const Ring& line) const { return geometry("LineString", positionsOf(line)); }

    QJsonObject operator()(const std::vector<Polygon>& polygons) const
    {
        QJsonArray all;
        for (const Polygon& polygon : polygons) {
            QJsonArray rings;
            for (Ring ring : polygon) {
                ring.push_back(ring.front());
                rings << positionsOf(ring);
            }
            all << rings;
        }
        // Always the one type, so that a GIS keeps the structures in one layer.
        return geometry("MultiPolygon", all);
    }

private:
    static QJsonObject geometry(const char* type, const QJsonValue& coordinates)
    {
        return {{"type", type}, {"coordinates", coordinates}};
    }

    QJsonArray positionsOf(const Ring& line) const
    {
        std::vector<GridPoint> points;
        for (const MapPoint point : line)
            points.push_back({point.x / cellSize.value, point.y / cellSize.value});
        if (m_toDegrees)
            m_toDegrees->apply(points);
        const auto rounded = [steps = m_toDegrees ? 1e8 : 1e3](double value) {
            return std::round(value * steps) / steps;
        };
        QJsonArray positions;
        for (const GridPoint point : points) {
            const auto [x, y] = m_toDegrees ? point : affine(m_terms, point);
            positions << QJsonArray{rounded(x), rounded(y)};
        }
        return positions;
    }

    std::array<double, 6> m_terms;
    std::optional<GridTransform> m_toDegrees;
};

QByteArray textOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

int exportGeoJson(const Document& map, const QList<VectorLayer>& layers, const QString& path,
                  Progress& progress)
{
    const std::vector<MapFeature> features = featuresOf(map, layers, progress);
    const Placer placer(map);
    QJsonObject head{{"title", map.details().title},
                     {"credits", QJsonArray::fromStringList(map.details().credits)}};
    if (!placer.isOnEarth()) // or a reader would take the metres for degrees
        head.insert("crs", QJsonObject{{"type", "name"},
                                       {"properties",
                                        QJsonObject{{"name", R"(LOCAL_CS["Map grid",UNIT["metre",1]])"}}}});
    concerning(path, [&] {
        writeFile(path, [&](QIODevice& file) {
            file.write(R"({"type":"FeatureCollection",)" + textOf(head).mid(1).chopped(1) +
                       R"(,"features":[)");
            for (const MapFeature& feature : features) {
                file.write(&feature == features.data() ? "\n" : ",\n");
                file.write(textOf({{"type", "Feature"},
                                   {"properties", feature.facts},
                                   {"geometry", std::visit(placer, feature.shape)}}));
                progress.advance(1 / double(features.size()));
            }
            file.write("\n]}\n");
        });
    });
    return int(features.size());
}

} // namespace defilade
