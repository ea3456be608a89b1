#include "core/io/export/Heightmap.h"

#include "core/io/Files.h"
#include "core/io/export/Outlines.h"
#include "core/io/export/Png.h"
#include "core/io/export/StructureFacts.h"
#include "core/terrain/Error.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QtEndian>

#include <tbb/parallel_for.h>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Heightmap)
};

constexpr int fullScale = 65535;
enum Companion { Sidecar, Structures, FirstMask };

MapSize paddedFor(Engine engine, MapSize map)
{
    if (engine == Engine::Any)
        return map;
    const std::vector<int> sides =
        engine == Engine::Unreal  ? std::vector{127, 253, 505, 1009, 2017, 4033, 8129}
        : engine == Engine::Unity ? std::vector{33, 65, 129, 257, 513, 1025, 2049, 4097}
                                  : std::vector{513, 1025, 2049, 4097, 8193};
    const auto side = std::ranges::lower_bound(sides, std::max(map.columns, map.rows));
    if (side == sides.end())
        throw Error(Text::tr("that engine takes at most %1 samples a side, and the map has %2 × %3; crop the "
                             "map, or export it for any engine")
                        .arg(sides.back())
                        .arg(map.columns)
                        .arg(map.rows));
    return {*side, *side};
}

class Encoder {
public:
    Encoder(const Document& map, const HeightmapLayout& layout, HeightFormat format, Progress& progress)
        : m_map(map), m_layout(layout), m_format(format), m_progress(progress)
    {
    }

    QByteArray heights() const
    {
        const auto valueAt = [&](Cell cell) { return m_layout.valueOf(m_map.terrain().groundAt(cell)); };
        if (m_format == HeightFormat::Png)
            return png(PngWriter::Pixels::Grey16, valueAt);
        QByteArray bytes;
        bytes.reserve(qsizetype(m_layout.size().cellCount()) * 2);
        forEachRow(
            isSouthFirst(), [&](Cell cell) { return qToLittleEndian(valueAt(cell)); },
            [&](const auto& row) {
                bytes.append(reinterpret_cast<const char*>(row.data()), qsizetype(row.size()) * 2);
            });
        return bytes;
    }

    QByteArray mask(CoverCode cover) const
    {
        return png(PngWriter::Pixels::Grey8,
                   [&](Cell cell) { return std::uint8_t(m_map.terrain().coverAt(cell) == cover ? 255 : 0); });
    }

    QByteArray structures() const
    {
        QJsonArray list;
        const Terrain& terrain = m_map.terrain();
        for (const StructureId id : terrain.structures().keys()) {
            m_progress.stopIfCancelled();
            const Structure& structure = *terrain.structure(id);
            QJsonArray cells;
            QJsonArray ruined;
            for (const Cell cell : structure.cells)
                (structure.standsAt(cell, terrain.catalogue()) ? cells : ruined)
                    << QJsonArray{cell.col, cell.row};
            QJsonArray polygons;
            for (const Polygon& polygon : outlinesOf(structure.cells)) {
                QJsonArray rings;
                for (const Ring& ring : polygon)
                    rings << positionsOf(ring);
                polygons << rings;
            }
            QJsonObject facts = factsOf(terrain, id);
            facts.insert("cells", cells);
            facts.insert("ruined_cells", ruined);
            facts.insert("outline_m", polygons);
            list << facts;
        }
        return QJsonDocument(QJsonObject{{"axes", axes()}, {"structures", list}})
            .toJson(QJsonDocument::Compact);
    }

    QByteArray sidecar(const QString& path, const QStringList& companions) const
    {
        const auto nameOf = [](const QString& file) { return QFileInfo(file).fileName(); };
        QJsonArray masks;
        for (const CoverType& cover : m_map.catalogue().covers)
            masks << QJsonObject{{"cover", cover.name},
                                 {"height_m", toMetres(cover.height).value},
                                 {"file", nameOf(companions[FirstMask + masks.size()])}};
        QJsonObject facts{
            {"title", m_map.details().title},
            {"credits", QJsonArray::fromStringList(m_map.details().credits)},
            {"heightmap", nameOf(path)},
            {"encoding", m_format == HeightFormat::Png ? "png-16-bit-grey" : "uint16-little-endian"},
            {"columns", m_layout.size().columns},
            {"rows", m_layout.size().rows},
            {"map_columns", m_map.size().columns},
            {"map_rows", m_map.size().rows},
            {"metres_per_sample", cellSize.value},
            {"lowest_m", toMetres(m_layout.lowest()).value},
            {"highest_m", toMetres(m_layout.highest()).value},
            {"metres_per_step", range() / fullScale},
            {"row_order", isSouthFirst() ? "south-to-north" : "north-to-south"},
            {"column_order", "west-to-east"},
            {"map_corner", m_layout.startsInSouth() ? "south-west" : "north-west"},
            {"masks", masks},
            {"mask_row_order", "north-to-south"},
            {"structures", nameOf(companions[Structures])},
            {"engine", engineKeys().at(int(m_layout.engine()))}};
        if (m_layout.engine() != Engine::Any)
            facts.insert("import_settings", importSettings());
        return QJsonDocument(facts).toJson();
    }

private:
    /// A picture always has north up, since Unity turns pictures over as it reads them.
    bool isSouthFirst() const { return m_layout.startsInSouth() && m_format == HeightFormat::Raw; }
    double range() const { return toMetres(m_layout.highest() - m_layout.lowest()).value; }

