#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// Build and demolish.
Tools structureTools();

/// Removes what the pointer passes over: a wall cell by cell, anything else whole.
std::unique_ptr<Drag> demolition(Session& session, const Pointer& start);
/// What a demolition at the pointer would take; empty where nothing is built.
Outline demolitionPreview(const Session& session, const Pointer& pointer);

} // namespace defilade
