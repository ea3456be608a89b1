#pragma once

#include "core/document/Document.h"

#include <functional>

/// Each benchmark prints ratios of things that were timed side by side in the one run.
namespace defilade::bench {

void editing();
void overlays();
void relief();
void memory();
void viewshed();
void exposure();
void rays();
void viewshedCommand();
void bake();

/// Wall time.
double millisecondsOf(const std::function<void()>& work);
double median(std::vector<double> values);
double medianMilliseconds(int runs, const std::function<void()>& work);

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
