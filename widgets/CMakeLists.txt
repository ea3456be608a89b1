defilade_layer(cartography cartography PUBLIC defilade_tactics Qt6::Gui)
target_precompile_headers(defilade_cartography PRIVATE <QMap> <QPainter> <QPainterPath> <map>)

defilade_layer(widgets "view;plan;relief;panels;dialogs;drawing;tactics;hex;export"
    PUBLIC defilade_cartography defilade_edit defilade_io Qt6::Widgets Qt6::OpenGLWidgets glm::glm
    PRIVATE Qt6::OpenGL Qt6::Svg TBB::tbb)
target_precompile_headers(defilade_widgets PRIVATE
    <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMouseEvent> <QPainter> <QTimer> <glm/glm.hpp> <map>)

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
qt_add_resources(defilade_widgets shaders BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${shaders})
file(GLOB_RECURSE resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/*")
qt_add_resources(defilade_widgets resources BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${resources})
