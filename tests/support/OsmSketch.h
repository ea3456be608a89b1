#pragma once

#include "core/io/bake/Bake.h"

#include <QTemporaryDir>

namespace defilade::test {

/// An OpenStreetMap file, drawn in the cells of a small site on flat ground at 100 m. Positions count
/// cells from its north-west corner, so 2.5 is the centre of cell 2. Tags read "key=value key=value".
class OsmSketch {
public:
    /// An editor's file has negative, falling ids.
    explicit OsmSketch(MapSize size, int idStep = 1);

    const Site& site() const { return m_site; }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    LatLon placeOf(GridPoint point) const;

    qint64 node(GridPoint point, const QString& tags = {});
    qint64 way(const QList<qint64>& nodes, const QString& tags = {});
    qint64 line(const QList<GridPoint>& points, const QString& tags);
    qint64 box(GridPoint from, GridPoint to, const QString& tags = {});
    void multipolygon(const QList<qint64>& outer, const QList<qint64>& inner, const QString& tags);

    /// With the files written.
    BakeRecipe recipe() const;
    BakedMap bake(const std::function<void(BakeRecipe&)>& adjust = {}) const;

private:
    QTemporaryDir m_folder;
    Site m_site;
    GridTransform m_toDegrees;
    int m_idStep;
    qint64 m_lastId = 0;
    std::array<QByteArray, 3> m_xml;
};

} // namespace defilade::test
