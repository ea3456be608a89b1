#include "core/edit/Toolbox.h"
#include "core/edit/hex/HexTools.h"
#include "core/edit/hex/LiveBoard.h"
#include "core/io/MapFile.h"
#include "core/io/Tuning.h"
#include "core/io/bake/BakeRules.h"
#include "core/io/hex/BoardFile.h"
#include "core/sample/SampleMap.h"
#include "core/terrain/Footprint.h"
#include "tests/support/TestBoards.h"
#include "tests/support/TestFiles.h"
#include "widgets/cartography/HexStyle.h"

#include <QJsonDocument>
#include <QPainter>
#include <QTemporaryDir>

using namespace defilade;
using namespace defilade::test;

namespace {

/// 400 m square and flat, under an ASL board, with the hex tools to hand.
struct Table {
    Session session{Document(Layers::flat({40, 40}, 0_dm))};
    LiveBoard live{session, nullptr};
    Toolbox toolbox{session};
    HexBrush brush;

    Table()
    {
        Tools tools;
        tools.push_back(hexPaintTool(live, [this] { return brush; }));
        toolbox.addGroup({}, std::move(tools));
        toolbox.choose(hexPaintToolId);
        live.alter("Board", [](HexBoard&) {}, HexPreset::Asl);
    }

    const HexMap& map() const { return live.survey()->map(); }
    const HexFrame& frame() const { return live.survey()->frame(); }
    Hex hex(const char* name) const { return map().hexNamed(name); }
    const HexTile& operator[](const char* name) const { return map()[hex(name)]; }
    Hexside side(const char* from, const char* to) const
    {
        return map()[HexEdge{hex(from), sideTowards(hex(from), hex(to))}];
    }
    MapPoint centre(const char* name) const { return frame().centreOf(hex(name)); }

    template <typename Work>
    void inCellsOf(const char* name, const Work& work)
    {
        session.apply("Edit", [&, where = hex(name)](Edit& edit) {
            frame().cellsRound(where).forEach([&](Cell cell) {
                if (frame().hexAt(centreOf(cell)) == where)
                    work(edit, cell);
            });
        });
    }

    void stroke(const std::vector<MapPoint>& points, Qt::KeyboardModifiers modifiers = {})
    {
        toolbox.press({points.front(), modifiers});
        for (const MapPoint point : points)
            toolbox.move({point, modifiers});
        toolbox.release();
    }
};

const Document& sample()
{
    static const Document map = sampleMap();
    return map;
}

HexMap hexesOf(const Document& map)
{
    return HexSurvey(map.terrain(), *map.part<HexBoard>()).map();
}

bool holdTheSame(const HexMap& a, const HexMap& b)
{
    return a.hexes() == b.hexes() &&
           std::ranges::all_of(a.hexes(), [&](Hex hex) { return a[hex] == b[hex]; });
}

Document overriddenSample()
{
    Document map = sample();
    HexBoard board = *map.part<HexBoard>();
    board.paint(Hex{3, 4}, {7, HexKind::Building, 3, true});
    board.paint(HexEdge{{3, 4}, 4}, {Barrier::Hedge, true, false, Slope::ExtremeDown});
    board.line = HexLine{{{3, 4}, 2}, {{9, 9}}};
    board.options = {false, true, 2, SlopeRule::Relaxed};
    map.setPart(board);
    map.settle();
    return map;
}

} // namespace

class HexBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAslPresetLaysAStandardBoard()
    {
        const Document map(Layers::flat({111, 40}, 1234_dm));
        const HexMap hexes = HexSurvey(map.terrain(), HexBoard::preset(HexPreset::Asl, map.terrain())).map();
        QCOMPARE(hexes.hexes().size(), std::size_t{17 * 10 + 16 * 11});
        QCOMPARE(hexes.nameOf(hexes.hexes().front()), "A1");
        QCOMPARE(hexes.nameOf(hexes.hexes().back()), "GG10");
        QCOMPARE(hexes[hexes.hexNamed("B0")].level, 0);
        VERIFY_CONTAINS(errorFrom([&] { hexes.hexNamed("A0"); }),
                        "hex A0 is not on the board, which runs from A1 to GG10");
    }

    void levelsTerrainAndSlopesFollowTheRaster()
    {
        Table table;
        table.inCellsOf("C3", [](Edit& edit, Cell cell) { edit.setGround(cell, 210_dm); });
        table.inCellsOf("G3", [](Edit& edit, Cell cell) { edit.setGround(cell, 70_dm); });
        table.inCellsOf("E5",
                        [](Edit& edit, Cell cell) { edit.paint(CellRect::of(cell), CoverCode::Grove); });
        QCOMPARE(table["C3"].level, 2);
        QCOMPARE(table.side("C4", "C3").slope, Slope::ExtremeUp);
        QCOMPARE(table["G3"].level, 0);
        QCOMPARE(table.side("G3", "G4").slope, Slope::Down);
        QCOMPARE(table["E5"].terrain, HexKind::Woods);
        QCOMPARE(table["E6"].terrain, HexKind::Open);

        table.session.apply("Mapping", [](Edit& edit) {
            Catalogue catalogue = edit.document().catalogue();
            catalogue[CoverCode::Grove].hex = HexKind::Orchard;
            edit.setCatalogue(catalogue);
        });
        QCOMPARE(table["E5"].terrain, HexKind::Orchard);
        table.live.alter("Threshold", [](HexBoard& board) { board.thresholds.slopeGrade = 0.2; });
        QCOMPARE(table.side("G3", "G4").slope, Slope::None);
    }

    void aBakedLakeIsWaterAndABakedOrchardIsNotWoods()
    {
        const Catalogue baked = BakeRules::detailed().extend(Catalogue::standard());
        for (const auto& [name, kind] : {std::pair{"water", HexKind::Water},
                                         {"orchard", HexKind::Orchard},
                                         {"vineyard", HexKind::Brush},
                                         {"hedge", HexKind::Hedge},
                                         {"wood", HexKind::Woods}})
            QCOMPARE(hexKindOf(baked[baked.coverNamed(name)]), kind);
    }

    void aBuildingHasStoreysAndItsRuinIsRubble()
    {
        Table table;
        const Cell cell = cellAt(table.centre("E5"));
        Structure house{StructureCode::Stone, {cell + Cell{0, -1}, cell + Cell{-1, 0}, cell}, {}, 105_dm};
        StructureId id{};
        table.session.apply("Build", [&](Edit& edit) { id = edit.add(house); });
        QCOMPARE(HexFace(table["E5"]), (HexFace{0, HexKind::Building, 3}));
        house.hits = 100;
        table.session.apply("Shell", [&](Edit& edit) { edit.replace(id, house); });
        QCOMPARE(table["E5"].terrain, HexKind::Rubble);
    }

    void roadsAndWadisMakeHexsides()
    {
        Table table;
        table.session.apply("Draw", [&](Edit& edit) {
            edit.paint(CellRect::spanning(cellAt(table.centre("C2")), cellAt(table.centre("C6"))),
                       CoverCode::Road);
            edit.paint(
                CellRect::spanning(cellAt(table.centre("G2")), cellAt(table.centre("G6")) + Cell{1, 0}),
                CoverCode::Wadi);
        });
        QVERIFY(table.side("C3", "C4").isRoad && !table.side("C3", "D3").isRoad);
        QVERIFY(table["G4"].isDepression && table.side("G3", "G4").isChannel);
        QVERIFY(!table.side("G4", "F4").isChannel);
    }

    void anUnbrokenWallBecomesAnUnbrokenChainOfHexsides()
    {
        Dice dice(5);
        for (int round = 0; round < 12; ++round) {
            Table table;
            Structure wall{StructureCode::Wall,
                           cellsBetween({0, dice.roll(12, 28)}, {39, dice.roll(12, 28)})};
            wall.tidy();
            table.session.apply("Wall", [&](Edit& edit) { edit.add(wall); });
            for (const char* from : {"C1", "F1", "J1"})
                for (const char* to : {"C10", "G10", "I10"})
                    QCOMPARE(
                        readHexLine(table.map(), {{table.hex(from)}, {table.hex(to)}}, hexRuleSet("asl"), {})
                            .ruling.reason,
                        HexReason::Wall);
        }
    }

    void anEditRederivesOnlyWhatItTouchesAndMatchesAFreshSurvey()
    {
        Document map = sample();
        HexBoard board = HexBoard::preset(HexPreset::Asl, map.terrain());
        board.layout.turn = {7};
        HexSurvey survey(map.terrain(), board);
        Dice dice(8);
        for (int round = 0; round < 40; ++round) {
            const CellRect area = CellRect::of(dice.cellOn({115, 290}) + Cell{5, 5}).grown(dice.roll(0, 2));
            Edit edit(map);
            if (round % 3 == 0) {
                Structure wall{StructureCode::Wall,
                               cellsBetween({area.left, area.top}, {area.right - 1, area.bottom - 1})};
                edit.add(wall);
            } else {
                edit.paint(area, CoverCode(dice.roll(0, 9)));
                area.forEach([&](Cell cell) { edit.setGround(cell, {dice.roll(1000, 2000)}); });
            }
            board.paint(HexEdge{{dice.roll(9, 20), dice.roll(9, 20)}, dice.roll(0, 5)}, {.slope = Slope::Up});
            board.paint(Hex{dice.roll(9, 20), dice.roll(9, 20)}, {dice.roll(-5, 30)});
            board.hexes.remove({dice.roll(9, 20), dice.roll(9, 20)});
            const HexSurvey::Refresh refresh = survey.update(map.terrain(), board, map.settle().areas);
            QVERIFY2(refresh.sampled <= 30, qPrintable(QString::number(refresh.sampled)));
        }
        const HexSurvey fresh(map.terrain(), board);
        QVERIFY(survey.map() == fresh.map());
        QCOMPARE(survey.levels(), fresh.levels());
    }

    void aLineBetweenCellsNeedsOnlyItsOwnHexes()
    {
        const HexBoard& board = *sample().part<HexBoard>();
        const HexSurvey survey(sample().terrain(), board);
        const HexExtent extent(board, sample().size());
        Dice dice(2);
        for (int round = 0; round < 200; ++round) {
            const std::array cells{dice.cellOn(sample().size()), dice.cellOn(sample().size())};
            const HexRuleSet& rules = hexRuleSets()[round % hexRuleSets().size()];
            const HexLine line{{hexOf(cells[0], survey.frame(), extent)},
                               {hexOf(cells[1], survey.frame(), extent)}};
            QCOMPARE(readHexLine(sample(), cells[0], cells[1], rules.id).explanation,
                     readHexLine(survey.map(), line, rules, board.options).explanation);
        }
    }

    void theBoardMovesWithTheMap()
    {
        const Document map = overriddenSample();
        const HexBoard& board = *map.part<HexBoard>();
        for (int variant = 1; variant < 8; ++variant) {
            const Reframe reframe = Reframe::turning(map.size(), variant % 4, variant >= 4);
            const HexBoard moved = board.reframed(reframe);

            const Terrain& terrain = map.terrain();
            QVERIFY(holdTheSame(
                HexSurvey(Terrain(reframe(terrain.ground(), {}), reframe(terrain.cover(), {})), moved).map(),
                HexSurvey(Terrain(terrain.ground(), terrain.cover()), board).map()));
            QVERIFY(moved.line == board.line);
        }
        const Reframe crop = Reframe::cropping(map.size(), {70, 20, 200, 150});
        const HexBoard cropped = board.reframed(crop);
        QCOMPARE(HexFrame(cropped.layout).hexAt(crop(MapPoint{1111, 999})),
                 HexFrame(board.layout).hexAt({1111, 999}));
        QVERIFY(!cropped.line);
    }

    void coveringTheMapNamesEveryHexOnIt()
    {
        const MapSize size{60, 45};
        HexBoard board;
        board.layout = {50_m, {300, 200}, {33}, true};
        board.numbering.rowsRunUp = true;
        board.cover(size);
        const HexFrame frame(board.layout);
        const HexExtent extent(board, size);
        size.bounds().grown(-4).forEach([&](Cell cell) { QVERIFY(extent.has(frame.hexAt(centreOf(cell)))); });
    }

    void pointsSnapToCentresSidesAndCorners()
    {
        const HexFrame frame({60_m, {15, 25}, {90}});
        const Hex hex{3, 2};
        const MapPoint point =
            between(frame.centreOf(hex), between(frame.cornerOf(hex, 1), frame.cornerOf(hex, 2), 0.3), 0.3);
        QCOMPARE(snapped(point, frame, {}), point);
        QCOMPARE(snapped(point, frame, {true, true, true}), frame.centreOf(hex));
        QCOMPARE(snapped(point, frame, {.sides = true}), frame.middleOf({hex, 1}));
        QCOMPARE(snapped(point, frame, {.corners = true}), frame.cornerOf(hex, 1));
    }

    void aQuickStrokeLeavesNoGapsAndIsOneUndoStep()
    {
        Table table;
        const Document before = table.session.document();
        table.brush = {HexBrush::Kind::Step, {1}};
        table.stroke({table.centre("C2"), table.centre("C8"), table.centre("C2")});
        QCOMPARE(table.live.board()->hexes.size(), 7);
        QCOMPARE(table["C5"].level, 1);
        table.inCellsOf("C5",
                        [](Edit& edit, Cell cell) { edit.paint(CellRect::of(cell), CoverCode::Marsh); });
        QCOMPARE(HexFace(table["C5"]), (HexFace{1, HexKind::Marsh}));
        table.stroke({table.centre("C5")}, Qt::ShiftModifier);
        QCOMPARE(table["C5"].level, 0);
        table.session.goTo(1);
        QVERIFY(table.session.document() == before);
    }

    void aFillStopsAtUnlikeHexes()
    {
        Table table;
        table.brush = {HexBrush::Kind::Face, {2}};
        table.stroke({table.centre("E4"), table.centre("F4"), table.centre("F5"), table.centre("E6"),
                      table.centre("D5"), table.centre("D4")});
        table.brush.face.level = 3;
        table.stroke({table.centre("E5")}, Qt::ControlModifier);
        QCOMPARE(table["E5"].level, 3);
        QCOMPARE(table.live.board()->hexes.size(), 7);
    }

    void slopesFallToTheHandWhereTheStrokeBegan()
    {
        Table table;
        table.brush = {HexBrush::Kind::Along, {}, {.slope = Slope::Up}};
        const auto outside = [&](int corner) { return table.frame().cornerOf(table.hex("E5"), corner); };
        table.stroke(
            {between(table.centre("E4"), table.centre("E5"), 0.45), outside(1), outside(2), outside(3)});
        QCOMPARE(table.live.board()->hexsides.size(), 3);
        for (const char* lower : {"E4", "F4", "F5"})
            QCOMPARE(table.side(lower, "E5").slope, Slope::Up);

        table.live.alter("Level", [&](HexBoard& board) { board.paint(table.hex("I5"), {1}); });
        table.stroke({between(table.centre("I5"), table.centre("I6"), 0.4)});
        QCOMPARE(table.side("I6", "I5").slope, Slope::Up);
    }

    void aStraightStrokeLaysAnUnbrokenHedgeOrChannel()
    {
        Table table;
        table.brush = {HexBrush::Kind::Along, {}, {Barrier::Hedge}};
        table.stroke({{5, 170}, {395, 235}});
        for (const char* to : {"C10", "E10", "H10", "J10"})
            QCOMPARE(readHexLine(table.map(), {{table.hex("F1")}, {table.hex(to)}}, hexRuleSet("asl"), {})
                         .ruling.reason,
                     HexReason::Wall);

        table.brush = {HexBrush::Kind::Across, {}, {.isChannel = true}};
        table.stroke({table.centre("C1"), table.centre("C3")});
        QVERIFY(table["C2"].isDepression && table.side("C1", "C2").isChannel &&
                table.side("C2", "C3").isChannel);
    }

    void hachuresLieInTheLowerHexAndAnExtremeSlopesAreHeavier()
    {
        Table table;
        const MapScale scale{20};
        const auto inkIn = [&](const char* name, Slope slope) {
            table.live.alter("Slope", [&](HexBoard& board) {
                board.paint(HexEdge{table.hex("E5"), 0}, {.slope = slope});
            });
            QImage image(800, 800, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            drawHexBoard(painter, image.rect(), *table.live.survey(), scale,
                         {.grid = false, .numbers = false, .dots = false});
            const QPolygonF inside = hexPolygon(table.frame(), table.hex(name), scale, 0.9);
            const QRect box = inside.boundingRect().toRect();
            int inked = 0;
            for (int y = box.top(); y <= box.bottom(); ++y)
                for (int x = box.left(); x <= box.right(); ++x)
                    inked += int(qAlpha(image.pixel(x, y)) > 127 &&
                                 inside.containsPoint(QPointF(x, y), Qt::OddEvenFill));
            return inked;
        };
        QCOMPARE(inkIn("E4", Slope::Up), 0);
        QCOMPARE(inkIn("E5", Slope::Down), 0);
        QVERIFY(inkIn("E4", Slope::Down) > 20);
        QVERIFY(inkIn("E5", Slope::ExtremeUp) > 2 * inkIn("E5", Slope::Up));
    }

    void aBoardIsSavedWithItsMap()
    {
        const QTemporaryDir folder;
        saveMap(overriddenSample(), folder.filePath("a.defilade"));
        QVERIFY(*openMap(folder.filePath("a.defilade")).document.part<HexBoard>() ==
                *overriddenSample().part<HexBoard>());
    }

    void anExportedBoardComesBackHexForHex()
    {
        const Document map = overriddenSample();
        const QByteArray json = boardToJson(LooseBoard::of(map, *map.part<HexBoard>()));
        const LooseBoard read = boardFromJson(QJsonDocument::fromJson(json).object());
        QVERIFY(holdTheSame(read.map, hexesOf(map)));
        QVERIFY(holdTheSame(hexesOf(read.asMap()), hexesOf(map)));
        QVERIFY(read.asMap().part<HexBoard>()->line == map.part<HexBoard>()->line);

        Document flat(Layers::flat(map.size(), 0_dm));
        flat.setPart(read.laidOver(flat));
        QVERIFY(holdTheSame(hexesOf(flat), hexesOf(map)));
        QCOMPARE(read.laidOver(sample()).hexes.size(), 1);
        VERIFY_CONTAINS(errorFrom([&] { read.laidOver(Document(Layers::flat({20, 20}, 0_dm))); }),
                        "no room for hex A1.");
    }

    void aBoardIsImportedByNameOntoAFittedGrid()
    {
        Table table;
        table.live.alter("Fit", [](HexBoard& board) { board.layout.origin = {13, 31}; });
        const QByteArray json = R"({"hexes": [{"hex": "c3", "level": 2, "terrain": "Woods"}],
                                    "hexsides": [{"between": ["C3", "D3"], "type": "extreme-slope", "up": "C3"}]})";
        const HexBoard laid =
            boardFromJson(QJsonDocument::fromJson(json).object()).laidOver(table.session.document());
        table.live.alter("Import", [&](HexBoard& board) { board = laid; });
        QCOMPARE(laid.layout.origin, (MapPoint{13, 31}));
        QCOMPARE(HexFace(table["C3"]), (HexFace{2, HexKind::Woods}));
        QCOMPARE(table.side("D3", "C3").slope, Slope::ExtremeUp);
    }

    void aBadBoardNamesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("error");
        QTest::newRow("not a board") << R"({"cases": []})" << "not a hex board";
        QTest::newRow("name") << R"({"hexes": [{"hex": "C3"}, {"hex": "3C"}]})" << "hexes: #2: “3C”";
        QTest::newRow("mixed names") << R"({"hexes": [{"hex": "C3"}, {"hex": "A5.26"}]})" << "“A5.26”";
        QTest::newRow("two sheets") << R"({"hexes": [{"hex": "A5.26"}, {"hex": "B5.26"}]})"
                                    << "hex B5.26 is on another sheet";
        QTest::newRow("twice") << R"({"hexes": [{"hex": "C3"}, {"hex": "c3"}]})" << "hex c3 is listed twice";
        QTest::newRow("terrain") << R"({"hexes": [{"hex": "C3", "terrain": "lava"}]})"
                                 << "C3: terrain: it must be one of open";
        QTest::newRow("half a level") << R"({"hexes": [{"hex": "C3", "level": 1.5}]})" << "C3: level";
        QTest::newRow("storeys") << R"({"hexes": [{"hex": "C3", "terrain": "building", "storeys": 9}]})"
                                 << "C3: storeys";
        QTest::newRow("apart") << R"({"hexsides": [{"between": ["C3", "C5"], "type": "wall"}]})"
                               << "C3 and C5 don't touch";
        QTest::newRow("no up") << R"({"hexsides": [{"between": ["C3", "C4"], "type": "slope"}]})"
                               << "C3/C4: up: it is missing";
        QTest::newRow("wrong up")
            << R"({"hexsides": [{"between": ["C3", "C4"], "type": "slope", "up": "D9"}]})" << "not D9";
        QTest::newRow("vast") << R"({"hexes": [{"hex": "C3"}, {"hex": "C9999"}]})"
                              << "hex C9999 would make the board more than";
        QTest::newRow("option") << R"({"hexes": [{"hex": "C3"}], "options": {"fog": true}})"
                                << "options: there is no “fog”";
    }

    void aBadBoardNamesWhatIsWrong()
    {
        QFETCH(const QString, json);
        QFETCH(const QString, error);
        VERIFY_CONTAINS(errorFrom([&] { boardFromJson(QJsonDocument::fromJson(json.toUtf8()).object()); }),
                        error);
    }

    void theBoardIsTunedByName()
    {
        Document map(Layers::flat({40, 40}, 0_dm));
        tune(map, "cover.grove.hex", "orchard");
        QCOMPARE(hexKindOf(map.catalogue()[CoverCode::Grove]), HexKind::Orchard);
        QVERIFY(!map.part<HexBoard>());
        tune(map, "hex.layout.width", "50");
        QCOMPARE(map.part<HexBoard>()->layout.width, 50_m);
        VERIFY_CONTAINS(errorFrom([&] { tune(map, "hex.layout.width", "5"); }), "width");
    }

    void theCommandLineRulesOnALine()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("b.json"),
                   R"({"default_level": 0, "hexes": [{"hex": "C1", "terrain": "building", "storeys": 2},
                                                  {"hex": "C3", "terrain": "grain"}]})");
        const auto run = [&](const QString& more) {
            return runCli(folder.path(), "hex-los b.json --json --rules asl " + more);
        };
        const QJsonObject answer = run("--from C1 --to C9").json();
        QCOMPARE(answer["los"], "clear");
        QCOMPARE(answer["range"], 8);
        QCOMPARE(answer["hindrance"], 1);
        QVERIFY(answer["reason"].isNull());
        QCOMPARE(run("--from C1 --to C9 --from-floor 1").json()["hindrance"], 0);
        QCOMPARE(run("--from C1 --to C9 --option grain_in_season=false").json()["hindrance"], 0);
        for (const auto& [arguments, error] :
             {std::pair{"--from C1 --to 9C", "--to: “9C”"},
              {"--from C1 --to C9 --to-floor -1", "--to-floor: hex C9 has no floor -1"},
              {"--from C1 --to C9 --option fog=on", "there is no “fog”"}}) {
            const CliResult result = run(arguments);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.error, error);
        }
    }

    void theCommandLineWritesTheTableAndComparesRules()
    {
        const QTemporaryDir folder;
        saveMap(sample(), folder.filePath("m.defilade"));
        const auto run = [&](const QString& arguments) {
            return runCli(folder.path(), arguments + " --json").json();
        };
        const HexMap map = hexesOf(sample());
        const auto pairs = qsizetype(map.hexes().size() * (map.hexes().size() - 1) / 2);
        QCOMPARE(run("hex-table m.defilade --rules asl -o t.csv")["rows"].toInteger(), pairs);
        const QByteArrayList rows = contentsOf(folder.filePath("t.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), pairs + 1);
        QCOMPARE(rows[0], "from,to,range,los,hindrance,reason");
        for (qsizetype index = 1; index < rows.size(); index += 997) {
            const QStringList fields = QString(rows[index]).split(',');
            const HexRuling ruling = readHexLine(map, {{map.hexNamed(fields[0])}, {map.hexNamed(fields[1])}},
                                                 hexRuleSet("asl"), {})
                                         .ruling;
            QCOMPARE(fields.mid(2),
                     (QStringList{QString::number(ruling.range), ruling.isClear() ? "clear" : "blocked",
                                  ruling.hasHindranceTotal() ? QString::number(ruling.hindrance) : "",
                                  keyOf(ruling.reason)}));
        }

        QCOMPARE(run("hex-board m.defilade --export b.json")["hexes"].toInt(), int(map.hexes().size()));
        run("hex-table b.json --rules asl -o u.csv");
        QVERIFY(contentsOf(folder.filePath("u.csv")) == contentsOf(folder.filePath("t.csv")));
        QCOMPARE(run("hex-compare b.json --against tcs-graded")["disagreement"], 0);
        const QJsonObject againstGround = run("hex-compare m.defilade");
        QCOMPARE(againstGround["lines"].toInteger(), pairs);
        QVERIFY(againstGround["disagreement"].toDouble() > 0);
        QCOMPARE(runCli(folder.path(), "hex-table m.defilade -o m.defilade").status, 2);
    }
};

QTEST_GUILESS_MAIN(HexBoardTest)
#include "HexBoardTest.moc"
