#pragma once

#include "core/terrain/Grid.h"

#include <QJsonObject>
#include <QTest>

#include <functional>

class GDALDataset;

namespace defilade::test {

QString fixture(const QString& name);
/// Empty if the real data isn't on this machine.
QString realData(const QString& name);
QString cliProgram();

QByteArray contentsOf(const QString& path);
void writeBytes(const QString& path, const QByteArray& bytes);

/// A GeoTIFF to make for a test.
struct TiffRecipe {
    MapSize size;
    QString system; ///< as `OGRSpatialReference::SetFromUserInput` takes it; empty for none
    std::array<double, 6> transform;
    /// Of a sample's centre, in the file's coordinates.
    std::function<double(double x, double y)> valueAt;
    std::function<void(GDALDataset&)> finish;
};

void writeTiff(const QString& path, const TiffRecipe& recipe);

struct ReadTiff {
    MapSize size;
    std::array<double, 6> transform{};
    QString authority;
    std::vector<double> values; ///< scaled

    double at(Cell cell) const { return values[std::size_t(cell.row) * size.columns + cell.col]; }
};

/// With GDAL alone, as another program would.
ReadTiff readTiff(const QString& path);

struct CliResult {
    int status;
    QString out;
    QString error;

    QJsonObject json() const;
};

/// Runs `defilade-cli` in that folder, with no display.
CliResult runCli(const QString& folder, const QString& arguments);

} // namespace defilade::test

#define SKIP_WITHOUT_REAL_DATA()                                                                             \
    if (defilade::test::realData("dem").isEmpty())                                                           \
    QSKIP("the real data is not on this machine")
