defilade_layer(cartography cartography PUBLIC defilade_tactics Qt6::Gui)
target_precompile_headers(defilade_cartography PRIVATE <QPainter> <QPainterPath>)

# What the views draw, and the printed forms of it, need no window, so the command line shares them.
defilade_layer(scene "view;scene" PUBLIC defilade_cartography defilade_edit glm::glm)
target_precompile_headers(defilade_scene PRIVATE <QPainter> <glm/glm.hpp>)

defilade_layer(print print PUBLIC defilade_scene defilade_io PRIVATE Qt6::Svg TBB::tbb)
target_precompile_headers(defilade_print PRIVATE <QPainter>)

defilade_layer(widgets "input;plan;relief;panels;dialogs;drawing;tactics;hex"
    PUBLIC defilade_scene defilade_io Qt6::Widgets Qt6::OpenGLWidgets glm::glm
    PRIVATE Qt6::OpenGL Qt6::Svg TBB::tbb)
target_precompile_headers(defilade_widgets PRIVATE <QBoxLayout> <QComboBox> <QDialog> <QDoubleSpinBox> <QFormLayout>
    <QLabel> <QMouseEvent> <QPainter> <QPushButton> <QThreadPool> <QTimer> <glm/glm.hpp>)

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
qt_add_resources(defilade_widgets shaders BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${shaders})
file(GLOB_RECURSE resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/*")
list(FILTER resources EXCLUDE REGEX "/resources/packaging/")
qt_add_resources(defilade_widgets resources BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${resources})

defilade_layer(export "export;help" PUBLIC defilade_widgets defilade_print PRIVATE Qt6::PrintSupport)
target_precompile_headers(defilade_export PRIVATE <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QPainter> <future>)
target_compile_options(defilade_export PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O1>)
file(GLOB_RECURSE docs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(defilade_export manual BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${docs})
