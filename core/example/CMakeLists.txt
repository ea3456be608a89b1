cmake_minimum_required(VERSION 4.4)
project(SightLine LANGUAGES CXX)

find_package(Defilade REQUIRED)

add_executable(sight-line main.cpp)
target_link_libraries(sight-line PRIVATE Defilade::core)
