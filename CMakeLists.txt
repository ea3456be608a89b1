cmake_minimum_required(VERSION 4.4)
project(Defilade VERSION 0.2.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Defilade needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_VERSION}. Name a newer one in CXX, and configure with --fresh.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(DEFILADE_WERROR "Treat warnings as errors" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
set(DEFILADE_SANITIZE "" CACHE STRING "With Clang: address (with UBSan and the fuzzers) or thread")

find_package(Qt6 6.2 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets PrintSupport Svg LinguistTools)
find_package(GDAL REQUIRED)
find_package(glm REQUIRED)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

if(MSVC)
    add_compile_options(/W4 /permissive- /utf-8 $<$<BOOL:${DEFILADE_WERROR}>:/WX>)
else()
    # No fused multiply-add: a shape must cover the same cells on every processor.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
                        $<$<BOOL:${DEFILADE_WERROR}>:-Werror>)
endif()
# oneTBB has a function called `emit`, so Qt's lower-case keywords are off.
add_compile_definitions(QT_NO_KEYWORDS GLM_FORCE_SILENT_WARNINGS)

if(DEFILADE_SANITIZE)
    include(tests/sanitizers/Sanitizers.cmake)
endif()

include(GNUInstallDirs)

# Precompiled for every layer that has enough files to gain by it.
set(common_headers <QCoreApplication> <QMap> <QSharedData> <algorithm> <cmath> <condition_variable> <deque>
    <functional> <map> <memory> <mutex> <ranges> <set> <span> <thread> <typeindex> <variant>)

# A layer is a static library made of the sources under its folders. It sees only what it links.
function(defilade_layer name folders)
    list(TRANSFORM folders APPEND "/*.cpp" OUTPUT_VARIABLE code)
    list(TRANSFORM folders APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${code} ${headers})
    add_library(defilade_${name} STATIC ${sources})
    # CMake doesn't run moc again for a header that a glob has newly found.
    file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/defilade_${name}_autogen/timestamp")
    target_include_directories(defilade_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
    target_link_libraries(defilade_${name} ${ARGN})
    list(LENGTH sources count)
    if(count GREATER 10)
        target_precompile_headers(defilade_${name} PRIVATE ${common_headers})
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(resources/packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
