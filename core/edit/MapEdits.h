#pragma once

#include "core/edit/Session.h"

/// Changes to the whole map, each one undo step, done aside.
namespace defilade {

/// Crops, grows, turns or flips it, and says if that left anything out.
void reframeMap(Session& session, const QString& title, const Reframe& reframe);

/// In the marked area or, without one, everywhere. Lines of that cover then stay editable.
void replaceCover(Session& session, CoverCode from, CoverCode to);

/// The map takes the ground's size, keeping its north-west corner. Drawn contours go.
void replaceGround(Session& session, const QString& title, const Raster<Decimetres>& ground);

/// `theirs` in place of the types of the same name, and its other types added, so that no code changes.
Catalogue merged(Catalogue ours, const Catalogue& theirs);

} // namespace defilade
