#include "core/io/bake/VectorFile.h"

#include "core/io/Gdal.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <ogrsf_frmts.h>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(VectorFile)
};

/// A "grid" whose columns and rows are the layer's own coordinates.
Georeference gridOf(OGRLayer& layer, const QString& statedSystem)
{
    const OGRSpatialReference* system = layer.GetSpatialRef();
    const bool hasSystem = system && !system->IsLocal();
    if (!hasSystem && statedSystem.isEmpty())
        throw Error(missingSystemMessage(), Error::Cause::MissingSystem);
    return {hasSystem ? gdal::toWkt(*system) : gdal::systemNamed(statedSystem), {0, 1, 0, 0, 0, 1}};
}

Tags tagsOf(const OGRFeature& row)
{
    Tags tags;
    for (int column = 0; column < row.GetFieldCount(); ++column) {
        if (!row.IsFieldSetAndNotNull(column))
            continue;
        const std::string key = CPLString(row.GetFieldDefnRef(column)->GetNameRef()).tolower();
        if (key != "other_tags") {
            tags.add(key, row.GetFieldAsString(column));
            continue;
        }
        // What GDAL, and so QGIS, makes of the tags that have no column.
        static const QRegularExpression pair(R"re("((?:[^"\\]|\\.)*+)"(?:=>|:)\s*"((?:[^"\\]|\\.)*+)")re");
        for (const QRegularExpressionMatch& match :
             pair.globalMatch(QString::fromUtf8(row.GetFieldAsString(column))))
            tags.add(match.captured(1).toStdString(), match.captured(2).toStdString());
    }
    return tags;
}

Ring ringOf(const OGRSimpleCurve& curve, const GridTransform& toMap)
{
    std::vector<GridPoint> points(curve.getNumPoints());
    if (!points.empty())
        curve.getPoints(&points[0].x, sizeof(GridPoint), &points[0].y, sizeof(GridPoint));
    return onMap(std::move(points), toMap);
}

void handOver(const OGRGeometry& geometry, const Tags& tags, const GridTransform& toMap,
              const FeatureRequest& request)
{
    const OGRwkbGeometryType type = wkbFlatten(geometry.getGeometryType());
    if (geometry.IsEmpty())
        return;
    if (geometry.hasCurveGeometry()) {
        handOver(*OGRGeometryUniquePtr(geometry.getLinearGeometry()), tags, toMap, request);
    } else if (type == wkbPoint) {
        request.take({tags,
                      Feature::Form::Point,
                      {onMap({{geometry.toPoint()->getX(), geometry.toPoint()->getY()}}, toMap)}});
    } else if (type == wkbLineString) {
        // In a table of Geofabrik's, a line is never an area: `residential` is then a street.
        const bool isLoop =
            geometry.toLineString()->get_IsClosed() && tags["fclass"].empty() && tags["area"] != "no";
        request.take({tags,
                      isLoop ? Feature::Form::Loop : Feature::Form::Line,
                      {ringOf(*geometry.toLineString(), toMap)}});
    } else if (type == wkbPolygon) {
        Feature area{tags, Feature::Form::Area};
        for (const OGRLinearRing* ring : *geometry.toPolygon())
            area.parts.push_back(ringOf(*ring, toMap));
        request.take(std::move(area));
    } else if (OGR_GT_IsSubClassOf(type, wkbGeometryCollection)) {
        for (const OGRGeometry* part : *geometry.toGeometryCollection())
            handOver(*part, tags, toMap, request);
    }
}

} // namespace

void readVectorFile(const QString& path, const FeatureRequest& request)
{
    const gdal::Dataset dataset = gdal::openVector(path);
    for (OGRLayer* layer : dataset->GetLayers()) {
        if (layer->GetGeomType() == wkbNone)
            continue;
        if (layer->GetLayerDefn()->GetFieldCount() == 0 && path.endsWith(".shp", Qt::CaseInsensitive))
            throw Error(Text::tr("its .dbf file, which says what each feature is, is missing"));
        const Georeference source = gridOf(*layer, request.system);
        const GridTransform toMap(source, request.grid);
        const auto [least, most] = request.boundsIn(source);
        if (least.x <= most.x)
            layer->SetSpatialFilterRect(least.x, least.y, most.x, most.y);
        CPLErrorReset();
        for (const auto& row : *layer) {
            if (const OGRGeometry* geometry = row->GetGeometryRef())
                handOver(*geometry, tagsOf(*row), toMap, request);
            request.progress->stopIfCancelled();
        }
        if (CPLGetLastErrorType() >= CE_Failure && CPLGetLastErrorNo() != CPLE_AppDefined)
            gdal::fail(Text::tr("it is damaged or cut short"));
        request.progress->advance(request.share / dataset->GetLayerCount());
    }
}

LatLonBox vectorCoverage(const QString& path, const QString& system)
{
    LatLonBox box;
    const gdal::Dataset dataset = gdal::openVector(path);
    for (OGRLayer* layer : dataset->GetLayers())
        if (OGREnvelope extent; layer->GetGeomType() != wkbNone && layer->GetExtent(&extent) == OGRERR_NONE)
            box.include(
                boxAround(gridOf(*layer, system), {extent.MinX, extent.MinY}, {extent.MaxX, extent.MaxY}));
    if (box.isEmpty())
        throw Error(Text::tr("it holds no features"));
    return box;
}

} // namespace defilade
