find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
set(DEFILADE_REAL_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH
    "Real elevation and features for extra tests and the benchmarks, which skip without it")

defilade_layer(test_support support PUBLIC defilade_editor Qt6::Test GDAL::GDAL TBB::tbb hwy::hwy)
target_compile_definitions(defilade_test_support PUBLIC
    FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures" REAL_DATA="${DEFILADE_REAL_DATA}"
    CLI="$<TARGET_FILE:defilade-cli>")
target_precompile_headers(defilade_test_support PRIVATE <QTest> <QJsonObject> <QMainWindow> <QMessageBox>
    <QOpenGLWidget> <QTemporaryDir> <future> <glm/glm.hpp> <random>)
add_dependencies(defilade_test_support defilade-cli)

# Under ThreadSanitizer there is one test, which needs no widgets built.
if(DEFILADE_SANITIZE STREQUAL "thread")
    add_executable(BackgroundTest edit/BackgroundTest.cpp support/GoodFiles.cpp support/TestFiles.cpp
        support/TestMaps.cpp ../app/editor/Autosave.cpp)
    target_compile_definitions(BackgroundTest PRIVATE
        FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures" REAL_DATA="" CLI="")
    target_link_libraries(BackgroundTest PRIVATE defilade_core Qt6::Gui Qt6::Test GDAL::GDAL)
    return()
endif()

function(defilade_test_program name precompiled)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE defilade_test_support)
    target_precompile_headers(${name} REUSE_FROM ${precompiled})
endfunction()

# Quick compilation matters more in a test than quick code. GCC takes a precompiled header only at the
# level of optimisation that made it, so the tests have their own.
set(quickly $<$<CXX_COMPILER_ID:GNU>:-O1>)
file(CONFIGURE OUTPUT Empty.cpp CONTENT "// A target needs a source.\n")
add_library(test_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp")
target_link_libraries(test_headers PRIVATE defilade_test_support)
target_compile_options(test_headers PRIVATE ${quickly})
target_precompile_headers(test_headers PRIVATE $<TARGET_PROPERTY:defilade_test_support,PRECOMPILE_HEADERS>)

# Each file is a test program.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *Test.cpp)
foreach(source ${tests})
    cmake_path(GET source STEM name)
    defilade_test_program(${name} test_headers ${source})
    target_compile_options(${name} PRIVATE ${quickly})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
        ENVIRONMENT_MODIFICATION "LC_ALL=set:C.UTF-8;LANGUAGE=unset:") # messages have numbers in them
    # Windows on one display take the keyboard from each other.
    if(source MATCHES "/tests/app/")
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
    endif()
endforeach()

foreach(factor 1.25 1.5 2)
    add_test(NAME ViewsTest-scaled-${factor} COMMAND ViewsTest pictureAndPickingAgree)
    set_tests_properties(ViewsTest-scaled-${factor} PROPERTIES
        ENVIRONMENT QT_SCALE_FACTOR=${factor} RESOURCE_LOCK display)
endforeach()
set_tests_properties(NoOpenGlTest PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
target_link_libraries(PrintTest PRIVATE Qt6::Svg)

target_sources(FuzzFindsTest PRIVATE fuzz/Readers.cpp)
if(DEFILADE_SANITIZE STREQUAL "address")
    defilade_test_program(defilade-fuzz defilade_test_support fuzz/Fuzzer.cpp fuzz/Readers.cpp)
    target_link_options(defilade-fuzz PRIVATE -fsanitize=fuzzer)
    # Sanitized, the tests' plain rule outlasts Qt Test's five minutes.
    set_source_files_properties(support/SlowSight.cpp PROPERTIES
        COMPILE_OPTIONS "-O2;-fno-sanitize=all" SKIP_PRECOMPILE_HEADERS ON)
endif()

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp benchmarks/*.h)
defilade_test_program(defilade-bench defilade_test_support ${benchmarks})

# It installs and packs what is already built, and compiles only the example.
add_dependencies(PackageTest defilade)
set_source_files_properties(export/PackageTest.cpp PROPERTIES COMPILE_DEFINITIONS
    "BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\";CMAKE=\"${CMAKE_COMMAND}\";CPACK=\"${CMAKE_CPACK_COMMAND}\";\
GENERATOR=\"${CMAKE_GENERATOR}\"")
