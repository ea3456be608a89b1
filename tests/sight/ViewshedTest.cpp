#include "core/sight/Viewshed.h"
#include "core/edit/Edit.h"
#include "core/io/bake/Bake.h"
#include "core/sight/ExposureMap.h"
#include "tests/support/SlowSight.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <hwy/targets.h>

using namespace defilade;
using namespace defilade::test;

namespace {

Exposure slowExposure(const Terrain& terrain, SightEnd eye, Cell at, Silhouette target)
{
    if (!slowIsClear(terrain, eye, {at, target.top}))
        return Exposure::Hidden;
    return !target.hasHull() || slowIsClear(terrain, eye, {at, target.hullTop}) ? Exposure::Exposed
                                                                                : Exposure::HullDown;
}

/// The first cell, among every `stride`th, whose code isn't as expected; empty if none.
QString firstWrong(const Viewshed& viewshed, const std::function<int(Cell)>& expected, int stride = 1)
{
    const MapSize size = viewshed.size();
    for (std::size_t index = 0; index < size.cellCount(); index += stride)
        if (const Cell cell{int(index % size.columns), int(index / size.columns)};
            viewshed.at(cell) != expected(cell))
            return QStringLiteral("%1,%2 is %3, not %4")
                .arg(cell.col)
                .arg(cell.row)
                .arg(viewshed.at(cell))
                .arg(expected(cell));
    return {};
}

QString firstWrong(const SightIndex& index, SightEnd eye, Silhouette target, int stride = 1)
{
    return firstWrong(
        whatIsSeen(index, eye, target),
        [&](Cell cell) { return int(slowExposure(index.terrain(), eye, cell, target)); }, stride);
}

Document randomMap(unsigned seed, MapSize size)
{
    Dice dice(seed);
    const auto ground = randomGround(size, Land(seed % 4), dice,
                                     seed % 5 == 0 && seed % 4 != int(Land::Tilted) ? 89'500_dm : 20'000_dm);
    Document map = seed % 7 < 4 ? dressed(ground, dice) : bare(ground);
    map.setCurvature(seed % 3 == 0);
    return map;
}

/// In a corner, on an edge, in a grove or anywhere; on the ground, at a man's height or a kilometre up.
SightEnd randomObserver(const Terrain& terrain, Dice& dice)
{
    Cell cell = dice.cellOn(terrain.size());
    for (int tries = dice.oneIn(5) ? 99 : 0; tries > 0 && terrain.coverAt(cell) != CoverCode::Grove; --tries)
        cell = dice.cellOn(terrain.size());
    const auto outwards = [&] { return dice.oneIn(4) ? (dice.oneIn(2) ? 9999 : -9999) : 0; };
    return {terrain.size().clamped(cell + Cell{outwards(), outwards()}),
            {std::array{0, 10'000, 16, 25, dice.roll(1, 400)}[dice.roll(0, 4)]}};
}

Silhouette randomTarget(Dice& dice)
{
    return std::array{Silhouette::of(0_dm), Silhouette{15_dm, 25_dm}, Silhouette{0_dm, 50_dm},
                      Silhouette::of({dice.roll(1, 10'000)})}[dice.roll(0, 3)];
}

} // namespace

class ViewshedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyCellEqualsTheSlowRule_data()
    {
        QTest::addColumn<qint64>("instructionSet");
        for (const auto target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << qint64{target};
    }

    /// `DEFILADE_SEEDS` runs more maps than the usual few seconds allow.
    void everyCellEqualsTheSlowRule()
    {
        QFETCH(qint64, instructionSet);
        hwy::SetSupportedTargetsForTest(instructionSet);
        for (int seed = 0; seed < std::max(84, qEnvironmentVariableIntValue("DEFILADE_SEEDS")); ++seed) {
            Dice dice(seed + unsigned(instructionSet));
            const int thin = dice.roll(2, 4);
            const MapSize size = seed % 11 == 0   ? MapSize{thin, 900}
                                 : seed % 11 == 1 ? MapSize{900, thin}
                                                  : MapSize{dice.roll(2, 150), dice.roll(2, 150)};
            const SightIndex index(randomMap(seed, size).terrain());
            for (int observer = 0; observer < 3; ++observer) {
                const QString wrong =
                    firstWrong(index, randomObserver(index.terrain(), dice), randomTarget(dice));
                QVERIFY2(wrong.isEmpty(), qPrintable(QStringLiteral("seed %1: %2").arg(seed).arg(wrong)));
            }
        }
    }

    void largeMapsEqualItToo()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            const SightIndex index(
                randomMap(seed, seed % 3 == 0 ? MapSize{8192, 40} : MapSize{900, 1100}).terrain());
            QCOMPARE(firstWrong(index, randomObserver(index.terrain(), dice), randomTarget(dice), 61), "");
        }
    }

    void aLoneSpikeShadowsAllQuadrantsAlike()
    {
        Layers layers = Layers::flat({61, 61}, 0_dm);
        layers.ground.set({30, 30}, 300_dm);
        const SightIndex index(Document(layers).terrain());
        const Viewshed west = whatIsSeen(index, {{25, 27}, 20_dm}, {});
        const Viewshed east = whatIsSeen(index, {{35, 33}, 20_dm}, {});
        QVERIFY(tallyOf(west)[0] > 50);
        QCOMPARE(firstWrong(east, [&](Cell cell) { return west.at(Cell{60, 60} - cell); }), "");
    }

    void theReverseAndTheCountsFollowTheRule()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            const SightIndex index(randomMap(seed, {70, 90}).terrain());
            const Terrain& terrain = index.terrain();
            const Cell at = dice.cellOn(terrain.size());
            QCOMPARE(firstWrong(whereSeenFrom(index, at, {15_dm, 25_dm}, 16_dm),
                                [&](Cell cell) {
                                    return int(slowExposure(terrain, {cell, 16_dm}, at, {15_dm, 25_dm}));
                                }),
                     "");

            const std::vector<Observer> observers{{randomObserver(terrain, dice)},
                                                  {randomObserver(terrain, dice), {300_m}},
                                                  {randomObserver(terrain, dice), {{}, {45}, {90}}}};
            QCOMPARE(firstWrong(seenByHowMany(index, observers, 17_dm),
                                [&](Cell cell) {
                                    return int(std::ranges::count_if(observers, [&](const Observer& each) {
                                        return each.scope.contains(cell - each.eye.cell) &&
                                               slowIsClear(terrain, each.eye, {cell, 17_dm});
                                    }));
                                }),
                     "");
        }
    }

    void theLowestVisibleHeightIsTheRays()
    {
        for (unsigned seed = 0; seed < 56; ++seed) {
            Dice dice(seed);
            const SightIndex index(randomMap(seed, {130, 110}).terrain());
            const SightEnd eye = randomObserver(index.terrain(), dice);
            const Viewshed heights = lowestVisibleHeights(index, eye, Precision::Exact);
            heights.size().bounds().forEach([&](Cell cell) {
                const Decimetres lowest = lowestVisibleHeight(index.terrain(), eye, cell);
                QCOMPARE(mappedHeight(heights.at(cell)).value_or(251_dm), std::min(lowest, 251_dm));
            });
        }
    }

    void soItIsOnRealGround()
    {
        SKIP_WITHOUT_REAL_DATA();
        Dice dice(2);
        for (const QString file : {"mountain-pyrenees-60m", "flat-lower-elbe-60m"}) {
            const BakeRecipe recipe{{realData("dem/" + file + ".tif")}};
            Progress progress;
            Document map = bakeMap(recipe, chooseSite(recipe, {}, MapSize{3000, 2000}), progress).document;
            for (const bool curves : {false, true}) {
                map.setCurvature(curves);
                const SightIndex index(map.terrain());
                const SightEnd eye{dice.cellOn(map.size()), 400_dm};
                QCOMPARE(firstWrong(
                             lowestVisibleHeights(index, eye, Precision::Exact),
                             [&](Cell cell) {
                                 return std::max(0, 251 - index.lowestVisibleHeight(eye, cell).value);
                             },
                             23),
                         "");
            }
        }
    }

    void quickRaysEqualPlainOnes()
    {
        for (unsigned seed = 0; seed < 28; ++seed) {
            Dice dice(seed);
            const SightIndex index(randomMap(seed, {500, 300}).terrain());
            for (int line = 0; line < 500; ++line) {
                const SightEnd from = randomObserver(index.terrain(), dice);
                const SightEnd to = randomObserver(index.terrain(), dice);
                QCOMPARE(index.lowestVisibleHeight(from, to.cell),
                         lowestVisibleHeight(index.terrain(), from, to.cell));
                QCOMPARE(index.isClear(from, to), slowIsClear(index.terrain(), from, to));
            }
        }
    }

    void rangeAndSectorAreClippedEvenFromACorner()
    {
        const SightIndex index(Document(Layers::flat({300, 200}, 0_dm)).terrain());
        Dice dice(4);
        for (int trial = 0; trial < 40; ++trial) {
            const Cell at = trial == 0 ? Cell{299, 0} : dice.cellOn({300, 200});
            const Scope scope{dice.oneIn(3) ? std::nullopt : std::optional(cellSize * dice.roll(1, 500)),
                              {15.0 * dice.roll(0, 23)},
                              {30.0 * dice.roll(1, 12)}};
            QCOMPARE(firstWrong(whatIsSeen(index, {at, 20_dm}, {}, scope),
                                [&](Cell cell) {
                                    const double aside = std::abs(std::remainder(
                                        (bearingOf(centreOf(at), centreOf(cell)) - scope.facing).value, 360));
                                    const bool isInside =
                                        distance(at, cell) <= scope.range.value_or(Metres{1e9}) &&
                                        aside <= scope.width.value / 2 + 1e-7;
                                    return isInside || cell == at ? int(Exposure::Exposed) : outOfScope;
                                }),
                     "");
        }
    }

    void anIndexFollowsEditsTileByTile()
    {
        Dice dice(8);
        Document map = randomMap(8, {200, 150});
        SightIndex index(map.terrain());
        QCOMPARE(index.update(map.terrain()), 0);
        for (int step = 0; step < 24; ++step) {
            Edit edit(map);
            const SightEnd eye{dice.cellOn(map.size()), 30_dm};
            const Cell near = map.size().clamped(eye.cell + Cell{dice.roll(1, 3), dice.roll(-3, 3)});
            if (step % 4 == 0) {
                edit.paint(CellRect::of(near), CoverCode::Village);
            } else if (step % 4 == 1) {
                edit.setGround(near, map.terrain().groundAt(near) + 200_dm);
            } else if (step % 4 == 2) {
                const StructureId id = edit.add({.cells = {near}, .height = 0_dm});
                map.settle();
                index.update(map.terrain());
                if (id != StructureId::None)
                    edit.replace(id, {.cells = {near}, .height = 300_dm});
            } else {
                Catalogue catalogue = map.catalogue();
                catalogue[CoverCode::Grove].height = {dice.roll(0, 99) * 2 + 1};
                edit.setCatalogue(catalogue);
            }
            map.settle();
            QVERIFY(index.update(map.terrain()) <= (step % 4 == 3 ? 12 : step % 4 == 1 ? 9 : 1));
            QCOMPARE(firstWrong(index, eye, {15_dm, 25_dm}), "");
        }
    }

    void theExposureMapCountsItsObservers()
    {
        const SightIndex index(randomMap(0, {70, 45}).terrain());
        std::vector<Cell> observers = latticeOf({70, 45}, 8);
        QCOMPARE(observers.size(), 54U);
        const std::vector<Cell> inOrder = observers;
        spreadOut(observers);
        ExposureMap exposure(index, 25_dm, 17_dm);
        Progress progress;
        exposure.add(std::span(observers).first(1), progress);
        exposure.add(std::span(observers).subspan(1), progress);
        index.terrain().size().bounds().forEach([&](Cell cell) {
            QCOMPARE(exposure.counts().at(cell), std::ranges::count_if(inOrder, [&](Cell at) {
                         return slowIsClear(index.terrain(), {at, 25_dm}, {cell, 17_dm});
                     }));
        });
        progress.cancel();
        QVERIFY_EXCEPTION_THROWN(exposure.add(observers, progress), Cancelled);
    }
};

QTEST_GUILESS_MAIN(ViewshedTest)
#include "ViewshedTest.moc"
