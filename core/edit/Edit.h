#pragma once

#include "core/edit/Patch.h"

namespace defilade {

/// A change to a document in the making. It remembers what it overwrites, so that it can start again,
/// be abandoned, or become one undo step. Areas are clipped to the map.
class Edit {
public:
    explicit Edit(Document& document) : m_document(document) {}

    const Document& document() const { return m_document; }

    /// The terrain as it would be if the edit ended here. The document's own lags until it is settled.
    Terrain outcome() const;

    void paint(CellRect area, CoverCode cover);
    /// Under any line that is drawn there, to show if the line moves away.
    void paintUnder(Cell cell, CoverCode cover);
    /// Lifts brushwork off a cell or, where there was none, paints it open. Repeating it does no more.
    void erase(Cell cell);
    void setGround(Cell cell, Decimetres elevation);
    /// One layer's cells, from another map of the same size.
    template <typename T>
    void copy(Raster<T> Layers::* layer, const Layers& source, CellRect area)
    {
        if constexpr (std::is_same_v<T, Decimetres>)
            m_ground.keep(m_document.layers().ground, area);
        else
            (layer == &Layers::cover ? m_cover : m_brushwork).keep(m_document.layers().*layer, area);
        std::vector<T> values(std::size_t(area.width()) * area.height());
        (source.*layer).read(area, values);
        (m_document.layersIn(area, std::is_same_v<T, Decimetres>).*layer).write(area, values);
    }

    /// The base ground as it was when the edit began.
    Decimetres groundBefore(Cell cell) const { return m_ground.before(m_document.layers().ground, cell); }

    /// Builds on those of its cells that are on the map and free. Returns `None` if there are none.
    StructureId add(Structure structure);
    /// The replacement keeps those of its cells that are free; with none, the structure is removed.
    void replace(StructureId id, Structure structure);
    void remove(StructureId id);

    /// Lays the shape over what is there, brushwork included, which returns if the shape moves away.
    void put(ShapeId id, const Shape& shape);
    void putUnderBrushwork(ShapeId id, const Shape& shape)
    {
        putShape(id, std::make_shared<const PlacedShape>(shape));
    }
    void remove(ShapeId id);

    void setCatalogue(const Catalogue& catalogue);
    void setCurvature(bool on);
    void setMarkers(const Markers& markers);
    void setDetails(const MapDetails& details);

    template <typename Alter>
    void alterMarkers(const Alter& alter)
    {
        Markers markers = m_document.markers();
        alter(markers);
        setMarkers(markers);
    }

    template <MapPart T>
    void setPart(T part)
    {
        putPart(typeid(T), std::make_shared<const HeldPart<T>>(std::move(part)));
    }

    /// `alter` gets the map's part or, if it has none, a new one.
    template <MapPart T, typename Alter>
    void alterPart(const Alter& alter)
    {
        const T* present = m_document.part<T>();
        T part = present ? *present : T{};
        alter(part);
        setPart(std::move(part));
    }

    template <MapPart T>
    void removePart()
    {
        putPart(typeid(T), nullptr);
    }

    /// Puts another map, of any size, in this one's place. It must be all that the edit does.
    void replaceMap(Document map);

    /// Puts back everything done so far.
    void revert() { takePatch().exchange(m_document); }
    /// What undoes everything done so far. The edit starts afresh.
    Patch takePatch();

private:
    /// The tiles of one layer as they were before their first write.
    template <typename T>
    struct Originals {
        std::map<int, typename Raster<T>::SharedTile> tiles;

        void keep(const Raster<T>& layer, CellRect area)
        {
            layer.tiling().split(area,
                                 [&](int tile, CellRect) { tiles.try_emplace(tile, layer.tile(tile)); });
        }

        T before(const Raster<T>& layer, Cell cell) const
        {
            const auto kept = tiles.find(layer.tiling().tileOf(cell));
            return kept == tiles.end() ? layer.at(cell) : kept->second->cells[Tiling::offsetOf(cell)];
        }

        void moveInto(LayerPatch<T>& patch, const Raster<T>& layer)
        {
            for (const auto& [index, tile] : tiles)
                patch.keepDifferences(*tile, layer, layer.tiling().cellsOf(index));
            tiles.clear();
        }
    };

    void putPart(std::type_index type, const SharedPart& part);
    void putStructure(StructureId id, const SharedStructure& structure);
    void putShape(ShapeId id, const SharedShape& shape);
    bool occupy(StructureId id, Structure structure);
    void sinkBrushwork(Cell cell);

    Document& m_document;
    Originals<Decimetres> m_ground;
    Originals<CoverCode> m_cover;
    Originals<CoverCode> m_brushwork;
    Patch m_patch;
};

} // namespace defilade
