#include "widgets/print/Key.h"

#include "core/hex/HexWords.h"
#include "core/io/export/Printable.h"
#include "core/terrain/Words.h"
#include "widgets/cartography/HexStyle.h"
#include "widgets/cartography/Landform.h"
#include "widgets/cartography/MapStyle.h"

#include <QCoreApplication>
#include <QLocale>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Key)
};

QString typeText(const auto& type)
{
    QString text = listedName(type);
    //: A type of cover or structure, and its height
    return type.height > 0_dm
               ? Text::tr("%1, %2 m").arg(text, QLocale().toString(toMetres(type.height).value))
               : text;
}

/// Hexes that are filled with their own terrain hide the ground's.
bool showsGround(const Subject& subject, const PrintSetup& setup)
{
    return !subject.hexes || !setup.extras.testFlag(Extra::HexTerrain);
}

QString hexsideText(Hexside side)
{
    return side.barrier == Barrier::Wall    ? Text::tr("Wall hexside")
           : side.barrier == Barrier::Hedge ? Text::tr("Hedge hexside")
           : side.slope == Slope::Up        ? Text::tr("Slope hexside")
                                            : Text::tr("Extreme slope hexside");
}

void addLandform(QList<KeyEntry>& key, const Subject& subject, const PrintSetup& setup)
{
    if (contourIntervalOf(subject, setup) > 0_dm)
        key << KeyEntry{{Text::tr("Contour"), contourPen(false, 1)}}
            << KeyEntry{{Text::tr("Every fifth contour"), contourPen(true, 1)}};
    const HeightBands bands = heightBandsOf(subject, setup);
    for (int band = bands.count - 1; band >= 0 && bands.count > 1; --band)
        key << KeyEntry{
            LegendRow::ofTint(Text::tr("%L1 to %L2 m")
                                  .arg(toMetres(bands.first + bands.step * band).value)
                                  .arg(toMetres(bands.first + bands.step * (band + 1)).value),
                              bands.tinted(subject.map.catalogue()[CoverCode::Open].colour, band))};
}

void addHexes(QList<KeyEntry>& key, const Subject& subject, Extras extras)
{
    const auto add = [&](const QString& name, HexFace face, Hexside side) {
        key << KeyEntry{{name},
                        [=](double pixelsPerPoint) {
                            return hexSwatch(face, side, swatchPoints.width(), pixelsPerPoint);
                        },
                        true};
    };
    if (extras.testAnyFlags(Extra::Hexsides | Extra::HexTerrain))
        for (const HexFace face :
             extras.testFlag(Extra::HexTerrain) ? subject.hexFaces : subject.paintedHexFaces)
            add(Text::tr("Hex: %1").arg(terrainNameOf(face)), face, {});
    if (extras.testFlag(Extra::Hexsides))
        for (const Hexside side : subject.hexsides)
            add(hexsideText(side), {}, side);
}

} // namespace

HeightBands heightBandsOf(const Subject& subject, const PrintSetup& setup)
{
    if (!setup.extras.testFlag(Extra::HeightTints) || !showsGround(subject, setup))
        return {subject.lowest, 1_dm};
    return HeightBands::over(subject.lowest, subject.highest, contourIntervalOf(subject, setup));
}

Decimetres contourIntervalOf(const Subject& subject, const PrintSetup& setup)
{
    return showsGround(subject, setup) ? contourIntervalAt(subject.map, {setup.pointsPerCell()}) : 0_dm;
}

QList<KeyEntry> keyOf(const Subject& subject, const PrintSetup& setup)
{
    const Catalogue& catalogue = subject.map.catalogue();
    QList<KeyEntry> key;
    for (const CoverCode cover : subject.covers)
        key << KeyEntry{{typeText(catalogue[cover])},
                        [&catalogue, cover, zoom = setup.pointsPerCell()](double pixelsPerPoint) {
                            return swatchOf(catalogue, cover, swatchPoints, pixelsPerPoint, zoom);
                        }};
    for (const StructureCode structure : subject.structures)
        if (catalogue[structure].form != StructureForm::Wall || subject.showsAny(structure, setup.extras))
            key << KeyEntry{{typeText(catalogue[structure])}, [&catalogue, structure](double pixelsPerPoint) {
                                return swatchOf(catalogue, structure, swatchPoints, pixelsPerPoint);
                            }};
    if (!showsGround(subject, setup))
        key.clear();
    addHexes(key, subject, setup.extras);
    addLandform(key, subject, setup);
    for (const LegendRow& row :
         subject.overlayKey +
             (setup.extras.testFlag(Extra::Markers) ? subject.markerKey : QList<LegendRow>()))
        key << KeyEntry{row};
    for (KeyEntry& entry : key)
        entry.row.name = printable(entry.row.name);
    return key;
}

} // namespace defilade
