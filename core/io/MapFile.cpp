#include "core/io/MapFile.h"

#include "core/io/Archive.h"
#include "core/io/CatalogueJson.h"
#include "core/io/Files.h"
#include "core/io/GeoTiff.h"
#include "core/io/Json.h"
#include "core/io/LayerExport.h"
#include "core/io/MapJson.h"
#include "core/io/PartFormat.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>

#include <cstring>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(MapFile)
};

constexpr qint64 mostFileBytes = qint64{2} << 30;
constexpr qint64 mostMemberBytes = qint64{512} << 20;
constexpr auto formatName = "defilade-map";

PartFormats partFormats()
{
    return drawingFormats() + hexFormats() + tacticsFormats();
}

Error notAMap()
{
    return Error(Text::tr("it is not a Defilade map"));
}

void requireArchive(const QByteArray& beginning)
{
    if (!Archive::looksLikeOne(beginning))
        throw notAMap();
}

/// How one kind of layer is stored.
template <typename T>
struct Stored;

template <>
struct Stored<Decimetres> {
    static constexpr Decimetres none{-999'999};
    static TiffBand band() { return {TiffBand::Sample::Int32, none.value, 0.1, true}; }
    static bool isValid(Decimetres ground, const Catalogue&)
    {
        return ground >= limits::lowestGround && ground <= limits::highestGround;
    }
};

template <>
struct Stored<CoverCode> {
    static constexpr CoverCode none = CoverCode::None;
    static TiffBand band() { return {TiffBand::Sample::Byte, int(none)}; }
    static bool isValid(CoverCode cover, const Catalogue& catalogue) { return catalogue.has(cover); }
};

/// Adds the cells in which `layer` differs from `unless`, if there are any.
template <typename T>
void addDifferences(std::vector<ArchiveMember>& members, const char* name, const Document& map,
                    const Raster<T>& layer, const Raster<T>& unless)
{
    if (layer == unless)
        return;
    const auto fill = [&](TiffBlock<void> raw) {
        const auto block = raw.as<T>();
        block.forEachRun([&](Cell first, int length) {
            std::transform(layer.from(first), layer.from(first) + length, unless.from(first),
                           block.from(first),
                           [](T value, T other) { return value == other ? Stored<T>::none : value; });
        });
    };
    members.push_back(
        {name, encodeGeoTiff(map.size(), map.details().georeference, Stored<T>::band(), fill), false});
}

/// A line for each key and for each record of a list, which is a fifth the size of full indentation.
QByteArray readably(const QJsonObject& json)
{
    const auto compact = [](const QJsonValue& value) {
        return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    };
    QByteArrayList entries;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        QByteArrayList items;
        for (const auto& item : entry.value().toArray())
            items << compact(item);
        entries << compact(entry.key()) + ": " +
                       (items.isEmpty() ? compact(entry.value()) : "[\n  " + items.join(",\n  ") + "\n]");
    }
    return "{\n" + entries.join(",\n") + "\n}\n";
}

enum class Member { Whole, Differences };

template <typename T>
void readLayer(const Archive& archive, const char* name, Member kind, const Catalogue& catalogue,
               Raster<T>& layer)
{
    const std::optional<QByteArray> bytes = archive.find(name, mostMemberBytes);

    const auto take = [&](TiffBlock<void> raw) {
        const auto block = raw.as<T>();
        block.forEachRun([&](Cell first, int length) {
            T* values = block.from(first);
            const T* before = layer.from(first);
            unsigned wrong = 0;
            for (int index = 0; index < length; ++index) {
                const bool skipped = kind == Member::Differences && values[index] == Stored<T>::none;
                wrong |= unsigned(!skipped) & unsigned(!Stored<T>::isValid(values[index], catalogue));
                values[index] = skipped ? before[index] : values[index];
            }
            if (wrong != 0)
                throw Error(Text::tr("row %1 holds an impossible value").arg(first.row));
            if (std::memcmp(values, before, length * sizeof(T)) != 0)
                std::copy_n(values, length, layer.writableFrom(first));
        });
    };
    if (bytes)
        concerning(name, [&] { decodeGeoTiff(*bytes, layer.size(), Stored<T>::band().sample, take); });
}

Document unpack(const Archive& archive, const QJsonObject& json, Progress& progress)
{
    const json::Reader field{json};
    MapSize size;
    field("columns", size.columns, json::Whole{limits::smallestSide, limits::largestSide});
    field("rows", size.rows, json::Whole{limits::smallestSide, limits::largestSide});
    const Catalogue catalogue = concerning("catalogue", [&] { return catalogueFromJson(json["catalogue"]); });

    // ZIP doesn't checksum names, and an optional member that went astray must not pass for an absent one.
    QStringList members;
    field("members", members, json::ListOf{json::Words{}});
    for (const QString& name : members << "elevation.tif" << "cover.tif")
        if (!archive.has(name))
            throw Error(Text::tr("%1 is missing").arg(name));

    Layers layers = Layers::flat(size, 0_dm);
    readLayer(archive, "elevation.tif", Member::Whole, catalogue, layers.ground);
    progress.advance(0.5);
    readLayer(archive, "cover.tif", Member::Whole, catalogue, layers.cover);
    progress.advance(0.2);
    readLayer(archive, "under/elevation.tif", Member::Differences, catalogue, layers.ground);
    readLayer(archive, "under/cover.tif", Member::Differences, catalogue, layers.cover);
    readLayer(archive, "brushwork.tif", Member::Differences, catalogue, layers.brushwork);
    progress.advance(0.2);

    Document document(std::move(layers), catalogue);
    readContents(json, document);
    for (const PartFormat& part : partFormats())
        if (json.contains(part.key))
            concerning(part.key, [&] { part.read(json[part.key], archive, document); });
    document.settle();
    return document;
}

} // namespace

