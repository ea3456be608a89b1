#include "tests/fuzz/Readers.h"

#include "core/document/Readings.h"
#include "core/document/Reframing.h"
#include "core/edit/MapEdits.h"
#include "core/hex/HexReading.h"
#include "core/io/Archive.h"
#include "core/io/Json.h"
#include "core/io/MapFile.h"
#include "core/io/SightPairs.h"
#include "core/io/Tuning.h"
#include "core/io/Typed.h"
#include "core/io/bake/BakeRules.h"
#include "core/io/drawing/CatalogueFile.h"
#include "core/io/drawing/HeightmapFile.h"
#include "core/io/drawing/Pictures.h"
#include "core/io/hex/BoardFile.h"
#include "core/io/tactics/CheckTable.h"
#include "core/tactics/RoutePlan.h"
#include "core/terrain/Limits.h"
#include "tests/support/GoodFiles.h"
#include "tests/support/TestFiles.h"
#include "widgets/cartography/MapStyle.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace defilade::test {
namespace {

/// Work on more than this is slow by right, and would pass for a hang.
constexpr std::size_t mostCells = 100 * 100;

const QDir& folder()
{
    static const QTemporaryDir temporary;
    static const QDir filled = [] {
        writeGoodFiles(temporary.path());
        return QDir(temporary.path());
    }();
    return filled;
}

QByteArray good(const QString& name)
{
    return contentsOf(folder().filePath(name));
}

QString fileOf(const QByteArray& bytes, const QString& suffix)
{
    QString path = folder().filePath("input." + suffix);
    writeBytes(path, bytes);
    return path;
}

const Document& goodMap()
{
    static const Document map = mapWithEverything();
    return map;
}

/// Goes on after a refusal.
void attempt(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a refusal is no fault
    }
}

/// What has been accepted must never be refused once it is written again.
void mustSucceed(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
}

void use(const LooseBoard& board)
{
    const std::vector<Hex> hexes = board.map.hexes();
    if (hexes.empty())
        return;
    for (const HexRuleSet& rules : hexRuleSets())
        readHexLine(board.map, {{hexes.front()}, {hexes.back()}}, rules, board.settings.options);
}

void use(const Document& map)
{
    if (map.size().cellCount() > mostCells)
        return;
    for (const auto& [id, line] : map.markers().lines)
        verdictOf(readLine(map.terrain(), line), map.terrain());
    Judge(map, SightIndex(map.terrain())).verdictsOn(SavedChecks::of(map));
    attempt([&] { plannedRoute(map); });
    use(LooseBoard::of(map, boardOf(map)));
    static const MapStyle style({3});
    style.draw(map, {0, 0, 64, 56});
    mustSucceed([&] {
        Progress progress;
        unpackMap(packMap(reframed(map, Reframe::turning(map.size(), 1, true), progress), progress),
                  progress);
    });
}

void readMap(const QByteArray& bytes)
{
    Progress progress;
    use(unpackMap(bytes, progress).document);
}

/// The input is one member of a map that is otherwise good, and is given its right checksum.
FuzzedReader memberReader(const QString& fuzzed)
{
    const Archive archive(good("map.defilade"));
    const auto member = [&](const QString& name) { return *archive.find(name, 1 << 20); };
    std::vector<ArchiveMember> others;
    const QJsonArray names = json::parse(member("map.json")).value("members").toArray() + "map.json";
    for (const auto& name : names)
        if (name != fuzzed)
            others.push_back({name.toString(), member(name.toString()), false});
    const auto read = [others, fuzzed](const QByteArray& bytes) {
        std::vector<ArchiveMember> members = others;
        members.push_back({fuzzed, bytes, false});
        readMap(packArchive(members));
    };
    return {read, {member(fuzzed)}};
}

FuzzedReader mapJsonReader()
{
    FuzzedReader reader = memberReader("map.json");
    QJsonObject piece = json::parse(reader.seeds.first());
    piece["stencil"] = QJsonArray{QJsonObject{{"left", 1}, {"top", 1}, {"right", 9}, {"bottom", 2}}};
    reader.seeds << QJsonDocument(piece).toJson(QJsonDocument::Compact);
    return reader;
}

void readBoard(const QByteArray& bytes)
{
    const LooseBoard board = boardFromJson(json::parse(bytes));
    if (board.map.hexes().size() > mostCells / 10)
        return;
    use(board);
    mustSucceed([&] { boardFromJson(json::parse(boardToJson(board))); });
    attempt([&] { board.laidOver(goodMap()); });
    if (board.settings.layout.width <= 50_m && (!board.size || board.size->cellCount() <= mostCells))
        use(board.asMap());
}

