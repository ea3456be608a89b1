#include "tests/support/GoodFiles.h"

#include "core/document/Labels.h"
#include "core/document/Reframing.h"
#include "core/document/Tracing.h"
#include "core/edit/Contouring.h"
#include "core/io/Geography.h"
#include "core/io/MapFile.h"
#include "core/io/bake/BakeRules.h"
#include "core/io/drawing/CatalogueFile.h"
#include "core/io/hex/BoardFile.h"
#include "core/tactics/Check.h"
#include "core/tactics/Positions.h"
#include "core/tactics/RoutePlan.h"
#include "tests/support/TestFiles.h"

#include <QBuffer>
#include <QImage>

namespace defilade::test {
namespace {

QByteArray greyPicture()
{
    QImage image(32, 32, QImage::Format_Grayscale8);
    for (int row = 0; row < image.height(); ++row)
        for (int col = 0; col < image.width(); ++col)
            image.scanLine(row)[col] = uchar(row * col / 4);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

Document mapWithEverything()
{
    Document map = openMap(fixture("format-1.defilade")).document;
    Progress progress;
    map = reframed(map, {map.size(), {24, 20}, false, 0, {0, 5}}, progress);
    Edit edit(map);
    putContour(
        edit, ContourId(1),
        {{{120, 120}, {200, 120}, {200, 180}, {120, 120}}, map.terrain().groundAt(Cell{16, 14}) + 60_dm},
        progress);

    Labels labels;
    labels.add({"Ford", {60, 150}, 20_m, {10}});
    map.setPart(labels);
    map.setPart(Tracing{greyPicture(), Placement::fitting(map.size(), 1)});

    HexBoard board = HexBoard::preset(HexPreset::Asl, map.terrain());
    board.paint(Hex{2, 2}, {2, HexKind::Building, 2, false});
    board.paint(HexEdge{{3, 2}, 1}, {Barrier::Wall, true, true, Slope::Up});
    board.line = HexLine{{{1, 1}}, {{5, 3}}};
    map.setPart(board);

    const Place corner(std::vector{CellRect{0, 0, 3, 2}});
    SavedChecks saved;
    saved.add({"Area", {corner}, {Place(Cell{20, 18}), UnitCode::Tank, 30_dm}});
    saved.add({"Hexes", {Place(Cell{3, 15})}, {Place(Cell{20, 4})}, Check::Must::NotSee, 0, "asl"});
    map.setPart(saved);
    map.setPart(RoutePlan{Cell{1, 18}, Cell{22, 2}, {{12, 10}}});
    map.setPart(PositionSearch{corner, Place(std::vector{CellRect{10, 10, 20, 18}})});
    map.settle();
    return map;
}

void writeGoodFiles(const QDir& folder)
{
    const Document map = mapWithEverything();
    saveMap(map, folder.filePath("map.defilade"));
    saveBoard(LooseBoard::of(map, boardOf(map)), folder.filePath("board.json"));
    exportCatalogue(map.catalogue(), folder.filePath("catalogue.json"));
    BakeRules::detailed().save(folder.filePath("rules.json"));
    writeBytes(folder.filePath("lines.csv"),
               "name,must,from_col,from_row,eye,to_col,to_row,target\nFord,see,1,1,2.5,2,1,1.5\n");
    for (const auto& [name, value] : {std::pair("ground.tif", 100.0), {"codes.tif", 1.0}})
        writeTiff(folder.filePath(name), {{30, 30},
                                          "EPSG:32632",
                                          {499'850, 10, 0, 5'205'300, 0, -10}, // round 47° N, 9° E
                                          [everywhere = value](double, double) { return everywhere; }});
    writeBytes(folder.filePath("roads.osm"),
               R"(<?xml version="1.0"?><osm version="0.6"><node id="1" lat="47" lon="8.999"/>)"
               R"(<node id="2" lat="47" lon="9.001"/><way id="1"><nd ref="1"/><nd ref="2"/>)"
               R"(<tag k="highway" v="primary"/></way></osm>)");
    writeBytes(
        folder.filePath("roads.geojson"),
        R"({"type":"FeatureCollection","features":[{"type":"Feature","properties":{"highway":"track"},)"
        R"("geometry":{"type":"LineString","coordinates":[[8.999,47],[9.001,47]]}}]})");
    writeBytes(folder.filePath("heights.raw"), QByteArray(2 * 33 * 33, '\x40'));
    writeBytes(folder.filePath("picture.png"), greyPicture());
}

QStringList waysToSpoil()
{
    return {"empty", "truncated", "wrong-kind", "bulky", "huge"};
}

QString spoil(const QDir& folder, const QString& goodName, const QString& way)
{
    const QByteArray good = contentsOf(folder.filePath(goodName));
    QString name = way + " Čáp 地図 " + goodName;
    const QString path = folder.filePath(name);
    writeBytes(path, way == "truncated" ? good.left(good.size() * 2 / 5)
                     : way == "wrong-kind"
                         ? contentsOf(folder.filePath(goodName.endsWith(".defilade") ? "picture.png"
                                                                                     : "map.defilade"))
                         : QByteArray());
    // Zeros, as a download that failed leaves them: within most limits, and past all of them.
    if (way == "bulky" || way == "huge")
        QFile::resize(path, way == "bulky" ? 201'000'001 : 5'000'000'001);
    return name;
}

} // namespace defilade::test