QByteArray packMap(const Document& map, Progress& progress)
{
    std::vector<ArchiveMember> members;
    addDifferences(members, "elevation.tif", map, map.terrain().ground(),
                   {map.size(), Stored<Decimetres>::none});
    progress.advance(0.4);
    members.push_back({"cover.tif", encodeLayer(map, Layer::Cover), false});
    members.push_back({"structures.tif", encodeLayer(map, Layer::Structures), false});
    progress.advance(0.2);
    addDifferences(members, "under/elevation.tif", map, map.layers().ground, map.terrain().ground());
    addDifferences(members, "under/cover.tif", map, map.layers().cover, map.terrain().cover());
    addDifferences(members, "brushwork.tif", map, map.layers().brushwork, {map.size(), CoverCode::None});
    progress.advance(0.2);

    QJsonObject json = contentsToJson(map);
    json.insert("format", formatName);
    json.insert("version", mapFormatVersion);
    json.insert("columns", map.size().columns);
    json.insert("rows", map.size().rows);
    json.insert("catalogue", catalogueToJson(map.catalogue()));
    for (const PartFormat& part : partFormats())
        if (const QJsonValue value = part.write(map, members); !value.isNull())
            json.insert(part.key, value);
    QJsonArray names;
    for (const ArchiveMember& member : members)
        names.append(member.name);
    json.insert("members", names);
    members.insert(members.begin(), {"map.json", readably(json)});
    if (members.front().bytes.size() > mostMemberBytes) // it could not be opened again
        throw Error(Text::tr("its structures and shapes take more than the limit of %1 MB")
                        .arg(mostMemberBytes >> 20));
    progress.advance(0.1);
    return packArchive(members);
}

OpenedMap unpackMap(const QByteArray& bytes, Progress& progress)
{
    const QString damaged = Text::tr("the map is damaged");
    requireArchive(bytes);
    const Archive archive = concerning(damaged, [&] { return Archive(bytes); });
    const QJsonObject json = concerning(damaged, [&] {
        const std::optional<QByteArray> text = archive.find("map.json", mostMemberBytes);
        return text ? concerning("map.json", [&] { return json::parse(*text); }) : QJsonObject();
    });
    if (json["format"] != formatName)
        throw notAMap();
    int version = 0;
    concerning(damaged, [&] { json::Reader{json}("version", version, json::Whole{1}); });
    if (version > mapFormatVersion)
        throw Error(Text::tr("it was saved by a newer Defilade, in format %1; this one reads up to format "
                             "%2. Update Defilade to open it")
                        .arg(version)
                        .arg(mapFormatVersion));
    return {concerning(damaged, [&] { return unpack(archive, json, progress); }), version};
}

OpenedMap openMap(const QString& path, Progress* progress)
{
    Progress unwatched;
    return concerning(path, [&] {
        requireArchive(beginningOf(path));
        return unpackMap(readFile(path, mostFileBytes), progress ? *progress : unwatched);
    });
}

void saveMap(const Document& document, const QString& path, Progress* progress)
{
    Progress unwatched;
    concerning(path, [&] {
        // On a command line, a slip can put an input's name where the map's belongs.
        if (const QFileInfo old(path); old.isFile() && old.size() > 0 &&
                                       !path.endsWith(".defilade", Qt::CaseInsensitive) &&
                                       !(Archive::looksLikeOne(beginningOf(path)) &&
                                         Archive(readFile(path, mostFileBytes)).has("map.json")))
            throw Error(Text::tr("it is another kind of file, and would be lost; name the map .defilade"));
        writeFile(path, packMap(document, progress ? *progress : unwatched));
    });
}

void saveMapKeepingPrevious(const Document& document, const QString& path, Progress& progress)
{
    const auto keepPrevious = [&] {
        writeFile(previousVersionOf(path), [&](QIODevice& copy) {
            static_cast<QFileDevice&>(copy).setPermissions(QFile::permissions(path) | QFile::WriteOwner);
            copy.write(readFile(path, mostFileBytes));
        });
    };
    concerning(path, [&] {
        const QByteArray bytes = packMap(document, progress);
        writeFile(path, [&](QIODevice& file) {
            // Only once the new map is known to fit, and before it takes the old one's place.
            if (file.write(bytes) == bytes.size() && static_cast<QFileDevice&>(file).flush() &&
                QFileInfo(path).size() > 0)
                concerning(Text::tr("its previous version can't be kept"), keepPrevious);
        });
    });
}

QString previousVersionOf(const QString& path)
{
    return path + '~';
}

} // namespace defilade
