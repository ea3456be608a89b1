#include "core/io/hex/BoardFile.h"

#include "core/io/Files.h"
#include "core/io/Json.h"
#include "core/io/hex/BoardSettings.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>

#include <set>

namespace defilade {
namespace {

using namespace json;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)
};

constexpr qint64 mostBytes = qint64{256} << 20;
constexpr Whole levelForm{-HexFace::greatestLevel, HexFace::greatestLevel};

enum class SideType { Wall, Hedge, Road, Channel, Slope, ExtremeSlope };

QStringList sideTypeKeys()
{
    return {"wall", "hedge", "road", "channel", "slope", "extreme-slope"};
}

/// `visit(entry)` for each object of the list under `key`, if there is one.
template <typename Visit>
void forEachEntry(const QJsonObject& json, const char* key, const Visit& visit)
{
    if (!json.contains(QLatin1String(key)))
        return;
    concerning(key, [&] {
        int number = 0;
        for (const auto& entry : asList(json[QLatin1String(key)]))
            concerning(QStringLiteral("#%1").arg(++number), [&] { visit(asRecord(entry)); });
    });
}

QString nameIn(const QJsonObject& entry, const char* key = "hex")
{
    return concerning(key, [&] { return asText(entry[QLatin1String(key)]); });
}

std::array<QString, 2> namesBetween(const QJsonObject& entry)
{
    return concerning("between", [&] {
        const QJsonArray pair = asList(entry["between"], 2);
        return std::array{asText(pair[0]), asText(pair[1])};
    });
}

/// `visit(name)` for every hex that the file names.
template <typename Visit>
void forEachName(const QJsonObject& json, const Visit& visit)
{
    forEachEntry(json, "hexes", [&](const QJsonObject& entry) { visit(nameIn(entry)); });
    forEachEntry(json, "hexsides",
                 [&](const QJsonObject& entry) { std::ranges::for_each(namesBetween(entry), visit); });
    for (const char* key : {"from", "to"})
        if (json.contains(QLatin1String(key)))
            concerning(key, [&] { visit(nameIn(asRecord(json[QLatin1String(key)]))); });
}

HexBoard settingsFrom(const QJsonObject& json, const QStringList& alsoNamed)
{
    std::optional<HexNumbering> numbering;
    forEachName(json, [&](const QString& name) {
        if (!numbering)
            numbering = HexNumbering::likeName(name);
    });
    if (!numbering && !alsoNamed.isEmpty() && !json.contains("numbering"))
        numbering = HexNumbering::likeName(alsoNamed.first());

    HexBoard board;
    if (numbering && numbering->style != HexNumbering::Style::Lettered)
        board.rules = "tcs-graded";
    readSettings(json, board);
    board = HexBoard::preset(hexRuleSet(board.rules).preset, Document(Layers::flat({2, 2}, 0_dm)).terrain());
    board.layout.origin = {};
    board.numbering = numbering.value_or(HexNumbering());
    readSettings(json, board);
    return board;
}

/// Open ground as far as the names reach.
HexMap unboundedGround(const QJsonObject& json, const QStringList& alsoNamed, const HexNumbering& numbering,
                       HexFace open)
{
    HexRect bounds;
    const auto reach = [&](const QString& name) {
        bounds = bounds.united(HexRect::of(numbering.hexNamed(name)));
        if (std::max(bounds.width(), bounds.height()) > mostHexesAcross)
            throw Error(Text::tr("hex %1 would make the board more than %2 hexes across")
                            .arg(name)
                            .arg(mostHexesAcross));
    };
    forEachName(json, reach);
    std::ranges::for_each(alsoNamed, reach);
    if (bounds.isEmpty())
        throw Error(Text::tr("it names no hexes, and has no size"));
    HexMap map(bounds, numbering);
    bounds.grown(1).forEach([&](Hex hex) { map.set(hex, open); });
    return map;
}

