#include "core/io/MapFile.h"
#include "core/sample/SampleMap.h"
#include "tests/benchmarks/Bench.h"
#include "tests/support/TestFiles.h"
#include "widgets/print/Picture.h"

#include <QTemporaryDir>

#include <future>

namespace defilade::bench {
namespace {

/// Whole commands, start-up included. Peak memory comes from GNU time.
void exporting()
{
    const QTemporaryDir folder;
    saveMap(sampleMap(), folder.filePath("sample"));
    saveMap(rollingMap(4096), folder.filePath("large"));
    const auto costOf = [&](const QString& arguments) {
        QByteArray kilobytes;
        const double milliseconds = millisecondsOf([&] {
            kilobytes = runProgram(folder.path(), "time", "-f %M " + test::cliProgram() + ' ' + arguments);
        });
        return std::pair(milliseconds, kilobytes.trimmed().toDouble() / 1024);
    };

    for (const QString map : {"sample", "large"}) {
        std::optional<double> first;
        for (const int width : {5000, 10'000, 20'000}) {
            const auto [milliseconds, megabytes] = costOf(
                QStringLiteral("render %1 -o out.png --without margin --width %2").arg(map).arg(width));
            const double each = milliseconds * 1e6 / width / width;
            first = first.value_or(each);
            report(QStringLiteral("PNG of the %1 map, %2 px").arg(map, squared(width)),
                   QString::asprintf("%6.0f ms  %5.1f ns a pixel %4.2fx   peak %4.0f MB", milliseconds, each,
                                     each / *first, megabytes));
        }
    }
    for (const QString arguments :
         {"render sample -o out.pdf", "render sample -o out.pdf --paper a4", "render sample -o out.svg",
          "render sample -o out.vmod", "render sample -o out.png --relief",
          "export large -o out.png --engine unity"}) {
        const auto [milliseconds, megabytes] = costOf(arguments);
        report(arguments, QString::asprintf("%6.0f ms   peak %4.0f MB", milliseconds, megabytes));
    }

    const Subject subject(sampleMap(), {});
    const Sheets sheets(subject, setupForWidth(subject, {.scale = usualScale(subject.map)}, 20'000, true));
    Progress progress;
    auto work =
        std::async(std::launch::async, [&] { writePng(sheets, folder.filePath("out.png"), progress); });
    while (progress.share() < 0.1 &&
           work.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
    }
    progress.cancel();
    report("from Cancel to the end, 20,000 px PNG",
           QString::asprintf("%6.0f ms", millisecondsOf([&] { work.wait(); })));
}

const Benchmark exportBenchmark("export", exporting);

} // namespace
} // namespace defilade::bench
