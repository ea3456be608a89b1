#include "tests/support/TestFiles.h"

#include "core/io/Gdal.h"

#include <QJsonDocument>
#include <QProcess>

namespace defilade::test {

QString fixture(const QString& name)
{
    return FIXTURES "/" + name;
}

QString realData(const QString& name)
{
    return QFileInfo(REAL_DATA "/" + name).canonicalFilePath();
}

QString cliProgram()
{
    return CLI;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeBytes(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

void writeTiff(const QString& path, const TiffRecipe& recipe)
{
    gdal::prepare();
    const auto [columns, rows] = recipe.size;
    const gdal::Dataset dataset(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
        qUtf8Printable(path), columns, rows, 1, GDT_Float64, nullptr));
    std::array<double, 6> terms = recipe.transform;
    dataset->SetGeoTransform(terms.data());
    if (OGRSpatialReference system; system.SetFromUserInput(qPrintable(recipe.system)) == OGRERR_NONE)
        dataset->SetSpatialRef(&system);
    std::vector<double> values;
    recipe.size.bounds().forEach([&](Cell cell) {
        values.push_back(
            recipe.valueAt(terms[0] + terms[1] * (cell.col + 0.5), terms[3] + terms[5] * (cell.row + 0.5)));
    });
    QCOMPARE(dataset->GetRasterBand(1)->RasterIO(GF_Write, 0, 0, columns, rows, values.data(), columns, rows,
                                                 GDT_Float64, 0, 0, nullptr),
             CE_None);
    if (recipe.finish)
        recipe.finish(*dataset);
}

ReadTiff readTiff(const QString& path)
{
    gdal::prepare();
    const gdal::Dataset dataset(GDALDataset::Open(qUtf8Printable(path), GDAL_OF_RASTER));
    if (!dataset)
        return {};
    ReadTiff tiff{{dataset->GetRasterXSize(), dataset->GetRasterYSize()}};
    dataset->GetGeoTransform(tiff.transform.data());
    if (dataset->GetSpatialRef())
        tiff.authority = dataset->GetSpatialRef()->GetAuthorityCode(nullptr);
    tiff.values.resize(tiff.size.cellCount());
    GDALRasterBand& band = *dataset->GetRasterBand(1);
    const auto [columns, rows] = tiff.size;
    if (band.RasterIO(GF_Read, 0, 0, columns, rows, tiff.values.data(), columns, rows, GDT_Float64, 0, 0,
                      nullptr) != CE_None)
        return {};
    for (double& value : tiff.values)
        value *= band.GetScale();
    return tiff;
}

QJsonObject CliResult::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

CliResult runCli(const QString& folder, const QString& arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(cliProgram(), QProcess::splitCommand(arguments));
    process.waitForFinished(300'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace defilade::test
