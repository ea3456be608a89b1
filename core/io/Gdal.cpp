#include "core/io/Gdal.h"

#include "core/io/Files.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>

#include <cpl_http.h>
#include <gdal_frmts.h>
#include <ogr_srs_api.h>
#include <ogrsf_frmts.h>

#include <atomic>
#include <mutex>

namespace defilade::gdal {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Gdal)
};

CPLHTTPResult* refuseFetch(const char*, CSLConstList, GDALProgressFunc, void*, CPLHTTPFetchWriteFunc, void*,
                           void*)
{
    auto* result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
    result->nStatus = 1;
    result->pszErrBuf = CPLStrdup("Defilade does not use the network");
    return result;
}

} // namespace

void prepare()
{
    static std::once_flag once;
    std::call_once(once, [] {
        CPLSetErrorHandler(CPLQuietErrorHandler);
        CPLSetConfigOption("CPL_VSIL_CURL_ALLOWED_FILENAME", "none");
        CPLSetConfigOption("GTIFF_REPORT_COMPD_CS", "YES"); // or heights in feet pass for metres
        CPLHTTPSetFetchCallback(refuseFetch, nullptr);
        OSRSetPROJEnableNetwork(FALSE);
        GDALRegister_GTiff();
        GDALRegister_SRTMHGT();
        GDALRegister_DTED();
        GDALRegister_AAIGrid();
        GDALRegister_MEM();
    });
    CPLErrorReset();
}

void fail(const QString& what)
{
    const QString reason = QString::fromUtf8(CPLGetLastErrorMsg());
    throw Error(reason.isEmpty() ? what : QStringLiteral("%1 (%2)").arg(what, reason));
}

Dataset openRaster(const QString& path)
{
    prepare();
    constexpr std::array drivers{"GTiff", "SRTMHGT", "DTED", "AAIGrid", static_cast<const char*>(nullptr)};
    Dataset dataset(
        GDALDataset::Open(readableFile(path).toUtf8().constData(), GDAL_OF_RASTER, drivers.data()));
    if (!dataset && path.contains(".hgt", Qt::CaseInsensitive))
        throw Error(Text::tr("an HGT tile must be whole and keep its original name, such as N43E007.hgt, "
                             "which gives its position"));
    if (!dataset || dataset->GetRasterCount() == 0)
        fail(Text::tr("it is not a readable GeoTIFF, HGT, DTED or ASCII grid"));
    return dataset;
}

Dataset openVector(const QString& path)
{
    prepare();
    static std::once_flag once;
    std::call_once(once, [] {
        // A GeoPackage can hold SQL, and SpatiaLite would give that functions that read other files.
        CPLSetConfigOption("SPATIALITE_LOAD", "NO");
        RegisterOGRGeoJSON();
        RegisterOGRGeoPackage();
        RegisterOGRShape();
    });
    constexpr std::array<const char*, 4> drivers{"GeoJSON", "GPKG", "ESRI Shapefile", nullptr};
    // Without locks, SQLite leaves no files of its own beside the user's.
    constexpr std::array<const char*, 2> options{"NOLOCK=YES", nullptr};
    Dataset dataset(GDALDataset::Open(readableFile(path).toUtf8().constData(), GDAL_OF_VECTOR, drivers.data(),
                                      options.data()));
    if (!dataset)
        fail(Text::tr("it is not readable as GeoJSON, a GeoPackage or a shapefile"));
    return dataset;
}

Dataset createInMemory(MapSize size, GDALDataType type)
{
    prepare();
    Dataset dataset(GetGDALDriverManager()->GetDriverByName("MEM")->Create("", size.columns, size.rows, 1,
                                                                           type, nullptr));
    if (!dataset)
        throw std::bad_alloc();
    return dataset;
}

OGRSpatialReference systemFromWkt(const QString& wkt)
{
    prepare();
    OGRSpatialReference system;
    if (system.importFromWkt(wkt.toUtf8().constData()) != OGRERR_NONE)
        fail(Text::tr("its coordinate system can't be read"));
    system.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    return system;
}

QString systemNamed(const QString& code)
{
    prepare();
    OGRSpatialReference system;
    if (system.importFromEPSG(code.toUpper().remove("EPSG").remove(':').toInt()) != OGRERR_NONE)
        throw Error(Text::tr("“%1” is not a known EPSG code; latitude and longitude is EPSG:4326").arg(code));
    return toWkt(system);
}

QString toWkt(const OGRSpatialReference& system)
{
    char* text = nullptr;
    constexpr std::array options{"FORMAT=WKT2_2018", static_cast<const char*>(nullptr)};
    system.exportToWkt(&text, options.data());
    const std::unique_ptr<char, decltype(&VSIFree)> owner(text, VSIFree);
    return QString::fromUtf8(text);
}

std::optional<Georeference> georeferenceOf(GDALDataset& dataset)
{
    Georeference georeference;
    if (dataset.GetGeoTransform(georeference.transform.data()) != CE_None)
        return {};
    if (const OGRSpatialReference* system = dataset.GetSpatialRef(); system && !system->IsLocal()) {
        OGRSpatialReference horizontal(*system);
        horizontal.StripVertical();
        georeference.wkt = toWkt(horizontal);
    }
    return georeference;
}

MemoryFile::MemoryFile()
{
    static std::atomic<qulonglong> count;
    prepare();
    m_path = "/vsimem/defilade/" + QByteArray::number(++count);
}

MemoryFile::MemoryFile(const QByteArray& bytes) : MemoryFile()
{
    auto* data = reinterpret_cast<GByte*>(const_cast<char*>(bytes.constData()));
    VSIFCloseL(VSIFileFromMemBuffer(path(), data, bytes.size(), FALSE));
}

MemoryFile::~MemoryFile()
{
    VSIUnlink(path());
    VSIUnlink((m_path + ".aux.xml").constData());
}

QByteArray MemoryFile::bytes() const
{
    vsi_l_offset length = 0;
    const GByte* data = VSIGetMemFileBuffer(path(), &length, FALSE);
    return {reinterpret_cast<const char*>(data), qsizetype(length)};
}

} // namespace defilade::gdal
