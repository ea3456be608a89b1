#include "tests/benchmarks/Bench.h"
#include "tests/support/Editor.h"
#include "tests/support/TestMaps.h"

#include <QElapsedTimer>
#include <QProcess>

namespace defilade::bench {

namespace {

const Benchmark* lastRegistered = nullptr;

} // namespace

Benchmark::Benchmark(const char* title, void (*work)()) noexcept
    : name(title), run(work), next(std::exchange(lastRegistered, this))
{
}

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double medianMilliseconds(int runs, const std::function<void()>& work)
{
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    return median(times);
}

std::pair<double, double> stallAndTime(const std::function<void()>& work)
{
    QElapsedTimer sinceTick;
    double longest = 0;
    const auto tick = [&] {
        longest = std::max(longest, double(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
    };
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, tick);
    ticker.start(2);
    sinceTick.start();
    const double time = millisecondsOf(work);
    tick();
    return {longest, time};
}

QByteArray runProgram(const QString& folder, const QString& program, const QString& arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, QProcess::splitCommand(arguments));
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return process.readAllStandardError();
}

void report(const QString& what, const QString& figures)
{
    QTextStream(stdout) << "  " << what.leftJustified(46) << figures << Qt::endl;
}

Document rollingMap(int side)
{
    test::Dice dice(11);
    return test::dressed(test::randomGround({side, side}, test::Land::Rolling, dice), dice);
}

} // namespace defilade::bench

int main(int argc, char** argv)
{
    using namespace defilade::bench;
    defilade::test::prepareForWindows();
    const QApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    std::map<std::pair<bool, QString>, void (*)()> inOrder; // memory first, while the heap is fresh
    for (const Benchmark* each = lastRegistered; each; each = each->next)
        inOrder[{qstrcmp(each->name, "memory") != 0, each->name}] = each->run;
    for (const auto& [place, run] : inOrder)
        if (const QString& name = place.second; wanted.isEmpty() || wanted.contains(name)) {
            QTextStream(stdout) << name << Qt::endl;
            run();
        }
    return 0;
}
