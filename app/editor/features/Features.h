#pragma once

namespace defilade {

class MainWindow;

// Each adds one feature's tools, panels, layers and menu entries to the window.
void addDrawingFeature(MainWindow& window);
void addBakeFeature(MainWindow& window);
void addTacticsFeature(MainWindow& window);
void addHexFeature(MainWindow& window);
void addExportFeature(MainWindow& window);
void addHelpFeature(MainWindow& window);
void addLanguageFeature(MainWindow& window);

} // namespace defilade
