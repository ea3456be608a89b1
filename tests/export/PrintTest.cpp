#include "core/io/Archive.h"
#include "core/io/Geography.h"
#include "core/io/MapFile.h"
#include "core/sample/SampleMap.h"
#include "core/terrain/Footprint.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"
#include "widgets/print/Pdf.h"
#include "widgets/print/ReliefPicture.h"
#include "widgets/print/Svg.h"
#include "widgets/print/VassalModule.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QXmlStreamReader>

using namespace defilade;
using namespace defilade::test;

#define SKIP_WITHOUT_POPPLER()                                                                               \
    if (QStandardPaths::findExecutable("pdftoppm").isEmpty())                                                \
    QSKIP("poppler-utils is not installed")

namespace {

const char* const awkward = "<b>&\"=1+1";

QByteArray outputOf(const QString& program, const QString& arguments)
{
    QProcess process;
    process.start(program, QProcess::splitCommand(arguments));
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

/// Flat and open, with 40 m hexes.
Document hexMap(MapSize size)
{
    Document map(Layers::flat(size, 0_dm));
    map.setPart(HexBoard::preset(HexPreset::Asl, map.terrain()));
    return map;
}

/// The middle of the dark ink within `reach` of that place.
QPointF inkNear(const QImage& image, QPointF place, int reach)
{
    QPointF sum;
    double weight = 0;
    CellRect::of({int(place.x()), int(place.y())}).grown(reach).forEach([&](Cell at) {
        const int ink =
            image.valid(at.col, at.row) ? std::max(0, 200 - qGray(image.pixel(at.col, at.row))) : 0;
        sum += QPointF(at.col + 0.5, at.row + 0.5) * ink;
        weight += ink;
    });
    return weight > 0 ? sum / weight : QPointF(-999, -999);
}

double meanDifference(const QImage& a, const QImage& b)
{
    double sum = 0;
    CellRect{0, 0, a.width(), a.height()}.forEach(
        [&](Cell at) { sum += std::abs(qGray(a.pixel(at.col, at.row)) - qGray(b.pixel(at.col, at.row))); });
    return sum / a.width() / a.height();
}

/// The attributes of each element, by the end of its name. Empty if the XML is not well formed.
QMap<QString, QXmlStreamAttributes> elementsOf(const QByteArray& xml)
{
    QMap<QString, QXmlStreamAttributes> elements;
    QXmlStreamReader in(xml);
    while (!in.atEnd())
        if (in.readNext() == QXmlStreamReader::StartElement)
            elements[in.name().toString().section('.', -1)] = in.attributes();
    return in.hasError() ? decltype(elements)() : elements;
}

/// What VASSAL makes of a grid's attributes.
struct VassalGrid {
    QXmlStreamAttributes grid;
    QXmlStreamAttributes names;
    QSize board;

    static bool flag(const QXmlStreamAttributes& of, const char* key) { return of.value(key) == u"true"; }
    double figure(const char* key) const
    {
        return (grid.hasAttribute(key) ? grid : names).value(key).toDouble();
    }
    bool isSideways() const { return flag(grid, "sideways"); }

    QPointF centreOf(int col, int row) const
    {
        const QPointF at(figure("x0") + col * figure("dx"),
                         figure("y0") + (row + (col & 1) * 0.5) * figure("dy"));
        return isSideways() ? at.transposed() : at;
    }

    std::pair<int, int> hexAt(QPointF at) const
    {
        at = isSideways() ? at.transposed() : at;
        const int col = qRound((at.x() - figure("x0")) / figure("dx"));
        return {col, qRound((at.y() - figure("y0")) / figure("dy") - (col & 1) * 0.5)};
    }

    QString nameOf(int col, int row) const
    {
        const auto counted = [&](int value, bool isAcross) {
            const int from = qRound(isAcross ? board.width() / figure("dy") : board.height() / figure("dx"));
            return flag(names, isAcross ? "hDescend" : "vDescend") ? from - value : value;
        };
        const auto part = [&](int value, const char* type, const char* leading) {
            return names.value(type) == u"A"
                       ? QString(value / 26 + 1, QChar('A' + value % 26))
                       : QString::number(value).rightJustified(int(figure(leading)) + 1, '0');
        };
        const int down = counted(row + (flag(names, "stagger") && col % 2 != 0), isSideways());
        return names.value("locationFormat")
            .toString()
            .replace("$gridLocation$",
                     part(counted(col, !isSideways()) + int(figure("hOff")), "hType", "hLeading") +
                         names.value("sep").toString() +
                         part(down + int(figure("vOff")), "vType", "vLeading"));
    }
};

} // namespace

class PrintTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Progress m_progress;
    const Subject m_sample{sampleMap(), {}};

