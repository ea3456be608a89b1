#pragma once

#include "core/terrain/Progress.h"

#include <QString>

#include <functional>

class QWidget;

namespace defilade {

/// Runs `work` on another thread while the window stays alive but takes no input. If it lasts, a dialog
/// shows its progress and offers Cancel. An Error is shown under `failure`. Returns whether it finished.
bool runWaiting(QWidget* window, const QString& activity, const QString& failure,
                const std::function<void(Progress&)>& work);

} // namespace defilade
