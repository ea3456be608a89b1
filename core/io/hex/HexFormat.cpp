#include "core/io/Json.h"
#include "core/io/PartFormat.h"
#include "core/io/hex/BoardSettings.h"

namespace defilade {
namespace {

using namespace json;

/// By its place on the grid, since an override outlasts any change of numbering.
struct Place {
    static QJsonValue write(Hex hex) { return QJsonArray{hex.col, hex.row}; }

    static void read(const QJsonValue& json, Hex& hex)
    {
        const QJsonArray pair = asList(json, 2);
        hex = {asWhole(pair[0], -1'000'000, 1'000'000), asWhole(pair[1], -1'000'000, 1'000'000)};
    }
};

struct Steepness {
    static Choice choice() { return {{"extreme-down", "down", "none", "up", "extreme-up"}}; }
    static QJsonValue write(Slope slope) { return choice().write(int(slope) + 2); }
    static void read(const QJsonValue& json, Slope& slope)
    {
        slope = Slope(asChoice(json, choice().names) - 2);
    }
};

constexpr Record hexForm{[](auto& field, auto& entry) {
    field("at", entry.first, Place{});
    field.optional("level", entry.second.level,
                   Maybe{Whole{-HexFace::greatestLevel, HexFace::greatestLevel}});
    field.optional("terrain", entry.second.terrain, Maybe{Choice{hexTerrainKeys()}});
    field.optional("storeys", entry.second.storeys, Maybe{Whole{1, HexFace::mostStoreys}});
    field.optional("depression", entry.second.isDepression, Maybe{Flag{}});
}};

constexpr Record hexsideForm{[](auto& field, auto& entry) {
    field("at", entry.first.hex, Place{});
    field("side", entry.first.side, Whole{0, 2});
    field.optional("barrier", entry.second.barrier, Maybe{Choice{{"none", "wall", "hedge"}}});
    field.optional("road", entry.second.isRoad, Maybe{Flag{}});
    field.optional("channel", entry.second.isChannel, Maybe{Flag{}});
    field.optional("slope", entry.second.slope, Maybe{Steepness{}});
}};

template <typename Form>
struct Entries {
    Form form;

    QJsonValue write(const auto& entries) const { return ListOf{form}.write(entries.toStdMap()); }

    template <typename Key, typename Value>
    void read(const QJsonValue& json, QMap<Key, Value>& entries) const
    {
        std::vector<std::pair<Key, Value>> list;
        ListOf{form}.read(json, list);
        entries = QMap(std::map<Key, Value>(list.begin(), list.end()));
    }
};
template <typename Form>
Entries(Form) -> Entries<Form>;

constexpr Record endForm{[](auto& field, auto& end) {
    field("at", end.hex, Place{});
    field.optional("floor", end.floor, Whole{-1, HexFace::mostStoreys - 1});
}};

constexpr Record lineForm{[](auto& field, auto& line) {
    field("from", line.from, endForm);
    field("to", line.to, endForm);
}};

void listContents(auto& field, auto& board)
{
    field.optional("hex_overrides", board.hexes, Entries{hexForm});
    field.optional("hexside_overrides", board.hexsides, Entries{hexsideForm});
    field.optional("line", board.line, Maybe{lineForm});
}

QJsonValue writeBoard(const Document& map, std::vector<ArchiveMember>&)
{
    const auto* board = map.part<HexBoard>();
    if (!board)
        return {};
    Writer writer{settingsToJson(*board)};
    listContents(writer, *board);
    return writer.object;
}

void readBoard(const QJsonValue& json, const Archive&, Document& map)
{
    HexBoard board;
    readSettings(json, board);
    const Reader reader{asRecord(json)};
    listContents(reader, board);
    map.setPart(std::move(board));
}

} // namespace

PartFormats hexFormats()
{
    return {{"hex_board", writeBoard, readBoard}};
}

} // namespace defilade
