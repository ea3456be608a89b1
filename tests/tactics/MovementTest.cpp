#include "core/tactics/RoutePlan.h"
#include "core/tactics/Shelling.h"
#include "core/terrain/Footprint.h"
#include "tests/support/SlowRoute.h"
#include "tests/support/TestMaps.h"

#include <ranges>

using namespace defilade;
using namespace defilade::test;

namespace {

Vehicle tank()
{
    return *Catalogue::standard().units.constFirst().vehicle;
}

Route routeOn(const Document& map, const RouteQuestion& question)
{
    return findRoute(Going(map.terrain(), tank()), question);
}

Document coveredBy(CoverCode cover, MapSize size)
{
    Layers layers = Layers::flat(size, 0_dm);
    layers.cover.fill(size.bounds(), cover);
    return Document(layers);
}

/// Every cover, walls in the way, and some steps too steep.
Document randomMap(Dice& dice)
{
    const MapSize size{dice.roll(2, 90), dice.roll(2, 70)};
    const Document built = dressed(randomGround(size, Land::Rolling, dice), dice);
    Layers layers = built.layers();
    size.bounds().forEach([&](Cell cell) {
        if (dice.oneIn(3))
            layers.cover.set(cell, CoverCode(dice.roll(0, 9)));
        if (dice.oneIn(8))
            layers.ground.set(cell, layers.ground.at(cell) + Decimetres{dice.roll(40, 90)});
    });
    Catalogue catalogue = Catalogue::standard();
    catalogue[CoverCode::Marsh].speed = std::array{0.2, 0.0, 1e-6}[dice.roll(0, 2)];
    Document map(layers, catalogue);
    for (const SharedStructure& structure : built.terrain().structures())
        map.add(*structure);
    map.settle();
    return map;
}

double slowSecondsAlong(const Route& route, const Terrain& terrain)
{
    double seconds = 0;
    for (const auto& [from, to] : std::views::pairwise(route.cells))
        seconds += slowStepSeconds(terrain, tank(), from, to).value_or(NAN);
    return seconds;
}

void fire(Document& map, Cell at, int rounds)
{
    Structure target = *map.terrain().structureAt(at);
    for (int round = 0; round < rounds; ++round)
        shell(target, at, map.catalogue());
    map.putStructure(map.terrain().structureIds().at(at), std::make_shared<const Structure>(target));
    map.settle();
}

bool isNear(double a, double b)
{
    return std::abs(a - b) <= 1e-9 * std::max(1.0, b);
}

} // namespace

class MovementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStepCostsItsLengthOverTheMeanSpeed()
    {
        QCOMPARE(routeOn(drawnMap({"..", "ss"}), {{0, 0}, {1, 0}}).seconds, 1.8);
        QCOMPARE(routeOn(drawnMap({"rg", "ss"}), {{0, 0}, {1, 0}}).seconds, 1.8);
        QCOMPARE(routeOn(drawnMap({"..", ".."}), {{0, 0}, {1, 1}}).seconds, 1.8 * std::sqrt(2));
        QCOMPARE(routeOn(drawnMap({"..", ".."}), {{1, 1}, {1, 1}}).cells, std::vector<Cell>({{1, 1}}));
    }

    void whatBarsATank_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<double>("rise");
        QTest::addColumn<int>("outcome");
        using enum Route::Outcome;
        QTest::newRow("a wall") << QStringList{".w.", ".w."} << 0.0 << int(NoWay);
        QTest::newRow("a diagonal wall is sealed") << QStringList{".w.", "w.."} << 0.0 << int(NoWay);
        QTest::newRow("one corner is not") << QStringList{".w.", "..."} << 0.0 << int(Found);
        QTest::newRow("a building at the start") << QStringList{"s..", "..."} << 0.0 << int(StartBarred);
        QTest::newRow("a building at the goal") << QStringList{"..s", "..."} << 0.0 << int(GoalBarred);
        QTest::newRow("the steepest grade itself") << QStringList{"...", "sss"} << 6.0 << int(Found);
        QTest::newRow("any steeper") << QStringList{"...", "sss"} << 6.1 << int(NoWay);
    }

    void whatBarsATank()
    {
        QFETCH(QStringList, rows);
        QFETCH(double, rise);
        QTEST(int(routeOn(drawnMap(rows, {{0, rise, 0}}), {{0, 0}, {2, 0}}).outcome), "outcome");
    }

    void eachCellEnteredIsAChanceToBog()
    {
        QCOMPARE(routeOn(coveredBy(CoverCode::Marsh, {4, 2}), {{0, 0}, {3, 0}}).bogChance,
                 1 - 0.9 * 0.9 * 0.9);
        const Document fields = coveredBy(CoverCode::Cultivated, {3, 2});
        QCOMPARE(routeOn(fields, {{0, 0}, {2, 0}}).bogChance, 0.0);
        QCOMPARE(routeOn(fields, {{0, 0}, {2, 0}, true}).bogChance, 1 - 0.99 * 0.99);
    }

    void routesAreAsFastAsPlainDijkstras()
    {
        std::array<int, 2> outcomes{};
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const Document map = randomMap(dice);
            const Going going(map.terrain(), tank());
            const Cell start = dice.cellOn(map.size());
            const auto slow = slowCostsFrom(map.terrain(), tank(), start);
            for (int goals = 0; goals < 25; ++goals) {
                const Cell goal = dice.cellOn(map.size());
                const Route route = findRoute(going, {start, goal});
                QCOMPARE(route.isFound(), slow.contains(goal) && speedAt(map.terrain(), start) > 0);
                ++outcomes[int(route.isFound())];
                if (!route.isFound())
                    continue;
                QVERIFY(route.cells.front() == start && route.cells.back() == goal);
                QVERIFY(isNear(route.seconds, slow.at(goal).seconds));
                QVERIFY(isNear(slowSecondsAlong(route, map.terrain()), route.seconds));
            }
        }
        QVERIFY(outcomes[0] > 50 && outcomes[1] > 1000);
    }

    void aCoveredApproachIsTheLeastSeenAndThenTheFastest()
    {
        int detours = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const Document map = randomMap(dice);
            const Viewshed watched = watchedBy({dice.cellOn(map.size()), dice.cellOn(map.size())}, 120_dm,
                                               map.catalogue()[UnitCode::Tank], SightIndex(map.terrain()));
            RouteQuestion question{dice.cellOn(map.size()), dice.cellOn(map.size()), false, &watched};
            const Route hidden = routeOn(map, question);
            if (!hidden.isFound())
                continue;
            const SlowCost best =
                slowCostsFrom(map.terrain(), tank(), question.from, &watched).at(question.to);
            QVERIFY(isNear(hidden.exposedLength().value, best.seenMetres));
            QVERIFY(isNear(hidden.seconds, best.seconds));

            // Each step of the slider towards speed trades sight for time.
            Route last = hidden;
            for (const double caution : {0.8, 0.4, 0.1, 0.0}) {
                question.caution = caution;
                const Route next = routeOn(map, question);
                QVERIFY(next.seconds <= last.seconds + 1e-6 &&
                        next.exposedLength().value >= last.exposedLength().value - 1e-6);
                last = next;
            }
            detours += int(last.seconds < hidden.seconds - 1);
        }
        QVERIFY(detours > 10);
    }

    void exposedStretchesAreInMetresAndSeconds()
    {
        const Document map = drawnMap({"........", "ssssssss"});
        Viewshed watched(map.size(), 0);
        watched.fill({2, 0, 4, 1}, 1);
        watched.set({7, 0}, 1);
        const Route route = routeOn(map, {{0, 0}, {7, 0}, false, &watched});
        QCOMPARE(route.exposed.size(), 2);
        QVERIFY(route.exposed[0].first == 2 && route.exposed[0].last == 3);
        QCOMPARE(route.exposed[0].length.value, 20.0);
        QCOMPARE(route.exposed[0].seconds, 3.6);
        QCOMPARE(route.exposedLength().value, 25.0);
    }

    void theReachIsWhatPlainDijkstraReachesInTime()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            const Document map = randomMap(dice);
            const Cell start = dice.cellOn(map.size());
            const auto slow = slowCostsFrom(map.terrain(), tank(), start);
            const auto reach = reachFrom(Going(map.terrain(), tank()), start, 61.3, 4);
            int wrong = 0;
            map.size().bounds().forEach([&](Cell cell) {
                const bool isReached =
                    slow.contains(cell) && slow.at(cell).seconds <= 61.3 && speedAt(map.terrain(), start) > 0;
                wrong += int(reach.at(cell) !=
                             (isReached ? std::max(1, int(std::ceil(slow.at(cell).seconds / 61.3 * 4))) : 0));
            });
            QCOMPARE(wrong, 0);
        }
    }

    void aBuildingCollapsesOnItsTeams()
    {
        Document map = drawnMap({".M.", ".M."});
        Structure house = *map.terrain().structureAt({1, 0});
        addTeam(house, {}, map.catalogue());
        map.putStructure(StructureId{1}, std::make_shared<const Structure>(house));
        const auto team = [&] { return map.terrain().structureAt({1, 0})->teams.at(0); };
        const auto sees = [&] { return traceRay(map.terrain(), {{0, 0}, 16_dm}, {{2, 0}, 16_dm}).isClear(); };

        fire(map, {1, 0}, 1);
        QCOMPARE(team().suppression, 0.25 * (1 - 0.4));
        fire(map, {1, 1}, 1);
        QVERIFY(team().strength == 1 && !sees() && !routeOn(map, {{0, 0}, {2, 0}}).isFound());
        QCOMPARE(map.terrain().concealmentAt({1, 0}), 0.3 * 0.4);

        fire(map, {1, 0}, 5); // rounds after the third fall on a ruin
        QVERIFY(team() == (Team{"Team 1", 0.7, 1}));
        QVERIFY(sees() && routeOn(map, {{0, 0}, {2, 0}}).isFound());
        QCOMPARE(map.terrain().concealmentAt({1, 0}), 0.3);

        Structure ruin = *map.terrain().structureAt({1, 0});
        QCOMPARE(occupantCoverAt(ruin, {1, 0}, map.catalogue()), 0.0);
        VERIFY_CONTAINS(errorFrom([&] { addTeam(ruin, {}, map.catalogue()); }), "standing");
        repair(ruin);
        QVERIFY(ruin == house);
    }

    void aWallIsBreachedCellByCell()
    {
        Document map = drawnMap({".w.", ".w.", ".w."});
        fire(map, {1, 2}, 5);
        fire(map, {1, 0}, 5);
        QVERIFY(!routeOn(map, {{0, 0}, {2, 0}}).isFound());
        fire(map, {1, 2}, 1);
        QCOMPARE(std::ranges::count(routeOn(map, {{0, 0}, {2, 0}}).cells, Cell{1, 2}), 1);
        QCOMPARE(roundsLeft(*map.terrain().structureAt({1, 0}), {1, 0}, map.catalogue()), 1);
    }

    void aRoadGoesDownWithItsBridge()
    {
        Document map = drawnMap({"..~..", "..~..", "..~.."});
        map.putShape(map.unusedShapeId(),
                     std::make_shared<const PlacedShape>(
                         Shape{.points = {{0, 15}, {50, 15}}, .width = 8_m, .cover = CoverCode::Road}));
        map.add({.kind = StructureCode::Bridge,
                 .cells = cellsBetween({1, 1}, {3, 1}),
                 .banks = Banks{{1, 1}, {3, 1}}});
        map.settle();
        QCOMPARE(routeOn(map, {{0, 1}, {4, 1}}).bogChance, 0.0);
        fire(map, {2, 1}, 8);
        QCOMPARE(map.terrain().coverAt({2, 1}), CoverCode::Wadi);
        QCOMPARE(routeOn(map, {{0, 1}, {4, 1}}).bogChance, 0.02);
    }

    void aFallenBridgeLeavesTheWadi()
    {
        Document map = drawnMap({"r~~r", "ssss"}, {{3, 0, 0, 3}});
        map.add({.kind = StructureCode::Bridge,
                 .cells = cellsBetween({0, 0}, {3, 0}),
                 .banks = Banks{{0, 0}, {3, 0}}});
        map.settle();
        QCOMPARE(routeOn(map, {{0, 0}, {3, 0}}).seconds, 3 * 1.2);
        QCOMPARE(routeOn(map, {{0, 0}, {3, 0}}).bogChance, 0.0);
        fire(map, {1, 0}, 8);
        QCOMPARE(map.terrain().groundAt(Cell{1, 0}), 0_dm);
        QCOMPARE(routeOn(map, {{0, 0}, {3, 0}}).seconds, 1.8 + 3.6 + 1.8);
        QCOMPARE(routeOn(map, {{0, 0}, {3, 0}}).bogChance, 1 - 0.98 * 0.98);
    }
};

QTEST_GUILESS_MAIN(MovementTest)
#include "MovementTest.moc"
