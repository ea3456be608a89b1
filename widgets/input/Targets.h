#pragma once

#include "core/edit/Tool.h"
#include "widgets/view/Viewpoint.h"

namespace defilade {

/// The markers that a press at `screen` would reach.
Targets targetsAt(QPointF screen, const Session& session, const Viewpoint& view);

} // namespace defilade
