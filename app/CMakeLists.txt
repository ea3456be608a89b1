add_compile_definitions(DEFILADE_VERSION="${PROJECT_VERSION}")

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(defilade-cli ${cli_sources})
target_link_libraries(defilade-cli PRIVATE defilade_print)
target_precompile_headers(defilade-cli PRIVATE <QCommandLineParser> <QJsonArray> <QJsonObject>)

defilade_layer(editor editor PUBLIC defilade_export)
target_precompile_headers(defilade_editor PRIVATE <QMainWindow> <QMenu> <QTimer> <map>)

add_executable(defilade WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(defilade PRIVATE defilade_editor)
qt_add_translations(defilade TS_FILES "${PROJECT_SOURCE_DIR}/translations/defilade_en.ts")