HexMap boundedGround(const HexBoard& board, MapSize size, HexFace open)
{
    const HexExtent extent(board, size);
    HexMap map(extent.bounds(), board.numbering);
    extent.bounds().forEach([&](Hex hex) {
        if (extent.has(hex))
            map.set(hex, open);
    });
    return map;
}

void readHex(const QJsonObject& entry, HexMap& map, std::set<Hex>& seen)
{
    const QString name = nameIn(entry);
    const Hex hex = map.hexNamed(name);
    if (!seen.insert(hex).second)
        throw Error(Text::tr("hex %1 is listed twice").arg(name));
    concerning(name, [&] {
        const Reader field{entry};
        HexOverride said;
        field.optional("level", said.level, Maybe{levelForm});
        field.optional("terrain", said.terrain, Maybe{Choice{hexTerrainKeys()}});
        if (said.terrain == HexKind::Building)
            field.optional("storeys", said.storeys, Maybe{Whole{1, HexFace::mostStoreys}});
        field.optional("depression", said.isDepression, Maybe{Flag{}});
        map.set(hex, said.over(map[hex]));
    });
}

void readHexside(const QJsonObject& entry, HexMap& map)
{
    const std::array<QString, 2> names = namesBetween(entry);
    const Hex hex = map.hexNamed(names[0]);
    const HexEdge edge{hex, sideTowards(hex, map.hexNamed(names[1]))};
    if (edge.side < 0)
        throw Error(Text::tr("hexes %1 and %2 don't touch").arg(names[0], names[1]));
    concerning(names[0] + '/' + names[1], [&] {
        const Reader field{entry};
        SideType type{};
        field("type", type, Choice{sideTypeKeys()});
        Hexside side = map[edge];
        if (type >= SideType::Slope) {
            const Hex upper = map.numbering().hexNamed(nameIn(entry, "up"));
            if (upper != hex && upper != edge.beyond())
                throw Error(Text::tr("“up” must be one of its two hexes, not %1").arg(nameIn(entry, "up")));
            bool isExtreme = false;
            field.optional("extreme", isExtreme, Flag{});
            const Slope up = isExtreme || type == SideType::ExtremeSlope ? Slope::ExtremeUp : Slope::Up;
            side.slope = upper == hex ? reversed(up) : up;
        }
        if (type <= SideType::Hedge)
            side.barrier = type == SideType::Wall ? Barrier::Wall : Barrier::Hedge;
        side.isRoad |= type == SideType::Road;
        side.isChannel |= type == SideType::Channel;
        map.set(edge, side);
    });
}

HexEnd endFrom(const QJsonObject& json, const char* key, const HexMap& map)
{
    return concerning(key, [&] {
        const Reader field{asRecord(json[QLatin1String(key)])};
        HexEnd end{map.hexNamed(nameIn(field.object))};
        field.optional("floor", end.floor, Whole{-1, HexFace::mostStoreys - 1});
        return map.checked(end);
    });
}

QJsonObject entryOf(const HexMap& map, Hex hex)
{
    const HexFace face = map[hex];
    Writer field{
        {{"hex", map.nameOf(hex)}, {"level", face.level}, {"terrain", hexKindKeys()[int(face.terrain)]}}};
    field.optional("storeys", face.storeys, Whole{});
    field.optional("depression", face.isDepression, Flag{});
    return field.object;
}

QList<QJsonObject> entriesOf(const HexMap& map, HexEdge edge)
{
    QList<QJsonObject> entries;
    const auto addIf = [&](bool isThere, SideType type) {
        if (isThere)
            entries << QJsonObject{{"between", QJsonArray{map.nameOf(edge.hex), map.nameOf(edge.beyond())}},
                                   {"type", sideTypeKeys()[int(type)]}};
    };
    const Hexside side = map[edge];
    addIf(side.barrier == Barrier::Wall, SideType::Wall);
    addIf(side.barrier == Barrier::Hedge, SideType::Hedge);
    addIf(side.isRoad, SideType::Road);
    addIf(side.isChannel, SideType::Channel);
    addIf(side.slope != Slope::None, SideType::Slope);
    if (side.slope != Slope::None)
        entries.last()["up"] = map.nameOf(side.slope > Slope::None ? edge.beyond() : edge.hex);
    if (std::abs(int(side.slope)) == int(Slope::ExtremeUp))
        entries.last()["extreme"] = true;
    return entries;
}

} // namespace

