#pragma once

#include "core/edit/Session.h"

class QWidget;

/// Each asks for what it needs, and then changes the map.
namespace defilade {

void askToResize(QWidget* window, Session& session);
void askToReplaceCover(QWidget* window, Session& session, CoverCode likely);
void askToImportHeightmap(QWidget* window, Session& session, const QString& path);

} // namespace defilade
