#include "core/io/drawing/PictureFile.h"

#include "core/io/Files.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <gdal_frmts.h>

#include <mutex>

namespace defilade::picture {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(PictureFile)
};

using gdal::Dataset;

constexpr int longestSourceSide = 32'768;

} // namespace

bool hasSuffix(const QString& path, const QStringList& suffixes)
{
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Dataset open(const QString& path)
{
    gdal::prepare();
    static std::once_flag once;
    std::call_once(once, [] {
        GDALRegister_PNG();
        GDALRegister_JPEG();
    });
    constexpr std::array<const char*, 4> drivers{"GTiff", "PNG", "JPEG", nullptr};
    Dataset dataset(
        GDALDataset::Open(readableFile(path).toUtf8().constData(), GDAL_OF_RASTER, drivers.data()));
    if (dataset && std::max(dataset->GetRasterXSize(), dataset->GetRasterYSize()) > longestSourceSide)
        throw Error(Text::tr("it is larger than the limit of %L1 pixels a side").arg(longestSourceSide));
    return dataset && dataset->GetRasterCount() > 0 ? std::move(dataset) : nullptr;
}

MapSize sizeOf(GDALDataset& dataset)
{
    return {dataset.GetRasterXSize(), dataset.GetRasterYSize()};
}

void require(CPLErr result)
{
    if (result != CE_None)
        gdal::fail(Text::tr("it is damaged or cut short"));
}

} // namespace defilade::picture
