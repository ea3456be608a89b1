#pragma once

#include "core/edit/Session.h"

class QWidget;

namespace defilade {

/// Adds cover and structure types, and edits their looks and figures, as one undo step.
void askToEditTypes(QWidget* window, Session& session);

} // namespace defilade
