#pragma once

#include "core/document/Change.h"
#include "core/document/Markers.h"
#include "core/document/Part.h"
#include "core/document/Shape.h"

#include <QStringList>

namespace defilade {

/// Where the map lies on the earth.
struct Georeference {
    QString wkt; ///< empty for a grid with no known coordinate system
    /// From column and row, counted at cell corners, to that system, in GDAL's order.
    std::array<double, 6> transform{};

    friend bool operator==(const Georeference&, const Georeference&) = default;
};

struct MapDetails {
    QString title;
    QStringList credits;
    std::optional<Georeference> georeference;
    Decimetres contourInterval = 50_dm;

    friend bool operator==(const MapDetails&, const MapDetails&) = default;
};

/// The rasters that edits write to. Shapes lie over `ground` and `cover`, and under `brushwork`.
struct Layers {
    Raster<Decimetres> ground;
    Raster<CoverCode> cover;
    Raster<CoverCode> brushwork; ///< `None` where nothing was painted

    static Layers flat(MapSize size, Decimetres elevation)
    {
        return {{size, elevation}, {size, CoverCode::Open}, {size, CoverCode::None}};
    }

    friend bool operator==(const Layers&, const Layers&) = default;
};

/// The whole map. After any change, `settle` brings the terrain up to date.
class Document {
public:
    explicit Document(Layers layers, Catalogue catalogue = Catalogue::standard());

    MapSize size() const { return m_terrain.size(); }
    const Terrain& terrain() const { return m_terrain; }
    const Catalogue& catalogue() const { return m_terrain.catalogue(); }
    const Layers& layers() const { return m_layers; }
    const QMap<ShapeId, SharedShape>& shapes() const { return m_shapes; }
    /// Those that may reach into `area`, in order.
    std::vector<const PlacedShape*> shapesIn(CellRect area) const;
    const Markers& markers() const { return m_markers; }
    const MapDetails& details() const { return m_details; }
    const std::map<std::type_index, SharedPart>& parts() const { return m_parts; }
    SharedPart part(std::type_index type) const;

    /// Null if the map has none. It lasts until that part is next set, or as long as a copy of the document.
    template <MapPart T>
    const T* part() const
    {
        const SharedPart held = part(typeid(T));
        return held ? &static_cast<const HeldPart<T>&>(*held).value() : nullptr;
    }

    /// The layers, for a change that stays within `area`.
    Layers& layersIn(CellRect area, bool changesGround);
    /// Adds or replaces; null removes.
    void putStructure(StructureId id, const SharedStructure& structure);
    void putShape(ShapeId id, const SharedShape& shape);
    StructureId add(Structure structure);
    ShapeId unusedShapeId() const;
    void setCatalogue(const Catalogue& catalogue);
    void setCurvature(bool on);
    void setMarkers(const Markers& markers);
    void setDetails(const MapDetails& details);
    /// Null removes it.
    void putPart(std::type_index type, const SharedPart& held);

    template <MapPart T>
    void setPart(T part)
    {
        putPart(typeid(T), std::make_shared<const HeldPart<T>>(std::move(part)));
    }

    /// Becomes another map, of any size, and returns what it was.
    Document exchangeFor(Document other);

    /// Composites the tiles touched since the last call, and says what changed.
    Change settle();

    friend bool operator==(const Document& a, const Document& b);

private:
    void touch(CellRect area);
    void touch(const Structure& structure);
    std::vector<const Structure*> touchBridges();

    Layers m_layers;
    QMap<ShapeId, SharedShape> m_shapes;
    Terrain m_terrain;
    Markers m_markers;
    MapDetails m_details;
    std::map<std::type_index, SharedPart> m_parts;

    QList<QList<std::pair<ShapeId, const PlacedShape*>>> m_shapesByTile;
    QMap<StructureId, SharedStructure> m_bridges;
    std::map<int, CellRect> m_touched; ///< by tile
    Change m_pending;
};

/// A round interval that gives the map a legible number of contours.
Decimetres suitableContourInterval(const Raster<Decimetres>& ground);

} // namespace defilade
