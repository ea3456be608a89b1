#include "core/tactics/Positions.h"
#include "core/edit/tactics/UnitTypes.h"
#include "core/io/CatalogueJson.h"
#include "core/tactics/Check.h"
#include "core/tactics/Going.h"
#include "core/tactics/HistoricalTanks.h"
#include "tests/support/TestMaps.h"

using namespace defilade;
using namespace defilade::test;

namespace {

/// Rising 12% eastward to a crest in column 10, beyond which a plain lies `drop` lower.
Document ridge(Decimetres drop)
{
    Raster<Decimetres> ground({80, 9}, 120_dm - drop);
    for (int col = 0; col <= 10; ++col)
        ground.fill({col, 0, col + 1, 9}, {12 * col});
    return bare(ground);
}

Positions search(const Document& map, const Place& threat, CellRect area, const UnitType& unit)
{
    Progress progress;
    return findPositions(SightIndex(map.terrain()), threat, 25_dm, Place(std::vector{area}), unit, 10,
                         progress);
}

UnitType tankWith(Degrees depression)
{
    UnitType tank = Catalogue::standard().units.constFirst();
    tank.vehicle->gunDepression = depression;
    return tank;
}

} // namespace

class PositionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noseUpOnTwelvePercentTenDegreesFireLevelAndFiveDont()
    {
        const Document map = ridge(17_dm);
        const SightEnd level{{70, 4}, 25_dm}; // as high as the gun in column 9
        QCOMPARE(gunAngle(map.terrain(), {9, 4}, *tankWith({-10}).vehicle, level).value,
                 -std::atan(0.12) / toRadians({1}));
        QCOMPARE(layingOf(map.terrain(), {9, 4}, *tankWith({-10}).vehicle, level), Laying::CanFire);
        QCOMPARE(layingOf(map.terrain(), {9, 4}, *tankWith({-5}).vehicle, level), Laying::CantDepress);
        QCOMPARE(layingText(map.terrain(), {9, 4}, *tankWith({-5}).vehicle, level),
                 "Its gun can't depress enough: it needs -6.8°, and has -5°");
        QCOMPARE(layingOf(map.terrain(), {8, 4}, *tankWith({-10}).vehicle, level), Laying::Masked);
        QCOMPARE(layingOf(map.terrain(), {20, 4}, *tankWith({-10}).vehicle, {{22, 4}, 150_dm}),
                 Laying::CantElevate);
    }

    void theBestPositionIsBehindTheCrestWithCoverToReverseInto()
    {
        const Document map = ridge(270_dm); // the threat is well below, so the crest covers more
        const Positions found = search(map, Place(Cell{70, 4}), {0, 0, 30, 9}, tankWith({-10}));
        QVERIFY(!found.best.empty());
        const Position& best = found.best.front();
        QCOMPARE(best.cell.col, 9);
        QVERIFY(best.hullDown == 1 && best.share(Laying::CanFire) == 1);
        QCOMPARE(best.reverseTo->col, 8);
        const Position stiff = search(map, Place(Cell{70, 4}), {0, 0, 30, 9}, tankWith({-5})).best.front();
        VERIFY_CONTAINS(gunText(stiff), "can't depress enough on this slope for 100%");
        QVERIFY(search(map, Place(Cell{70, 4}), {30, 0, 60, 9}, tankWith({-10})).best.empty());
    }

    void sharesAndRanksFollowTheRays()
    {
        std::size_t listed = 0;
        for (unsigned seed = 0; seed < 15; ++seed) {
            Dice dice(seed);
            const Document map =
                dressed(randomGround({90, 70}, seed % 2 == 0 ? Land::Rolling : Land::Noisy, dice), dice);
            const Terrain& terrain = map.terrain();
            const UnitType tank = tankWith({-3});
            const Place threat(std::vector{CellRect::of(dice.cellOn({80, 60}) + Cell{2, 2}).grown(1)});
            const auto count = [&](Cell cell, Exposure state) {
                return std::ranges::count_if(threat.cells(), [&](Cell enemy) {
                    return exposureTo(terrain, {enemy, 25_dm}, cell, tank) == state;
                });
            };
            const CellRect area{20, 10, 70, 50};
            const Positions found = search(map, threat, area, tank);
            const auto fieldOfFire = [&](Cell cell) {
                return std::ranges::count_if(threat.cells(), [&](Cell enemy) {
                    return exposureTo(terrain, {enemy, 25_dm}, cell, tank) == Exposure::HullDown &&
                           layingOf(terrain, cell, *tank.vehicle, {enemy, 25_dm}) == Laying::CanFire;
                });
            };
            const auto rankOf = [&](Cell cell) {
                return std::pair(fieldOfFire(cell) > 0, count(cell, Exposure::HullDown));
            };
            decltype(rankOf({})) best;
            area.forEach(
                [&](Cell cell) { best = speedAt(terrain, cell) > 0 ? std::max(best, rankOf(cell)) : best; });
            QCOMPARE(found.best.empty() ? 0 : found.best.front().hullDown, double(best.second) / 9);
            QVERIFY(std::ranges::is_sorted(found.best, std::greater(),
                                           [&](const Position& each) { return rankOf(each.cell); }));
            for (const Position& position : found.best) {
                QCOMPARE(position.hullDown, double(count(position.cell, Exposure::HullDown)) / 9);
                QCOMPARE(position.exposed, double(count(position.cell, Exposure::Exposed)) / 9);
                QCOMPARE(position.share(Laying::CanFire), double(fieldOfFire(position.cell)) / 9);
                QCOMPARE(layingOf(terrain, position.cell, *tank.vehicle, {position.faces, 25_dm}) ==
                             Laying::CanFire,
                         fieldOfFire(position.cell) > 0);
                QVERIFY(!position.reverseTo || count(*position.reverseTo, Exposure::Hidden) == 9);
            }
            listed += found.best.size();
        }
        QVERIFY2(listed > 30, qPrintable(QString::number(listed)));
    }

    void historicalTanksAreMarkedAndCanBeSaved()
    {
        Catalogue catalogue = Catalogue::standard();
        QCOMPARE(unitTypeNamed("t-55", catalogue).name, "T-55 (approx.)");
        VERIFY_CONTAINS(errorFrom([&] { unitTypeNamed("Maus", catalogue); }), "Centurion (approx.)");
        catalogue.units << historicalTanks();
        QVERIFY(catalogueFromJson(catalogueToJson(catalogue)) == catalogue);
    }

    void removingAUnitTypeRenumbersTheRest()
    {
        Document map = drawnMap({"...", "..."});
        Edit edit(map);
        const UnitCode first = addUnitType(edit, historicalTanks().constFirst());
        const UnitCode second = addUnitType(edit, historicalTanks().constFirst());
        QCOMPARE(map.catalogue()[second].name, "Panzer IV (approx.) 2");
        edit.alterMarkers([&](Markers& markers) { markers.add(Unit{second}); });
        edit.alterPart<SavedChecks>([&](SavedChecks& saved) {
            saved.add(Check::of({{{}, first}, {{2, 0}, second}}, Check::Must::See));
        });
        removeUnitType(edit, first);
        QCOMPARE(map.catalogue()[map.markers().units.begin()->second.type].name, "Panzer IV (approx.) 2");
        const Check& check = SavedChecks::of(map).begin()->second;
        QVERIFY(check.from.type == UnitCode::Tank && check.to.type == first);
    }
};

QTEST_GUILESS_MAIN(PositionsTest)
#include "PositionsTest.moc"
