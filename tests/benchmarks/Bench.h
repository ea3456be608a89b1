#pragma once

#include "core/document/Document.h"

#include <functional>

/// Each benchmark prints ratios of things that were timed side by side in the one run.
namespace defilade::bench {

/// One of these, in any file here, registers a benchmark.
struct Benchmark {
    Benchmark(const char* title, void (*work)()) noexcept;

    const char* name;
    void (*run)();
    const Benchmark* next;
};

/// Wall time.
double millisecondsOf(const std::function<void()>& work);
double median(std::vector<double> values);
double medianMilliseconds(int runs, const std::function<void()>& work);

/// The longest that the window's events wait during `work`, and how long it takes.
std::pair<double, double> stallAndTime(const std::function<void()>& work);

inline QString squared(int side)
{
    return QString::number(side) + "²";
}

/// Runs it to its end in that folder, and returns its standard error.
QByteArray runProgram(const QString& folder, const QString& program, const QString& arguments);

/// A row of the report.
void report(const QString& what, const QString& figures);

/// Made-up rolling ground, dressed with groves and villages.
Document rollingMap(int side);

} // namespace defilade::bench
