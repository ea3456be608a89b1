#include "core/document/Contours.h"
#include "core/document/Labels.h"
#include "core/document/Reframing.h"
#include "core/document/Tracing.h"
#include "core/edit/MapEdits.h"
#include "core/edit/Moving.h"
#include "core/edit/tools/PasteTools.h"
#include "core/io/MapFile.h"
#include "core/sample/SampleMap.h"
#include "tests/support/Desk.h"

using namespace defilade;
using namespace defilade::test;

namespace {

Piece copyOf(const Desk& desk)
{
    Progress progress;
    return Chosen(desk.session).piece(desk.map(), {.ground = true, .fragments = true}, progress);
}

Document reloaded(const Document& map)
{
    Progress progress;
    return unpackMap(packMap(map, progress), progress).document;
}

/// One gesture with any tool, or now and then a command of the menus.
void doSomething(Desk& desk, Dice& dice)
{
    Toolbox& toolbox = desk.toolbox;
    const MapSize size = desk.map().size();
    const Tools& group = toolbox.groups()[dice.roll(0, int(toolbox.groups().size()) - 1)];
    const ToolInfo& tool = group[dice.roll(0, int(group.size()) - 1)]->info();
    ToolSettings settings{CoverCode(dice.roll(0, 9)),
                          StructureCode(dice.roll(1, 6)),
                          UnitCode(dice.roll(0, 2)),
                          dice.roll(1, 9),
                          dice.roll(1, 4),
                          dice.roll(1, 15)};
    for (const Knob& knob : tool.knobs)
        if (dice.oneIn(2))
            settings.knobs[knob.id] =
                knob.kind == Knob::Kind::Flag ? dice.roll(0, 1)
                : knob.kind == Knob::Kind::AnyCover
                    ? dice.roll(-1, 9)
                    : std::clamp(knob.usual * dice.roll(0, 20) / 10, knob.least, knob.most);
    toolbox.setSettings(settings);
    toolbox.choose(tool.id);
    const Cell near = dice.cellOn(size);
    const auto anywhere = [&] {
        const std::array<Qt::KeyboardModifiers, 6> modifiers{Qt::ShiftModifier, Qt::ControlModifier};
        return Pointer{centreOf(near) + MapPoint{double(dice.roll(-150, 150)), double(dice.roll(-150, 150))},
                       modifiers[dice.roll(0, 5)],
                       {},
                       3_m};
    };
    Pointer first = anywhere();
    if (const Guides guides = toolbox.guides(); !guides.handles.empty() && dice.oneIn(2))
        first.at = guides.handles[dice.roll(0, int(guides.handles.size()) - 1)];
    toolbox.press(first);
    for (int step = dice.roll(0, 5); step > 0; --step) {
        if (dice.oneIn(2))
            toolbox.move(anywhere());
        toolbox.lift();
        if (toolbox.isDragging())
            dice.oneIn(6) ? toolbox.dropPoint() : toolbox.press(anywhere());
    }
    dice.oneIn(8) ? toolbox.cancel() : toolbox.release();
}

void commandSomething(Desk& desk, Dice& dice)
{
    const MapSize size = desk.map().size();
    switch (dice.roll(0, 9)) {
    case 0:
        replaceCover(desk.session, CoverCode(dice.roll(0, 9)), CoverCode(dice.roll(0, 9)));
        break;
    case 1:
        reframeMap(desk.session, "turn", Reframe::turning(size, dice.roll(0, 3), dice.oneIn(2)));
        break;
    case 2:
        reframeMap(
            desk.session, "resize",
            {size, {dice.roll(50, 80), dice.roll(50, 80)}, false, 0, {dice.roll(-8, 8), dice.roll(-8, 8)}});
        break;
    case 3:
        turnChosen(desk.session, dice.roll(0, 3), dice.oneIn(2), {dice.oneIn(2), dice.oneIn(2)});
        break;
    case 4:
    case 5:
        if (!Chosen(desk.session).isEmpty())
            StampTool::in(desk.toolbox).hold({reloaded(copyOf(desk).map)});
        break;
    case 6: // or the map would fill up, and the test would crawl
        desk.session.apply("sweep", [&](Edit& edit) {
            edit.setMarkers({});
            for (const ShapeId id : edit.document().shapes().keys())
                if (dice.oneIn(2))
                    edit.remove(id);
        });
        break;
    default:
        desk.session.removeSelected();
    }
}

} // namespace

class ReuseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMarkedAreaMovesWithItsStructuresAndLeavesAThroughRoadWhole()
    {
        Desk desk(drawnMap({"gs......", "gg....~~", "........"}));
        desk.click("road", {{0, 2}, {7, 2}});
        desk.use("mark", {{0, 0}, {1, 2}});
        desk.use("move", {{0, 0}, {5, 0}});
        QCOMPARE(desk.letters(), QStringList({".....gs.", ".....gg~", "rrrrrrrr"}));
        QCOMPARE(desk.session.marked().bounds(), CellRect({5, 0, 7, 3}));
        desk.use("move", {{5, 0}, {30, 0}});
        QCOMPARE(desk.letters().first(), "......gs");
    }

    void aGroveThatIsNudgedAlongARoadStaysUnderIt()
    {
        Desk desk(drawnMap({".ggg....", ".ggg....", ".ggg...."}));
        desk.click("road", {{0, 1}, {7, 1}});
        desk.use("mark", {{1, 0}, {3, 2}});
        desk.use("move", {{2, 0}, {5, 0}});
        QCOMPARE(desk.letters(), QStringList({"....ggg.", "rrrrrrrr", "....ggg."}));
        desk.session.select(ShapeId{1});
        desk.session.removeSelected();
        QCOMPARE(desk.letters(), QStringList(3, "....ggg."));
    }

    void aGroveThatWasPaintedOverARoadIsMovedOverIt()
    {
        Desk desk(drawnMap(QStringList(3, "........")));
        desk.click("road", {{0, 1}, {7, 1}});
        desk.session.apply({}, [](Edit& edit) { edit.paint({1, 0, 4, 3}, CoverCode::Grove); });
        desk.use("mark", {{1, 0}, {3, 2}});
        desk.use("move", {{2, 0}, {5, 0}});
        QCOMPARE(desk.letters(), QStringList({"....ggg.", "rrrrgggr", "....ggg."}));
    }

    void aPieceWhoseTypeHasNoRoomIsRefusedWhole()
    {
        Catalogue theirs = Catalogue::standard();
        theirs.covers << theirs[CoverCode::Grove];
        theirs.covers.last().name = "vineyard";
        Layers layers = Layers::flat({3, 3}, 0_dm);
        layers.cover.set({0, 0}, CoverCode::Grove);
        layers.cover.set({2, 2}, CoverCode{10});
        Catalogue full = Catalogue::standard();
        while (full.covers.size() < 255) {
            full.covers << CoverType(full.covers.last());
            full.covers.last().name = QString::number(full.covers.size());
        }
        const Document before(Layers::flat({9, 9}, 0_dm), full);
        Desk desk(before);
        QString told;
        QObject::connect(&desk.session, &Session::noticed, [&](const QString& text) { told = text; });
        StampTool::in(desk.toolbox).hold({Document(layers, theirs)});
        desk.use("stamp", {{4, 4}});
        VERIFY_CONTAINS(told, "no room for “vineyard”");
        QVERIFY(desk.map() == before);
    }

    void cancellingLongWorkLeavesTheMapAloneEvenIfItNeverAsks()
    {
        Desk desk(plain(9));
        desk.session.setWaiter([](const QString&, const std::function<void(Progress&)>& work) {
            Progress progress;
            progress.cancel();
            try {
                work(progress);
            } catch (const Cancelled&) {
                return false;
            }
            return true;
        });
        QVERIFY(!desk.session.applyAside(
            {}, [](Edit& edit, Progress&) { edit.paint({0, 0, 9, 9}, CoverCode::Grove); }));
        QCOMPARE(desk.count(CoverCode::Grove), 0);
    }

    void aMarkedAreaTurnsAndFlipsWhereItIs()
    {
        Desk desk(drawnMap({"gs..", "~...", "...."}));
        desk.use("mark", {{0, 0}, {2, 2}});
        turnChosen(desk.session, 1, false, {});
        QCOMPARE(desk.letters(), QStringList({".~g.", "..s.", "...."}));
        turnChosen(desk.session, 2, true, {});
        QCOMPARE(desk.letters(), QStringList({"....", "..s.", ".~g."}));
    }

    void aHillIsCarriedOntoOtherGroundWithoutAStep()
    {
        Desk from(plain(60));
        from.use("raise", {{30, 30}});
        from.use("mark", {{15, 15}, {45, 45}});
        Desk to(Document(Layers::flat({60, 60}, 5000_dm)));
        StampTool::in(to.toolbox).hold(copyOf(from));
        to.turn("with-ground", 1);
        to.use("stamp", {{20, 25}});
        QCOMPARE(to.ground({20, 25}), 5030_dm);
        QCOMPARE(to.ground({6, 25}), 5000_dm);
    }

    void aPieceBringsItsTypesLinesAndNamesToAnotherMap()
    {
        Desk from(plain(30));
        Catalogue theirs = Catalogue::standard();
        theirs.covers << theirs[CoverCode::Grove];
        theirs.covers.last().name = "vineyard";
        from.session.apply("vines", [&](Edit& edit) {
            edit.setCatalogue(theirs);
            edit.paint({5, 5, 8, 8}, CoverCode{10});
        });
        from.click("road", {{0, 10}, {29, 10}});
        from.click("label", {{7, 7}});
        from.use("mark", {{4, 4}, {14, 14}});

        Desk to(plain(30));
        Catalogue ours = theirs;
        ours.covers.last().name = "bamboo";
        to.session.apply("types", [&](Edit& edit) { edit.setCatalogue(ours); });
        StampTool::in(to.toolbox).hold({reloaded(copyOf(from).map)});
        to.use("stamp", {{19, 19}});
        QCOMPARE(to.map().catalogue()[to.cover({16, 16})].name, "vineyard");
        QCOMPARE(to.cover({19, 20}), CoverCode::Road);
        QCOMPARE(to.map().shapes().size(), 1);
        QCOMPARE(cellAt(to.map().part<Labels>()->all.begin()->second.at), Cell({17, 17}));
    }

    void structuresAreSelectedAndMovedTogetherButNeverOntoAnother()
    {
        Desk desk(drawnMap({"s.m....", ".......", "....s.."}));
        desk.use("select", {{3, 1}, {0, 0}});
        QCOMPARE(desk.session.selectedStructures().size(), 2U);
        desk.use("select", {{0, 0}, {2, 1}, {2, 2}});
        QCOMPARE(desk.letters(), QStringList({".......", "..s.m..", "....s.."}));
        desk.use("select", {{4, 2}}, Qt::ShiftModifier);
        desk.use("select", {{2, 1}}, Qt::ShiftModifier);
        desk.session.removeSelected();
        QCOMPARE(desk.letters(), QStringList({".......", "..s....", "......."}));
    }

    void everythingMovesWithTheMap()
    {
        Desk desk(sampleMap());
        desk.click("spot", {{40, 60}});
        desk.click("label", {{100, 40}});
        desk.session.apply("place", [](Edit& edit) {
            edit.setPart(Tracing{"picture", Placement::fitting(edit.document().size(), 2)});
            edit.setDetails({.georeference = Georeference{{}, {5000, 10, 0, 9000, 0, -10}}});
        });
        const Document before = desk.map();
        const Readings readings = desk.session.readings();
        std::vector<Reframe> reframes{Reframe::cropping(before.size(), {30, 20, 320, 251})};
        for (int way = 1; way < 8; ++way)
            reframes.push_back(Reframe::turning(before.size(), way % 4, way >= 4));
        for (const Reframe& reframe : reframes) {
            reframeMap(desk.session, "reframe", reframe);
            const Terrain& terrain = desk.session.terrain();
            int differing = 0;
            before.size().bounds().forEach([&](Cell cell) {
                if (const Cell now = reframe(cell); terrain.size().contains(now))
                    differing +=
                        int(terrain.groundAt(now) != before.terrain().groundAt(cell) ||
                            terrain.coverAt(now) != before.terrain().coverAt(cell) ||
                            terrain.structureIds().at(now) != before.terrain().structureIds().at(cell));
            });
            QCOMPARE(differing, 0);
            for (const auto& [id, reading] : readings.lines())
                QCOMPARE(desk.session.readings().lines().at(id).ray.lowestVisible, reading.ray.lowestVisible);
            QCOMPARE(cellAt(desk.map().part<Labels>()->all.rbegin()->second.at), reframe(Cell{100, 40}));
            QCOMPARE(cellAt(desk.map().part<Contours>()->all.begin()->second.points[0]),
                     reframe(Cell{40, 60}));
            QCOMPARE(desk.map().part<Tracing>()->placement.corner,
                     reframe(before.part<Tracing>()->placement.corner));
            const MapPoint place = reframe(MapPoint{500, 700}) * 0.1;
            const auto& terms = desk.map().details().georeference->transform;
            QCOMPARE(terms[0] + terms[1] * place.x + terms[2] * place.y, 5500.0);
            QCOMPARE(terms[3] + terms[4] * place.x + terms[5] * place.y, 8300.0);
            desk.session.undo();
            QVERIFY(desk.map() == before);
        }
    }

    void anImportedCatalogueChangesNoCode()
    {
        Catalogue ours = Catalogue::standard();
        ours.covers << CoverType{.name = "bamboo"} << CoverType{.name = "vineyard"};
        Catalogue theirs = Catalogue::standard();
        theirs.covers << CoverType{.name = "Vineyard", .height = 20_dm} << CoverType{.name = "wood"};
        const Catalogue both = merged(ours, theirs);
        QCOMPARE(both[CoverCode{10}].name, "bamboo");
        QCOMPARE(both[CoverCode{11}].height, 20_dm);
        QCOMPARE(both[CoverCode{12}].name, "wood");
    }

    void thousandsOfRandomEditsUndoRedoSaveAndReloadExactly()
    {
        Progress progress;
        Desk desk(reframed(sampleMap(), Reframe::cropping({300, 300}, {135, 115, 205, 185}), progress));
        desk.session.apply(
            "trace", [](Edit& edit) { edit.setPart(Tracing{"picture", Placement::fitting({70, 70}, 1)}); });
        desk.session.load(desk.map());
        Dice dice(7);
        std::vector<Document> states{desk.map()};
        const auto record = [&] {
            if (desk.session.history().count() == std::ssize(states))
                states.push_back(desk.map());
            return desk.map() == states.back();
        };
        while (states.size() <= 2500) {
            desk.offer.reset();
            doSomething(desk, dice);
            QVERIFY2(record(), qPrintable(desk.toolbox.current().id));
            if (desk.offer && dice.oneIn(2))
                desk.offer->accept(dice.roll(100, 200));
            else if (dice.oneIn(5))
                commandSomething(desk, dice);
            QVERIFY(record());
            if (dice.oneIn(150))
                QVERIFY(reloaded(desk.map()) == desk.map());
        }
        for (int step = int(states.size()) - 2; step >= 0; --step) {
            desk.session.undo();
            QVERIFY2(desk.map() == states[step], qPrintable(desk.session.history().title(step)));
        }
        desk.session.goTo(desk.session.history().count());
        QVERIFY(desk.map() == states.back());
        QVERIFY(reloaded(desk.map()) == states.back());

        Readings fresh;
        fresh.update(states.back(), Change::everything());
        for (const auto& [id, reading] : fresh.lines())
            QCOMPARE(desk.session.readings().lines().at(id).ray.lowestVisible, reading.ray.lowestVisible);
    }
};

QTEST_GUILESS_MAIN(ReuseTest)
#include "ReuseTest.moc"
