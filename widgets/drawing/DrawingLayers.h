#pragma once

#include "core/edit/Toolbox.h"
#include "widgets/view/LayerStack.h"

namespace defilade {

struct Piece;

/// Clear where the piece has no cells.
QImage pictureOf(const Piece& piece, int longestSide);

/// The tracing image, which is returned; place names; drawn contours; and what the stamp would put down.
MapLayer& addDrawingLayers(LayerStack& layers, Session& session, Toolbox& toolbox);

} // namespace defilade
