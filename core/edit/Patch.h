#pragma once

#include "core/document/Document.h"

namespace defilade {

/// The cells of one layer that an edit changed, as runs, with their other values.
template <typename T>
class LayerPatch {
public:
    /// Keeps the cells of `area`, which lies within one tile, in which `before` differs from `now`.
    void keepDifferences(const typename Raster<T>::Tile& before, const Raster<T>& now, CellRect area)
    {
        for (int row = area.top; row < area.bottom; ++row) {
            const T* old = &before.cells[Tiling::offsetOf({area.left, row})];
            const T* current = now.from({area.left, row});
            for (int first = 0, end = 0; first < area.width(); first = ++end) {
                while (end < area.width() && old[end] != current[end])
                    ++end;
                if (end == first)
                    continue;
                m_runs.push_back(
                    {std::int16_t(area.left + first), std::int16_t(row), std::int16_t(end - first)});
                m_values.insert(m_values.end(), old + first, old + end);
            }
        }
    }

    void exchange(Document& document, Raster<T> Layers::* layer)
    {
        auto value = m_values.begin();
        for (const Run run : m_runs) {
            const CellRect cells{run.col, run.row, run.col + run.length, run.row + 1};
            Raster<T>& raster = document.layersIn(cells, std::is_same_v<T, Decimetres>).*layer;
            std::swap_ranges(value, value + run.length, raster.writableFrom({run.col, run.row}));
            value += run.length;
        }
    }

    bool isEmpty() const { return m_runs.empty(); }
    std::size_t bytes() const { return m_runs.capacity() * sizeof(Run) + m_values.capacity() * sizeof(T); }

private:
    struct Run {
        std::int16_t col, row, length;
    };

    std::vector<Run> m_runs;
    std::vector<T> m_values;
};

/// The other side of an edit: only the parts that it changed. Exchanging it with the document undoes the
/// edit, and exchanging again redoes it.
struct Patch {
    LayerPatch<Decimetres> ground;
    LayerPatch<CoverCode> cover;
    LayerPatch<CoverCode> brushwork;
    std::map<StructureId, SharedStructure> structures;
    std::map<ShapeId, SharedShape> shapes;
    std::optional<Catalogue> catalogue;
    std::optional<bool> curvature;
    std::optional<Markers> markers;
    std::optional<MapDetails> details;
    std::map<std::type_index, SharedPart> parts;
    std::shared_ptr<Document> wholeMap; ///< with it, there is nothing else

    void exchange(Document& document);
    /// Forgets the parts that are the same in the document.
    void dropUnchanged(const Document& document);
    bool isEmpty() const;
    /// About how much memory it holds.
    std::size_t bytes() const;
};

} // namespace defilade
