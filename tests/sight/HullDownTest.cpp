#include "core/sight/HullDown.h"
#include "tests/support/TestMaps.h"

using namespace defilade;
using namespace defilade::test;

class HullDownTest : public QObject {
    Q_OBJECT

    const Catalogue m_catalogue = Catalogue::standard();
    const UnitType& m_tank = m_catalogue[UnitCode::Tank];

private Q_SLOTS:
    void againstAnAttacker_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<UnitCode>("unit");
        QTest::addColumn<Exposure>("state");
        QTest::newRow("in the open") << "....................." << UnitCode::Tank << Exposure::Exposed;
        QTest::newRow("behind a wall") << "...................w." << UnitCode::Tank << Exposure::HullDown;
        QTest::newRow("a distant wall is no help")
            << ".w..................." << UnitCode::Tank << Exposure::Exposed;
        QTest::newRow("behind a house") << "...................m." << UnitCode::Tank << Exposure::Hidden;
        QTest::newRow("infantry have no hull")
            << "...................w." << UnitCode::Infantry << Exposure::Exposed;
        QTest::newRow("prone behind a wall")
            << "...................w." << UnitCode::Prone << Exposure::Hidden;
    }

    void againstAnAttacker()
    {
        QFETCH(QString, cells);
        QFETCH(UnitCode, unit);
        QTEST(exposureTo(drawnMap({cells}).terrain(), {{0, 0}, m_tank.eye}, {20, 0}, m_catalogue[unit]),
              "state");
    }

    void theViewerStandsAlongTheBearing_data()
    {
        QTest::addColumn<double>("bearing");
        QTest::addColumn<double>("range");
        QTest::addColumn<Cell>("offset");
        QTest::newRow("north") << 0.0 << 500.0 << Cell{0, -50};
        QTest::newRow("east") << 90.0 << 500.0 << Cell{50, 0};
        QTest::newRow("close by, if asked") << 90.0 << 30.0 << Cell{3, 0};
        QTest::newRow("a half rounds away from zero") << 30.0 << 50.0 << Cell{3, -4};
        QTest::newRow("on the other side too") << 330.0 << 50.0 << Cell{-3, -4};
        QTest::newRow("and in rows") << 120.0 << 50.0 << Cell{4, 3};
        QTest::newRow("shortened to stay on the map") << 180.0 << 5000.0 << Cell{0, 59};
    }

    void theViewerStandsAlongTheBearing()
    {
        QFETCH(double, bearing);
        QFETCH(double, range);
        const Document map(Layers::flat({120, 120}, 0_dm));
        QTEST(*exposureAlong(map.terrain(), {60, 60}, m_tank, {bearing}, {range}).viewer - (Cell{60, 60}),
              "offset");
    }

    void underFiveCellsIsOffTheMap()
    {
        const Document map(Layers::flat({20, 20}, 0_dm));
        QCOMPARE(exposureAlong(map.terrain(), {4, 5}, m_tank, {270}, defaultArcRange).state,
                 Exposure::OffMap);
        QCOMPARE(exposureAlong(map.terrain(), {4, 5}, m_tank, {0}, defaultArcRange).state, Exposure::Exposed);
    }

    void aViewerInsideAGroveIsMarked()
    {
        const Document map = drawnMap({"ggg.......w"});
        const BearingExposure west = exposureAlong(map.terrain(), {5, 0}, m_tank, {270}, 50_m);
        QCOMPARE(west.state, Exposure::Hidden);
        QVERIFY(west.viewerBuried);
        QVERIFY(!exposureAlong(map.terrain(), {5, 0}, m_tank, {90}, 50_m).viewerBuried);
    }

    void symmetricGroundGivesSymmetricArcs()
    {
        Layers layers = Layers::flat({101, 101}, 0_dm);
        for (const Cell step : {Cell{2, 0}, Cell{0, 2}, Cell{-2, 0}, Cell{0, -2}})
            layers.ground.set(Cell{50, 50} + step, 22_dm);
        const auto arcs = hullDownArcs(Document(layers).terrain(), {50, 50}, m_tank, 450_m, {1});
        QCOMPARE(arcs.size(), 360U);
        QCOMPARE(arcs[0].state, Exposure::HullDown);
        QCOMPARE(arcs[45].state, Exposure::Exposed);
        for (int bearing = 0; bearing < 360; ++bearing) {
            QCOMPARE(arcs[bearing].state, arcs[(bearing + 90) % 360].state);
            QCOMPARE(arcs[bearing].state, arcs[(360 - bearing) % 360].state);
        }
    }
};

QTEST_GUILESS_MAIN(HullDownTest)
#include "HullDownTest.moc"
