find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibLZMA REQUIRED)

nodescope_sources(sources io math level collision startup overlay system nodegraph waypoints sectors navmesh senses editing workspace)
list(FILTER sources EXCLUDE REGEX "/parallel_[a-z]+\\.cpp$")
add_library(nodescope_core STATIC ${sources})
target_include_directories(nodescope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(nodescope_core PUBLIC glm::glm fmt::fmt PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB LibLZMA::LibLZMA)
nodescope_embed_files(nodescope_core ${PROJECT_SOURCE_DIR}/resources profiles/* sample/*)

if(NODESCOPE_TBB)
  find_package(TBB REQUIRED)
  target_link_libraries(nodescope_core PRIVATE TBB::tbb)
  target_sources(nodescope_core PRIVATE io/parallel_tbb.cpp)
  # Never linked, but compiled, so that it is kept working.
  add_library(nodescope_plain_threads OBJECT io/parallel_threads.cpp)
  target_include_directories(nodescope_plain_threads PRIVATE ${PROJECT_SOURCE_DIR})
else()
  find_package(Threads REQUIRED)
  target_link_libraries(nodescope_core PRIVATE Threads::Threads)
  target_sources(nodescope_core PRIVATE io/parallel_threads.cpp)
endif()

# The walks are the hot path, and their small functions pay only when inlined.
if(NOT MSVC)
  set_property(SOURCE collision/collision_world.cpp collision/local_worlds.cpp collision/step.cpp collision/tree_sweep.cpp
               PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