    QString path(const QString& name) const { return m_folder.filePath(name); }
    CliResult run(const QString& arguments) const { return runCli(m_folder.path(), arguments); }

    QImage pageOf(const QString& pdf, int page, int dots) const
    {
        return QImage::fromData(
            outputOf("pdftoppm", QStringLiteral("-r %1 -f %2 -l %2 %3").arg(dots).arg(page).arg(path(pdf))));
    }

private Q_SLOTS:
    void initTestCase()
    {
        QLocale::setDefault(QLocale::English);
        saveMap(m_sample.map, path("sample.defilade"));
        Document named = hexMap({30, 20});
        named.setDetails({awkward, {QString(awkward) + " credit\x01"}});
        saveMap(named, path("named.defilade"));
    }

    void tenHexesMeasure190MillimetresAndTheLastIsInItsPlace_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* file : {"a.png", "a.pdf", "a.svg"})
            QTest::newRow(file) << file;
    }

    void tenHexesMeasure190MillimetresAndTheLastIsInItsPlace()
    {
        QFETCH(QString, file);
        SKIP_WITHOUT_POPPLER();
        const Document map = hexMap({24, 244}); // 61 hexes down
        saveMap(map, path("hexes.defilade"));
        const CliResult result =
            run("render hexes.defilade --json --hex-size 19 --without hexes,hex-numbers -o " + file);
        QCOMPARE(result.error, "");
        const QJsonObject facts = result.json();
        constexpr double perMillimetre = 150 / 25.4;
        QImage image = file == "a.pdf" ? pageOf(file, 1, 150) : QImage(path("a.png"));
        if (file == "a.svg") {
            QSvgRenderer drawing(path(file));
            image.fill(Qt::white);
            QPainter painter(&image);
            drawing.render(&painter, {{}, drawing.viewBoxF().size() * perMillimetre});
            QVERIFY(contentsOf(path(file))
                        .contains("width=\"" + QByteArray::number(drawing.viewBoxF().width()) + "mm\""));
        }
        const QPointF corner(facts["map_corner_mm"][0].toDouble(), facts["map_corner_mm"][1].toDouble());
        const auto placeOf = [&](Hex hex) {
            return (corner + QPointF(hex.col * 19 * std::sqrt(0.75), (hex.row + 0.5) * 19)) * perMillimetre;
        };
        const auto dotOf = [&](Hex hex) { return inkNear(image, placeOf(hex), 12); };
        QVERIFY(std::abs((dotOf({2, 11}) - dotOf({2, 1})).y() / perMillimetre - 190) < 0.1);
        QVERIFY(QLineF(dotOf({6, 60}), placeOf({6, 60})).length() < 1);
    }

    void tilesCoverTheMapAndAgreeWhereTheyOverlap()
    {
        SKIP_WITHOUT_POPPLER();
        const Sheets sheets(m_sample, {.scale = 12'000,
                                       .paper = Paper::A4,
                                       .orientation = Orientation::Portrait,
                                       .overlap = {20},
                                       .dotsPerInch = 127});
        QCOMPARE(sheets.tiles(), (MapSize{2, 1}));
        QCOMPARE(sheets.offsetOf(2).x() + sheets.windowOn(2).width(), 250.0);
        QCOMPARE(sheets.windowOn(1).width() - sheets.offsetOf(2).x(), 20.0);
        writePdf(sheets, path("t.pdf"), m_progress);
        VERIFY_CONTAINS(outputOf("pdfinfo", path("t.pdf")), "(A4)");

        const QImage left = pageOf("t.pdf", 2, 127); // five pixels to a millimetre
        const QRect shared =
            QRect(sheets.windowOn(2).topLeft().toPoint() * 5, QSize(100, 1250)).adjusted(3, 3, -3, -3);
        const QImage onLeft = left.copy(shared.translated(qRound(sheets.offsetOf(2).x() * 5), 0));
        const QImage right = pageOf("t.pdf", 3, 127);
        QVERIFY(meanDifference(onLeft, right.copy(shared)) <
                meanDifference(onLeft, right.copy(shared.translated(3, 0))) / 2);

        int longest = 0; // in the footer, the check bar
        for (int y = 1380; y < left.height(); ++y)
            for (int x = 0, length = 0; x < left.width(); ++x)
                longest = std::max(longest, length = qGray(left.pixel(x, y)) < 150 ? length + 1 : 0);
        QVERIFY2(std::abs(longest - 500) <= 1, qPrintable(QString::number(longest)));

        const QString key = outputOf("pdftotext", "-l 1 " + path("t.pdf") + " -");
        for (const char* words : {"Wadi Zeitun", "1:12,000", "Grove, 5 m", "Pillbox", "A2", "100 mm"})
            VERIFY_CONTAINS(key, words);
    }

    void fittingFillsOnePage()
    {
        PrintSetup setup{.paper = Paper::Letter};
        setup.scale = scaleToFit(m_sample, setup);
        QCOMPARE(Sheets(m_sample, setup).pageCount(), 1);
        setup.scale *= 0.98;
        QVERIFY(Sheets(m_sample, setup).isTiled());
    }

    void theLegendListsOnlyWhatIsInUse()
    {
        QStringList names;
        for (const KeyEntry& entry : keyOf(Subject(drawnMap({"..g", "s.."}), {}), {.extras = Extra::Margin}))
            names << entry.row.name;
        QCOMPARE(names, (QStringList{"Open", "Grove, 5 m", "Stone, 7 m", "Contour", "Every fifth contour"}));
    }

    void coversDifferInGreyscale()
    {
        const Catalogue catalogue = Catalogue::standard();
        const auto swatch = [&](int code) { return swatchOf(catalogue, CoverCode(code), {48, 24}, 3, 6); };
        for (int first = 0; first < catalogue.covers.size(); ++first)
            for (int second = 0; second < first; ++second)
                QVERIFY2(meanDifference(swatch(first), swatch(second)) > 4,
                         qPrintable(catalogue.covers[first].name + ' ' + catalogue.covers[second].name));
    }

    void theArrowPointsToTrueNorth()
    {
        Document map(Layers::flat({50, 50}, 0_dm));
        map.setDetails({.georeference = localGeoreference({{50}, {11}}, map.size(), {30})});
        QCOMPARE(qRound(Subject(map, {}).north.value), 330);
    }

    void stripsLeaveNoSeams()
    {
        const Sheets sheets(m_sample, {.scale = 9000, .dotsPerInch = 110});
        writePng(sheets, path("s.png"), m_progress);
        const QImage picture(path("s.png"));
        QCOMPARE(picture.size(), pictureSizeOf(sheets));
        QCOMPARE(qRound(picture.dotsPerMeterX() * 0.0254), 110);
        const Plate plate(m_sample, sheets.setup());
        const QRect across(824, 412, 400, 200); // where four pieces meet
        const QImage alone = pictureOf(across, pagePainter(sheets, 0, plate, m_progress));
        for (const QRect seam : {QRect(0, 98, 400, 4), QRect(198, 0, 4, 200)})
            QVERIFY(meanDifference(alone.copy(seam), picture.copy(across).copy(seam)) < 0.5);
    }

    void aPictureHasTheWidthAskedFor()
    {
        for (const int width : {300, 1237}) {
            QCOMPARE(run(QStringLiteral("render sample.defilade -o w.png --width %1").arg(width)).error, "");
            QCOMPARE(QImage(path("w.png")).width(), width);
        }
    }

    void onlyAWallThatPrintsAsHexsidesIsLeftOut()
    {
        Document map = hexMap({40, 40});
        map.add({StructureCode::Wall, cellsBetween({10, 5}, {10, 35})});
        map.add({StructureCode::Wall, cellsBetween({12, 5}, {12, 35}), {}, 8_dm});
        map.settle();
        const Subject subject(map, {});
        QVERIFY(subject.isLeftToHexsides({10, 20}, Extra::Hexsides));
        QVERIFY(!subject.isLeftToHexsides({10, 20}, {}));
        QVERIFY(!subject.isLeftToHexsides({12, 20}, Extra::Hexsides));
        QVERIFY(subject.showsAny(StructureCode::Wall, Extra::Hexsides));
    }

    void theOverlayIsPrintedWithItsKey()
    {
        SKIP_WITHOUT_POPPLER();
        saveMap(drawnMap({"....s....", "....s...."}), path("wall.defilade"));
        QCOMPARE(
            run("render wall.defilade -o o.png --width 900 --without margin --overlay seen --from 0,0").error,
            "");
        const QImage picture(path("o.png"));
        QVERIFY(qGray(picture.pixel(750, 50)) < qGray(picture.pixel(250, 50)) - 50);
        QCOMPARE(run("render wall.defilade -o o.pdf --overlay seen --from 0,0").error, "");
        VERIFY_CONTAINS(outputOf("pdftotext", path("o.pdf") + " -"), "What it sees");
    }

    void everyFamilyOfOverlayIsDrawnFromTheCommandLine()
    {
        Dice dice(2);
        Document map = dressed(randomGround({40, 40}, Land::Rolling, dice), dice);
        map.setPart(HexBoard::preset(HexPreset::Asl, map.terrain()));
        saveMap(map, path("small.defilade"));
        QList<QImage> pictures;
        for (const QString overlay : {"none", "exposure", "hex-sight --from 9,9", "hex-disagreement", "going",
                                      "reach --from 9,9", "watched --from 9,9"}) {
            QCOMPARE(
                run("render small.defilade -o f.png --width 200 --without margin --overlay " + overlay).error,
                "");
            QVERIFY2(!pictures.contains(QImage(path("f.png"))), qPrintable(overlay));
            pictures << QImage(path("f.png"));
        }
        VERIFY_CONTAINS(run("render small.defilade -o f.png --overlay reach").error, "--from");
    }

    void theSvgHasALayerForEachPart()
    {
        writeSvg(Sheets(m_sample, {.scale = 10'000}), path("s.svg"), m_progress);
        QStringList layers;
        QXmlStreamReader in(contentsOf(path("s.svg")));
        while (!in.atEnd())
            if (in.readNext() == QXmlStreamReader::StartElement &&
                in.attributes().value("inkscape:groupmode") == u"layer")
                layers << in.attributes().value("id").toString();
        QVERIFY2(!in.hasError(), qPrintable(in.errorString()));
        for (const char* id : {"cover", "cover-5", "relief", "contours", "ways", "structures", "hexes",
                               "hex-numbers", "margin"})
            QVERIFY2(layers.count(id) == 1, id);
    }

    void aLabelStaysText()
    {
        SKIP_WITHOUT_POPPLER();
        for (const QString suffix : {"pdf", "svg", "png", "vmod"})
            QCOMPARE(run("render named.defilade -o n." + suffix).error, "");
        VERIFY_CONTAINS(outputOf("pdftotext", path("n.pdf") + " -"), QString(awkward) + " credit");
        VERIFY_CONTAINS(outputOf("pdfinfo", path("n.pdf")), awkward);
        QCOMPARE(QImage(path("n.png")).text("Title"), awkward);
        const auto drawing = elementsOf(contentsOf(path("n.svg")));
        QVERIFY(drawing.contains("text") && !drawing.contains("b"));
        QCOMPARE(contentsOf(path("n.svg")).count(">&lt;b&gt;&amp;&quot;=1+1<"), 2);
        const Archive module(contentsOf(path("n.vmod")));
        QCOMPARE(elementsOf(*module.find("buildFile.xml", 1 << 20))["GameModule"].value("name").toString(),
                 awkward);
        QVERIFY(elementsOf(*module.find("moduledata", 1 << 20)).contains("VassalVersion"));
    }

    void vassalsGridAndNumbersMatchThePicture()
    {
        Dice dice(8);
        for (int round = 0; round < 48; ++round) {
            Document map =
                hexMap(round == 2 ? MapSize{380, 12} : MapSize{dice.roll(20, 40), dice.roll(20, 40)});
            HexBoard board = boardOf(map);
            board.layout.origin = {dice.roll(0, 400) / 10.0, dice.roll(0, 400) / 10.0};
            board.layout.turn = {round / 3 % 4 * 90.0 + (round >= 40 ? dice.roll(1, 89) : 0)};
            board.layout.isMirrored = dice.oneIn(2);
            board.numbering = {.style = HexNumbering::Style(round % 3),
                               .rowsRunUp = dice.oneIn(2),
                               .nextColumnIsHigher = dice.oneIn(2)};
            board.cover(map.size());
            map.setPart(board);
            const Subject subject(readyForVassal(map), "m");
            VassalModule(subject, 50, Extra::CentreDots).write(path("m.vmod"), m_progress);

            const Archive module(contentsOf(path("m.vmod")));
            const auto elements = elementsOf(*module.find("buildFile.xml", 1 << 20));
            const QImage image = QImage::fromData(
                *module.find("images/" + elements["Board"].value("image").toString(), 1 << 26));
            const VassalGrid vassal{elements["HexGrid"], elements["HexGridNumbering"], image.size()};
            QCOMPARE(vassal.figure("dy"), 50.0);
            QVERIFY(elements.contains("LOS_Thread"));

            board = boardOf(subject.map);
            const MapScale scale{50 / 4.0};
            QTransform upright;
            upright.rotate(-std::remainder(board.layout.turn.value, 90));
            const QPointF corner = upright.mapRect(scale.toPixels(map.size().bounds())).topLeft();
            const HexExtent extent(board, map.size());
            int checked = 0;
            for (int index = 0; index < extent.bounds().count(); ++index) {
                const Hex hex{extent.bounds().left + index % extent.bounds().width(),
                              extent.bounds().top + index / extent.bounds().width()};
                const MapPoint centre = HexFrame(board.layout).centreOf(hex);
                if (!extent.has(hex) || !map.size().bounds().grown(-1).contains(cellAt(centre)))
                    continue;
                const auto [col, row] = vassal.hexAt(upright.map(scale.toPixels(centre)) - corner);
                QCOMPARE(vassal.nameOf(col, row), board.numbering.nameOf(hex));
                QVERIFY(
                    QLineF(inkNear(image, vassal.centreOf(col, row), 5), vassal.centreOf(col, row)).length() <
                    1);
                ++checked;
            }
            QVERIFY(checked > 10);
        }
    }

    void aMapWithoutABoardGetsOneInVassal()
    {
        QCOMPARE(run("new plain.defilade --size 400x300").status, 0);
        QCOMPARE(run("render plain.defilade -o p.vmod --json").json()["width_px"], 1000);
        QVERIFY(elementsOf(*Archive(contentsOf(path("p.vmod"))).find("buildFile.xml", 1 << 20))
                    .contains("HexGridNumbering"));
    }

    void inTheReliefAHillHidesWhatIsBehindIt()
    {
        const auto showsMarsh = [&](Decimetres ridge) {
            Layers layers = Layers::flat({60, 60}, 0_dm);
            layers.cover.fill({20, 16, 40, 26}, CoverCode::Marsh);
            layers.ground.fill({0, 30, 60, 34}, ridge);
            const Subject subject(Document(layers), {});
            const QSize size(400, 250);
            const ReliefShot shot(cameraOver(subject.map.terrain(), size, {0}, {20}, 1), size, {});
            const QImage picture = reliefPicture(subject, shot, size, m_progress);
            const QColor seen =
                picture.pixelColor(shot.camera.toScreen({centreOf({30, 21}), 0_m})->toPoint());
            return seen.green() > seen.red() + 10;
        };
        QVERIFY(showsMarsh(0_dm));
        QVERIFY(!showsMarsh(900_dm));
        QCOMPARE(run("render sample.defilade -o r.png --relief --width 320 --heading 90").error, "");
        QCOMPARE(QImage(path("r.png")).size(), QSize(320, 200));
    }

    void cancellingLeavesTheOldFile()
    {
        Progress cancelled;
        cancelled.cancel();
        writeBytes(path("old"), "old");
        const Sheets sheets(m_sample, {.scale = 30'000});
        QVERIFY_THROWS_EXCEPTION(Cancelled, writePdf(sheets, path("old"), cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, writePng(sheets, path("old"), cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeSvg(sheets, path("old"), cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, VassalModule(m_sample, 40, {}).write(path("old"), cancelled));
        QCOMPARE(contentsOf(path("old")), "old");
    }

    void badRequestsNameTheirCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("-o x.jpg") << ".vmod";
        QTest::newRow("-o x.png --scale 1:1,000 --dpi 1200") << "100000 a side";
        QTest::newRow("-o x.pdf --scale 500") << "5080 mm";
        QTest::newRow("-o x.pdf --scale 100 --paper a4") << "sheets";
        QTest::newRow("-o x.pdf --scale fit") << "--paper";
        QTest::newRow("-o x.pdf --paper a5") << "--paper";
        QTest::newRow("-o x.pdf --hex-size 19 --scale 5000") << "--scale";
        QTest::newRow("-o x.pdf --hex-size 0") << "--hex-size";
        QTest::newRow("-o x.svg --paper a4") << "--paper";
        QTest::newRow("-o x.png --tilt 30") << "--tilt";
        QTest::newRow("-o x.png --relief --with margin") << "has no margin";
        QTest::newRow("-o x.png --overlay exposure --from 1,1") << "no --from";
        QTest::newRow("-o x.png --without roads") << "--without";
        QTest::newRow("-o x.png --overlay seen --from 900,0") << "--from";
        QTest::newRow("-o nowhere/x.vmod") << "folder";
    }

    void badRequestsNameTheirCause()
    {
        QFETCH(QString, cause);
        const CliResult result = run(QString("render sample.defilade ") + QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(QString(result.error).remove(QRegularExpression("[,.](?=\\d)")), cause);
        QCOMPARE(result.error.count('\n'), 1);
        QVERIFY(QDir(m_folder.path()).entryList({"x.*"}).isEmpty());
    }
};

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    PrintTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "PrintTest.moc"
