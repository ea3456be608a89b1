#include "core/io/HeightRaster.h"

#include "core/io/Gdal.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HeightRaster)
};

/// Files often leave their voids undeclared, as -9999 or -32768. No ground is that low in metres or feet.
constexpr double highestVoidMarker = -9998;

Metres unitOf(GDALDataset& dataset)
{
    if (const OGRSpatialReference* system = dataset.GetSpatialRef(); system && system->IsCompound())
        return {system->GetTargetLinearUnits("VERT_CS")};
    const QString name = QString::fromUtf8(dataset.GetRasterBand(1)->GetUnitType()).toLower();
    if (name.contains("ft") || name.contains("foot") || name.contains("feet"))
        return name.contains("us") ? Metres{1200.0 / 3937} : foot;
    if (name == "dm" || name.startsWith("decimet"))
        return {0.1};
    return {name == "cm" || name.startsWith("centimet") ? 0.01 : 1};
}

} // namespace

HeightRaster::HeightRaster(const QString& path, const RasterHints& hints) : m_path(path)
{
    concerning(path, [&] {
        m_dataset = gdal::openRaster(path);
        if (m_dataset->GetRasterCount() >= 3 && m_dataset->GetRasterBand(1)->GetRasterDataType() == GDT_Byte)
            throw Error(Text::tr("it is a colour picture, not a grid of heights"));
        m_size = {m_dataset->GetRasterXSize(), m_dataset->GetRasterYSize()};
        m_georeference = gdal::georeferenceOf(*m_dataset);
        if (m_georeference && m_georeference->wkt.isEmpty() && !hints.system.isEmpty())
            m_georeference->wkt = gdal::systemNamed(hints.system);
        m_unit = hints.unitOfHeight.value_or(unitOf(*m_dataset));
    });
}

QString HeightRaster::copyright() const
{
    return QString::fromUtf8(m_dataset->GetMetadataItem("TIFFTAG_COPYRIGHT")).trimmed();
}

std::vector<double> HeightRaster::read(CellRect area, MapSize samples) const
{
    GDALRasterBand& band = *m_dataset->GetRasterBand(1);
    std::vector<double> heights(samples.cellCount());
    if (band.RasterIO(GF_Read, area.left, area.top, area.width(), area.height(), heights.data(),
                      samples.columns, samples.rows, GDT_Float64, 0, 0, nullptr) != CE_None)
        concerning(m_path, [] { gdal::fail(Text::tr("it is damaged or cut short")); });
    int hasNoData = 0;
    const double declared = band.GetNoDataValue(&hasNoData);
    const double noData =
        hasNoData ? GDALAdjustValueToDataType(band.GetRasterDataType(), declared, nullptr, nullptr) : qQNaN();
    const double scale = band.GetScale();
    const double offset = band.GetOffset();
    for (double& height : heights) {
        const bool isVoid =
            height == noData || height == -32768 || height * scale + offset <= highestVoidMarker;
        height = isVoid ? qQNaN() : (height * scale + offset) * m_unit.value;
    }
    return heights;
}

} // namespace defilade
