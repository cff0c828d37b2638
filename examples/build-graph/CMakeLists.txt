cmake_minimum_required(VERSION 3.22)
project(BuildGraph LANGUAGES CXX)

if(NOT TARGET Nodescope::core)
  find_package(Nodescope 0.1 REQUIRED)
endif()

add_executable(build-graph main.cpp)
target_link_libraries(build-graph PRIVATE Nodescope::core)
