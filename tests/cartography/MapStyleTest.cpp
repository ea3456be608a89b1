#include "widgets/cartography/MapStyle.h"
#include "core/edit/Edit.h"
#include "core/sample/SampleMap.h"
#include "tests/support/TestMaps.h"

#include <QPainter>

using namespace defilade;
using namespace defilade::test;

namespace {

/// Pixels that differ by more than antialiasing can explain.
int differingPixels(const QImage& a, const QImage& b)
{
    int count = 0;
    CellRect{0, 0, a.width(), a.height()}.forEach([&](Cell at) {
        count += std::abs(qGray(a.pixel(at.col, at.row)) - qGray(b.pixel(at.col, at.row))) > 24;
    });
    return count;
}

} // namespace

class MapStyleTest : public QObject {
    Q_OBJECT

    const Document m_sample = sampleMap();

private Q_SLOTS:
    void redrawingWhatAnEditTouchedEqualsDrawingAfresh_data()
    {
        QTest::addColumn<double>("pixelsPerCell");
        for (const double scale : {0.3, 0.9, 1.9, 4.0, 11.3, 30.0})
            QTest::addRow("%g", scale) << scale;
    }

    void redrawingWhatAnEditTouchedEqualsDrawingAfresh()
    {
        QFETCH(double, pixelsPerCell);
        const MapStyle style({pixelsPerCell});
        Document map = m_sample;
        MapTile tile{style.scale().toPixels(CellRect{150, 130, 190, 160}).toRect()};
        QImage kept = style.draw(map, std::exchange(tile.stale, {}));
        const QImage before = kept;
        Dice dice(5);
        for (int step = 0; step < 30; ++step) {
            const Cell at{dice.roll(150, 186), dice.roll(130, 156)};
            Edit edit(map);
            if (step % 3 == 0)
                edit.paint(CellRect::spanning(at, at + Cell{dice.roll(0, 4), dice.roll(0, 4)}),
                           CoverCode(dice.roll(0, 9)));
            else if (step % 3 == 1)
                edit.setGround(at, map.terrain().groundAt(at) + 60_dm);
            else
                edit.add({StructureCode(dice.roll(1, 6)), {at, at + Cell{1, 0}, at + Cell{2, 1}}});
            tile.invalidate(map.settle(), style.scale());
            if (const QRect stale = std::exchange(tile.stale, {}); !stale.isEmpty())
                QPainter(&kept).drawImage(stale.topLeft() - tile.pixels.topLeft(), style.draw(map, stale));
        }
        QVERIFY(differingPixels(kept, before) > 0);
        QCOMPARE(differingPixels(kept, style.draw(map, tile.pixels)), 0);
    }

    void smoothingKeepsALoneCellAndAThinDiagonal()
    {
        const Document map = drawnMap({".......", ".g..~..", ".....~.", "......~"});
        const QImage image = MapStyle({10}).draw(map, {0, 0, 70, 40});
        const auto isGreen = [&](int x, int y) {
            return qGreen(image.pixel(x, y)) > qRed(image.pixel(x, y));
        };
        QVERIFY(isGreen(15, 15));
        QVERIFY(isGreen(50, 20)); // the corner between two cells of the wadi
        QVERIFY(!isGreen(25, 15));
    }

    void aShallowStaircaseIsDrawnAsAStraightEdge()
    {
        Layers layers = Layers::flat({60, 20}, 0_dm);
        layers.cover.size().bounds().forEach([&](Cell cell) {
            if (cell.row >= 5 + cell.col / 7)
                layers.cover.set(cell, CoverCode::Cultivated);
        });
        const QImage picture = MapStyle({10}).draw(Document(layers), {0, 0, 600, 200});
        const auto offLineAt = [&](int x) {
            int y = 0;
            while (picture.pixel(x, y) == picture.pixel(x, 0))
                ++y;
            return y - x / 7.0;
        };
        for (int x = 100; x < 500; ++x) // the steps are 10 pixels high
            QVERIFY2(std::abs(offLineAt(x) - offLineAt(105)) <= 2, qPrintable(QString::number(x)));
    }

    void zoomedInTheTrueCellsShow()
    {
        const QImage image = MapStyle({40}).draw(drawnMap({"...", ".g.", "..."}), {0, 0, 120, 120});
        QVERIFY(qRed(image.pixel(43, 43)) < 200);
        QCOMPARE(image.pixel(37, 60), image.pixel(10, 10));
    }

    void waterHasNoContoursOrShading()
    {
        Catalogue catalogue = Catalogue::standard();
        catalogue.covers << CoverType{.name = "water", .colour = 0x9fc6dc};
        Layers layers = Layers::flat({40, 40}, 0_dm);
        layers.ground.size().bounds().forEach([&](Cell cell) { layers.ground.set(cell, {20 * cell.col}); });
        layers.cover.fill({0, 20, 40, 40}, catalogue.coverNamed("water"));
        const QImage image = MapStyle({4}).draw(Document(layers, catalogue), {0, 0, 160, 160});
        const auto coloursInRow = [&](int y) {
            QSet<QRgb> colours;
            for (int x = 20; x < 140; ++x)
                colours << image.pixel(x, y);
            return colours;
        };
        QVERIFY(coloursInRow(40).size() > 2);
        QCOMPARE(coloursInRow(120).size(), 1);
    }

    void aBermTooLowForAContourStillShows()
    {
        Layers layers = Layers::flat({40, 40}, 10_dm);
        layers.ground.fill({20, 0, 21, 40}, 30_dm);
        const QImage image = MapStyle({4}).draw(Document(layers), {0, 0, 160, 160});
        QVERIFY(qGray(image.pixel(79, 80)) > qGray(image.pixel(85, 80)) + 35);
    }

    void slopesFacingTheNorthWestAreLighter()
    {
        Layers layers = Layers::flat({40, 40}, 0_dm);
        layers.ground.size().bounds().forEach(
            [&](Cell cell) { layers.ground.set(cell, {-15 * std::abs(cell.col + cell.row - 39)}); });
        Document map(layers);
        map.setDetails({.contourInterval = 0_dm});
        const QImage image = MapStyle({2}).draw(map, {0, 0, 80, 80});
        QVERIFY(qGray(image.pixel(20, 20)) > qGray(image.pixel(60, 60)) + 30);
    }
};

QTEST_GUILESS_MAIN(MapStyleTest)
#include "MapStyleTest.moc"