LooseBoard boardFromJson(const QJsonObject& json, const QStringList& alsoNamed)
{
    if (!json.contains("hexes") && !json.contains("hexsides") && !json.contains("default_level"))
        throw Error(Text::tr("it is not a hex board, which has “hexes”, “hexsides” or “default_level”"));
    const Reader field{json};
    LooseBoard board{.settings = settingsFrom(json, alsoNamed)};
    field.optional("title", board.title, Words{});
    field.optional("default_level", board.usualLevel, levelForm);
    if (json.contains("size"))
        board.size = concerning("size", [&] {
            const QJsonArray metres = asList(json["size"], 2);
            return checkedSize({asNumber(metres[0])}, {asNumber(metres[1])});
        });
    const HexFace open{std::int16_t(board.usualLevel)};
    board.map = board.size ? boundedGround(board.settings, *board.size, open)
                           : unboundedGround(json, alsoNamed, board.settings.numbering, open);
    std::set<Hex> seen;
    forEachEntry(json, "hexes", [&](const QJsonObject& entry) { readHex(entry, board.map, seen); });
    forEachEntry(json, "hexsides", [&](const QJsonObject& entry) { readHexside(entry, board.map); });
    if (json.contains("from") || json.contains("to"))
        board.settings.line = HexLine{endFrom(json, "from", board.map), endFrom(json, "to", board.map)};
    return board;
}

QByteArray boardToJson(const LooseBoard& board)
{
    const HexMap& map = board.map;
    QJsonObject head = settingsToJson(board.settings);
    head.remove("shown");
    head.remove("game_board");
    head.insert("title", board.title);
    head.insert("default_level", board.usualLevel);
    if (board.size)
        head.insert("size", QJsonArray{board.size->width().value, board.size->height().value});
    if (const auto& line = board.settings.line; line && map.has(line->from.hex) && map.has(line->to.hex))
        for (const auto& [key, end] : {std::pair("from", line->from), std::pair("to", line->to)})
            head.insert(QLatin1String(key),
                        QJsonObject{{"hex", map.nameOf(end.hex)}, {"floor", map.clamped(end).floor}});

    QByteArrayList hexes;
    QByteArrayList hexsides;
    const auto lineOf = [](const QJsonObject& entry) {
        return "\n        " + QJsonDocument(entry).toJson(QJsonDocument::Compact);
    };
    const std::vector<Hex> all = map.hexes();
    for (const Hex hex : all) {
        const bool givesExtent = !board.size && (hex == all.front() || hex == all.back());
        if (givesExtent || HexFace(map[hex]) != HexFace{std::int16_t(board.usualLevel)})
            hexes << lineOf(entryOf(map, hex));
        for (int side = 0; side < 3; ++side)
            for (const QJsonObject& entry : entriesOf(map, {hex, side}))
                hexsides << lineOf(entry);
    }
    const QByteArray opening = QJsonDocument(head).toJson().trimmed().chopped(1).trimmed();
    return opening + ",\n    \"hexes\": [" + hexes.join(',') + "\n    ],\n    \"hexsides\": [" +
           hexsides.join(',') + "\n    ]\n}\n";
}

LooseBoard openBoard(const QString& path, const QStringList& alsoNamed)
{
    return concerning(path, [&] { return boardFromJson(parse(readFile(path, mostBytes)), alsoNamed); });
}

void saveBoard(const LooseBoard& board, const QString& path)
{
    concerning(path, [&] { writeFile(path, boardToJson(board)); });
}

bool isBoardFile(const QString& path)
{
    QFile file(path);
    return path.endsWith(".json", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(64).trimmed().startsWith('{'));
}

} // namespace defilade