    QString axes() const
    {
        return m_layout.startsInSouth() ? "metres east and north of the south-west sample"
                                        : "metres east and south of the north-west sample";
    }

    QJsonArray positionsOf(const Ring& ring) const
    {
        const MapPoint origin = centreOf({0, m_layout.startsInSouth() ? m_map.size().rows - 1 : 0});
        QJsonArray positions;
        for (const MapPoint point : ring)
            positions << QJsonArray{point.x - origin.x,
                                    m_layout.startsInSouth() ? origin.y - point.y : point.y - origin.y};
        return positions;
    }

    QJsonObject importSettings() const
    {
        const double lowest = toMetres(m_layout.lowest()).value;
        const double side = (m_layout.size().columns - 1) * cellSize.value;
        // Unreal counts in centimetres, with 32,768 as its zero and 128 steps to a unit of its Z scale.
        const double step = range() / fullScale * 100;
        switch (m_layout.engine()) {
        case Engine::Unity:
            return {{"resolution", m_layout.size().columns},
                    {"terrain_size", QJsonArray{side, range(), side}},
                    {"position_y", lowest}};
        case Engine::Unreal:
            return {{"scale", QJsonArray{cellSize.value * 100, cellSize.value * 100, step * 128}},
                    {"location_z", lowest * 100 + step * 32768}};
        default:
            return {{"vertex_spacing", cellSize.value},
                    {"min_height", lowest},
                    {"max_height", toMetres(m_layout.highest()).value}};
        }
    }

    template <typename ValueAt, typename Take>
    void forEachRow(bool southFirst, const ValueAt& valueAt, const Take& take) const
    {
        const MapSize size = m_layout.size();
        const double share = 1.0 / size.rows / double(m_map.catalogue().covers.size() + 1);
        std::vector<decltype(valueAt(Cell{}))> values(size.columns);
        for (int line = 0; line < size.rows; ++line) {
            const int row = m_layout.cellAt({0, southFirst ? size.rows - 1 - line : line}).row;
            const int columns = m_map.size().columns;
            for (int col = 0; col < columns; ++col)
                values[col] = valueAt(Cell{col, row});
            std::fill(values.begin() + columns, values.end(), values[columns - 1]);
            take(values);
            m_progress.advance(share);
        }
    }

    template <typename ValueAt>
    QByteArray png(PngWriter::Pixels pixels, const ValueAt& valueAt) const
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        PngWriter writer(buffer, {m_layout.size().columns, m_layout.size().rows}, pixels, {});
        forEachRow(false, valueAt, [&](const auto& row) { writer.addRow(row.data()); });
        return buffer.data();
    }

    const Document& m_map;
    const HeightmapLayout& m_layout;
    HeightFormat m_format;
    Progress& m_progress;
};

} // namespace

QStringList engineKeys()
{
    return {"any", "unity", "unreal", "godot"};
}

HeightmapLayout::HeightmapLayout(const Document& map, Engine engine)
    : m_engine(engine),
      m_map(map.size()),
      m_size(paddedFor(engine, m_map)),
      m_lowest(map.terrain().groundAt(Cell{})),
      m_highest(m_lowest)
{
    const Raster<Decimetres>& ground = map.terrain().ground();
    ground.tiling().split(m_map.bounds(), [&](int, CellRect part) {
        for (int row = part.top; row < part.bottom; ++row)
            for (const Decimetres height : std::span(ground.from({part.left, row}), part.width())) {
                m_lowest.value = std::min(m_lowest.value, height.value);
                m_highest.value = std::max(m_highest.value, height.value);
            }
    });
    m_highest = std::max(m_highest, m_lowest + 10_dm); // no engine takes a range of nothing
}

CellRect HeightmapLayout::mapArea() const
{
    const int top = startsInSouth() ? m_size.rows - m_map.rows : 0;
    return {0, top, m_map.columns, top + m_map.rows};
}

std::uint16_t HeightmapLayout::valueOf(Decimetres ground) const
{
    const std::int64_t range = (m_highest - m_lowest).value;
    return std::uint16_t(((ground - m_lowest).value * std::int64_t{fullScale} + range / 2) / range);
}

QStringList companionsOf(const Document& map, const QString& path)
{
    const QFileInfo file(path);
    const QString stem = path.left(path.size() - file.fileName().size()) + file.completeBaseName();
    QStringList paths{stem + ".heightmap.json", stem + ".structures.json"};
    static const QRegularExpression unsafe("[^a-z0-9]+");
    for (const CoverType& cover : map.catalogue().covers)
        paths << stem + ".mask-" + QString::number(paths.size() - FirstMask) + '-' +
                     cover.name.toLower().replace(unsafe, "_").left(40) + ".png";
    return paths;
}

void exportHeightmap(const Document& map, Engine engine, HeightFormat format, const QString& path,
                     Progress& progress)
{
    const HeightmapLayout layout(map, engine);
    const Encoder encoder(map, layout, format, progress);
    QStringList paths = companionsOf(map, path) << path;
    const auto last = int(paths.size() - 1);
    std::vector<QByteArray> files(paths.size());
    tbb::parallel_for(0, last + 1, [&](int index) {
        files[index] = index == Sidecar      ? encoder.sidecar(path, paths)
                       : index == Structures ? encoder.structures()
                       : index == last       ? encoder.heights()
                                             : encoder.mask(CoverCode(index - FirstMask));
    });
    // The heightmap goes first, so that a fault which they all share is told of the file that was asked for.
    std::ranges::reverse(paths);
    std::ranges::reverse(files);
    writeFiles(paths, files);
}

} // namespace defilade
