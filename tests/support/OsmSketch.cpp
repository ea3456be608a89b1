#include "tests/support/OsmSketch.h"

#include "tests/support/TestFiles.h"

namespace defilade::test {
namespace {

QByteArray xmlOf(const QString& tags)
{
    QString xml;
    for (const QString& tag : tags.split(' ', Qt::SkipEmptyParts))
        xml += QStringLiteral(R"(<tag k="%1" v="%2"/>)")
                   .arg(tag.section('=', 0, 0), tag.section('=', 1).toHtmlEscaped());
    return xml.toUtf8();
}

} // namespace

OsmSketch::OsmSketch(MapSize size, int idStep)
    : m_site{{{47.5}, {8.5}}, size},
      m_toDegrees(m_site.georeference(), GridTransform::degrees()),
      m_idStep(idStep)
{
}

LatLon OsmSketch::placeOf(GridPoint point) const
{
    const GridPoint place = m_toDegrees(point);
    return latLonOf(place);
}

qint64 OsmSketch::node(GridPoint point, const QString& tags)
{
    const LatLon place = placeOf(point);
    m_xml[0] += QByteArray("<node id='") + QByteArray::number(m_lastId += m_idStep) + "' lat='" +
                QByteArray::number(place.latitude.value, 'f', 7) + "' lon='" +
                QByteArray::number(place.longitude.value, 'f', 7) + "'>" + xmlOf(tags) + "</node>\n";
    return m_lastId;
}

qint64 OsmSketch::way(const QList<qint64>& nodes, const QString& tags)
{
    m_xml[1] += "<way id='" + QByteArray::number(m_lastId += m_idStep) + "'>";
    for (const qint64 id : nodes)
        m_xml[1] += "<nd ref='" + QByteArray::number(id) + "'/>";
    m_xml[1] += xmlOf(tags) + "</way>\n";
    return m_lastId;
}

qint64 OsmSketch::line(const QList<GridPoint>& points, const QString& tags)
{
    QList<qint64> nodes;
    for (const GridPoint point : points)
        nodes << node(point);
    return way(nodes, tags);
}

qint64 OsmSketch::box(GridPoint from, GridPoint to, const QString& tags)
{
    const qint64 first = node(from);
    return way({first, node({to.x, from.y}), node(to), node({from.x, to.y}), first}, tags);
}

void OsmSketch::multipolygon(const QList<qint64>& outer, const QList<qint64>& inner, const QString& tags)
{
    m_xml[2] += "<relation id='" + QByteArray::number(m_lastId += m_idStep) + "'>";
    for (const qint64 id : outer + inner)
        m_xml[2] += "<member type='way' ref='" + QByteArray::number(id) + "' role='" +
                    (inner.contains(id) ? "inner" : "outer") + "'/>";
    m_xml[2] += xmlOf("type=multipolygon " + tags) + "</relation>\n";
}

BakeRecipe OsmSketch::recipe() const
{
    writeTiff(
        path("dem.tif"),
        {{90, 60}, "EPSG:4326", {8.455, 0.001, 0, 47.53, 0, -0.001}, [](double, double) { return 100; }});
    writeBytes(path("features.osm"),
               "<?xml version='1.0'?>\n<osm version='0.6'>\n" + m_xml[0] + m_xml[1] + m_xml[2] + "</osm>\n");
    return {{path("dem.tif")}, {path("features.osm")}};
}

BakedMap OsmSketch::bake(const std::function<void(BakeRecipe&)>& adjust) const
{
    BakeRecipe adjusted = recipe();
    if (adjust)
        adjust(adjusted);
    Progress progress;
    return bakeMap(adjusted, m_site, progress);
}

} // namespace defilade::test
