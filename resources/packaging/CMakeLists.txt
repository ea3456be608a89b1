# What `cmake --install` and CPack deliver: the programs (component `app`) and the core library (`dev`).
include(CMakePackageConfigHelpers)

set(DEFILADE_MAINTAINER "Defilade" CACHE STRING "Who answers for the packages, as Name <address>")
set(DEFILADE_HOMEPAGE "" CACHE STRING "The project's web page")
set(DEFILADE_LICENSE "" CACHE STRING "The project's licence, as an SPDX name")
set(DEFILADE_METADATA_LICENSE "" CACHE STRING "The licence of the AppStream data, as an SPDX name")
set(DEFILADE_APP_ID "defilade" CACHE STRING "The AppStream id, which should be a domain in reverse and then a name")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME app)
set(data "${CMAKE_INSTALL_DATAROOTDIR}")
set(docs "${data}/doc/defilade")
install(TARGETS defilade defilade-cli BUNDLE DESTINATION .)
include(Runtime.cmake)
install(FILES defilade.desktop DESTINATION "${data}/applications")
install(FILES defilade-mime.xml DESTINATION "${data}/mime/packages" RENAME defilade.xml)
install(FILES ../icons/defilade.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES ../icons/defilade.svg DESTINATION "${data}/icons/hicolor/scalable/mimetypes"
    RENAME application-x-defilade.svg)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md" DESTINATION "${docs}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${docs}")

set(owners_facts "")
if(DEFILADE_METADATA_LICENSE)
    string(APPEND owners_facts "\n  <metadata_license>${DEFILADE_METADATA_LICENSE}</metadata_license>")
endif()
if(DEFILADE_LICENSE)
    string(APPEND owners_facts "\n  <project_license>${DEFILADE_LICENSE}</project_license>")
endif()
if(DEFILADE_HOMEPAGE)
    string(REPLACE "&" "&amp;" homepage "${DEFILADE_HOMEPAGE}")
    string(APPEND owners_facts "\n  <url type=\"homepage\">${homepage}</url>")
endif()
configure_file(metainfo.xml.in metainfo.xml @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/metainfo.xml" DESTINATION "${data}/metainfo"
    RENAME "${DEFILADE_APP_ID}.metainfo.xml")

# The command line's page lists its commands from their own help, so it is made as it is installed.
install(CODE "
    set(cli \"$<TARGET_FILE:defilade-cli>\")
    set(PROJECT_VERSION ${PROJECT_VERSION})
    set(pages \"${CMAKE_CURRENT_BINARY_DIR}/man\")
    include(\"${CMAKE_CURRENT_SOURCE_DIR}/ManPages.cmake\")")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/man/defilade.1.gz" "${CMAKE_CURRENT_BINARY_DIR}/man/defilade-cli.1.gz"
    DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME dev)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Defilade")
get_directory_property(core_targets DIRECTORY "${PROJECT_SOURCE_DIR}/core" BUILDSYSTEM_TARGETS)
list(FILTER core_targets INCLUDE REGEX "^defilade_[a-z]+$")
foreach(target ${core_targets})
    string(REPLACE "defilade_" "" name ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
endforeach()
install(TARGETS ${core_targets} EXPORT Defilade ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/defilade"
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/defilade")
install(EXPORT Defilade NAMESPACE Defilade:: FILE DefiladeTargets.cmake DESTINATION "${package}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/core" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/defilade"
    FILES_MATCHING PATTERN "*.h" PATTERN example EXCLUDE)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/core/example" DESTINATION "${docs}")
write_basic_package_version_file(DefiladeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES DefiladeConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/DefiladeConfigVersion.cmake"
    DESTINATION "${package}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME defilade)
set(CPACK_PACKAGE_CONTACT "${DEFILADE_MAINTAINER}")
set(CPACK_PACKAGE_HOMEPAGE_URL "${DEFILADE_HOMEPAGE}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "battle-map editor and line-of-sight visualiser")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_APP_PACKAGE_NAME defilade)
set(CPACK_DEBIAN_APP_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_APP_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_APP_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core") # no linker knows of these
set(CPACK_DEBIAN_APP_PACKAGE_RECOMMENDS "libgl1-mesa-dri, qt6-translations-l10n")
set(CPACK_DEBIAN_APP_DESCRIPTION
    "Draw a wargame map by hand or from real ground, see what is seen from where,
and print it or export it for VASSAL, game engines and GIS programs.")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME libdefilade-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "qt6-base-dev, libgdal-dev, libglm-dev, libhwy-dev, libtbb-dev, libzip-dev, \
libbz2-dev, libexpat1-dev, libpng-dev, zlib1g-dev, pkg-config")
set(CPACK_DEBIAN_DEV_DESCRIPTION
    "Static libraries, headers and a CMake package with which a program opens
Defilade maps and gets the same answers about sight as the editor.")
include(CPack)