void readCatalogue(const QByteArray& bytes)
{
    Document map = goodMap();
    map.setCatalogue(merged(map.catalogue(), importCatalogue(fileOf(bytes, "json"))));
    map.settle();
    use(map);
}

void readRules(const QByteArray& bytes)
{
    const BakeRules rules = BakeRules::named(fileOf(bytes, "json"));
    mustSucceed([&] {
        const QString path = folder().filePath("again.json");
        rules.save(path);
        BakeRules::named(path);
        exportCatalogue(rules.extend(Catalogue::standard()), path);
        importCatalogue(path);
    });
}

void readChecks(const QByteArray& bytes)
{
    Document map = goodMap();
    SavedChecks saved;
    saved.merge(readCheckTable(fileOf(bytes, "csv"), map));
    map.setPart(saved);
    const QString table = checkTableOf(map, Judge(map, SightIndex(map.terrain())).verdictsOn(saved.checks));
    mustSucceed([&] { readCheckTable(fileOf(table.toUtf8(), "csv"), map); });
}

void readTyped(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    attempt([&] { parseWhole(text); });
    attempt([&] { parseFlag(text); });
    attempt([&] { parseHeight(text); });
    attempt([&] { parseSize(text); });
    attempt([&] { parsePlace(text, {300, 300}); });
    attempt([&] { toText(parseLatLon(text)); });
    attempt([&] {
        const HexNumbering numbering = HexNumbering::likeName(text);
        numbering.nameOf(numbering.hexNamed(text));
    });
}

void readSetting(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    Document map = goodMap();
    tune(map, text.section('=', 0, 0), text.section('=', 1));
    use(map);
}

void readRaw(const QByteArray& bytes)
{
    Progress progress;
    HeightmapFile(fileOf(bytes, "raw")).ground({9, 7}, limits::lowestGround, limits::highestGround, progress);
}

} // namespace

const QMap<QString, FuzzedReader>& fuzzedReaders()
{
    static const QMap<QString, FuzzedReader> readers{
        {"map", {readMap, {good("map.defilade"), contentsOf(fixture("format-1.defilade"))}}},
        {"map-json", mapJsonReader()},
        {"map-raster", memberReader("elevation.tif")},
        {"board",
         {readBoard,
          {good("board.json"),
           R"({"hexes":[{"hex":"B2","level":1,"terrain":"building","storeys":2},{"hex":"C3","depression":true}],)"
           R"("hexsides":[{"between":["B2","B3"],"type":"slope","up":"B2"}],"from":{"hex":"A1"},"to":{"hex":"D4"}})",
           R"({"default_level":2,"hexes":[{"hex":"A1.02","level":3},{"hex":"A3.04","terrain":"woods"}]})",
           R"({"rules":"asl","hexes":[{"hex":"0101","level":-1},{"hex":"0304","level":2}]})"}}},
        {"catalogue", {readCatalogue, {good("catalogue.json")}}},
        {"bake-rules", {readRules, {good("rules.json")}}},
        {"checks",
         {readChecks,
          {good("lines.csv"),
           "Title\r\nMust;From col;From row;Eye;To col;To row;Target;From area;To area;Share;Rules\r\n"
           "hull-down;;;1,5;9;9;tank;\"1,1:3,2\";;60%;\r\nno;1;2;;;;infantry;;4,4 to 6,9;0,5;asl\r\n"}}},
        {"pairs",
         {[](const QByteArray& bytes) {
              answerSightPairs(goodMap().terrain(), fileOf(bytes, "csv"), 20_dm, 20_dm);
          },
          {good("lines.csv"),
           "\xef\xbb\xbf;from_col;from_row;eye (m);to_col;to_row;target;visible\n;1;2;1,5;20;9;;0\n"}}},
        {"typed",
         {readTyped,
          {"35°53'17\"N 14°22.7′E", "-33,5; 18,25", "3km x 2000", "12,40:20,45; 3,3", "1,5 m", "AA10",
           "A5.26", "0101"}}},
        {"setting",
         {readSetting,
          {"cover.grove.height=8", "curvature=on", "hex.layout.width=50", "hex.numbering.column=3",
           "contour_interval=2", "unit.tank.vehicle.speed_kmh=30"}}},
        {"heightmap", {readRaw, {good("heights.raw"), QByteArray(8, '\xff')}}},
    };
    return readers;
}

} // namespace defilade::test
