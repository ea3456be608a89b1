add_compile_definitions(DEFILADE_VERSION="${PROJECT_VERSION}")

defilade_layer(language language PUBLIC Qt6::Core)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(defilade_language TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(defilade_language translations BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /i18n FILES ${compiled})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(defilade-cli ${cli_sources})
target_link_libraries(defilade-cli PRIVATE defilade_print defilade_sample defilade_language)
target_precompile_headers(defilade-cli PRIVATE ${common_headers} <QCommandLineParser> <QJsonArray> <QJsonObject>)

defilade_layer(editor editor PUBLIC defilade_export defilade_sample defilade_language)
target_precompile_headers(defilade_editor PRIVATE <QMainWindow> <QMenu> <QSettings> <QTimer> <future>)

add_executable(defilade WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(defilade PRIVATE defilade_editor)
