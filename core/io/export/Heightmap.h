#pragma once

#include "core/document/Document.h"
#include "core/terrain/Progress.h"

namespace defilade {

enum class Engine { Any, Unity, Unreal, Godot };
enum class HeightFormat { Png, Raw };

/// As they are typed, in the order of `Engine`.
QStringList engineKeys();

/// How a map's ground goes into 16 bits: a sample at each cell's centre, and then copies of the edge up to a
/// size that the engine takes.
class HeightmapLayout {
public:
    /// Throws if the map is larger than any size that the engine takes.
    HeightmapLayout(const Document& map, Engine engine);

    Engine engine() const { return m_engine; }
    MapSize size() const { return m_size; }
    /// What 0 and 65,535 stand for.
    Decimetres lowest() const { return m_lowest; }
    Decimetres highest() const { return m_highest; }
    /// Unity counts northward from the south-west corner, so there the padding is to the north.
    bool startsInSouth() const { return m_engine == Engine::Unity; }

    /// The samples that are the map's own, with north up.
    CellRect mapArea() const;
    Cell cellAt(Cell sample) const { return m_map.clamped(sample - Cell{0, mapArea().top}); }
    std::uint16_t valueOf(Decimetres ground) const;

private:
    Engine m_engine;
    MapSize m_map;
    MapSize m_size;
    Decimetres m_lowest;
    Decimetres m_highest;
};

/// The files that go beside a heightmap at `path`: the sidecar, the structures, then a mask for each cover.
QStringList companionsOf(const Document& map, const QString& path);

/// Writes the heightmap and its companions. Nothing is written until all are ready.
void exportHeightmap(const Document& map, Engine engine, HeightFormat format, const QString& path,
                     Progress& progress);

} // namespace defilade
