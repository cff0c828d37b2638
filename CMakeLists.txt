cmake_minimum_required(VERSION 3.22)
project(Nodescope VERSION 0.1.0 DESCRIPTION "A visualizer and debugger for game AI navigation" LANGUAGES CXX)

option(NODESCOPE_PROGRAMS "Build the two programs, which need Qt, and not only the core" ON)
option(NODESCOPE_TBB "Run parallel loops on oneTBB, and not on plain threads" ON)
option(NODESCOPE_FUZZER "Link the fuzzer, which needs Clang and -fsanitize=fuzzer-no-link" OFF)
option(NODESCOPE_PRECOMPILED_HEADERS "Precompile the libraries' headers for the core and its tests, with Clang" OFF)
option(NODESCOPE_TESTS "Build the tests and benchmarks" ON)
option(NODESCOPE_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" ON)

include(cmake/Settings.cmake)
include(cmake/EmbedFiles.cmake)

# Data flows one way, and each target links only those before it.
add_subdirectory(core)
if(NODESCOPE_PROGRAMS)
  add_subdirectory(core/exchange)
  add_subdirectory(render)
  add_subdirectory(ui)
  add_subdirectory(app)
endif()

if(NODESCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
