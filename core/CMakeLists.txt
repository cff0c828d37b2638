find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(BZip2 REQUIRED)
# Debian's utf8proc has no CMake package.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
# Version 4 moved its target into a namespace.
if(NOT TARGET utf8cpp::utf8cpp)
  add_library(utf8cpp::utf8cpp ALIAS utf8cpp)
endif()

nodescope_add_library(nodescope_base base EXCEPT base/io/parallel_tbb.cpp base/io/parallel_threads.cpp)
target_link_libraries(nodescope_base PUBLIC glm::glm fmt::fmt tl::expected PRIVATE nlohmann_json::nlohmann_json utf8cpp::utf8cpp)
target_link_libraries(nodescope_base PRIVATE BZip2::BZip2 ${UTF8PROC_LIBRARY})
target_include_directories(nodescope_base SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_compile_definitions(nodescope_base PRIVATE $<$<PLATFORM_ID:Windows>:UTF8PROC_STATIC>)
nodescope_embed_files(nodescope_base ${PROJECT_SOURCE_DIR}/resources profiles/* sample/*)
nodescope_add_either(nodescope_base NODESCOPE_TBB base/io/parallel_tbb.cpp OTHERWISE base/io/parallel_threads.cpp)
if(NODESCOPE_TBB)
  find_package(TBB REQUIRED)
  target_link_libraries(nodescope_base PRIVATE TBB::tbb)
else()
  find_package(Threads REQUIRED)
  target_link_libraries(nodescope_base PRIVATE Threads::Threads)
endif()

nodescope_add_library(nodescope_level level)
target_link_libraries(nodescope_level PUBLIC nodescope_base PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB LibLZMA::LibLZMA)
# The walks are the hot path, and their small functions pay only when inlined.
target_compile_options(nodescope_level PRIVATE $<$<CONFIG:Release>:-O3>)

nodescope_add_library(nodescope_model model)
target_link_libraries(nodescope_model PUBLIC nodescope_level)

nodescope_add_library(nodescope_nodegraph nodegraph)
target_link_libraries(nodescope_nodegraph PUBLIC nodescope_model)

nodescope_add_library(nodescope_agents agents)
target_link_libraries(nodescope_agents PUBLIC nodescope_nodegraph)

# No system links another.
nodescope_add_library(nodescope_nodes systems/nodegraph)
target_link_libraries(nodescope_nodes PUBLIC nodescope_agents)
nodescope_add_library(nodescope_senses systems/senses)
target_link_libraries(nodescope_senses PUBLIC nodescope_agents PRIVATE nlohmann_json::nlohmann_json)
foreach(system waypoints navmesh sectors)
  nodescope_add_library(nodescope_${system} systems/${system})
  target_link_libraries(nodescope_${system} PUBLIC nodescope_model)
endforeach()
target_link_libraries(nodescope_sectors PRIVATE nlohmann_json::nlohmann_json)

# The programs see the node graph's system, whose edits go back into maps, but none of the others.
nodescope_add_library(nodescope_workspace workspace)
target_link_libraries(nodescope_workspace PUBLIC nodescope_nodes
                      PRIVATE nodescope_waypoints nodescope_navmesh nodescope_sectors nodescope_senses nlohmann_json::nlohmann_json)

if(NODESCOPE_PROGRAMS)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
  find_package(assimp REQUIRED)
  # The only part with Qt, which QuaZip and the settings file need. Its headers show none of these libraries.
  nodescope_add_library(nodescope_exchange exchange EXCEPT exchange/zip.cpp exchange/release_zip.cpp exchange/without_zip.cpp)
  target_link_libraries(nodescope_exchange PUBLIC nodescope_model PRIVATE Qt6::Core assimp::assimp)
  nodescope_add_either(nodescope_exchange NODESCOPE_ZIP exchange/zip.cpp exchange/release_zip.cpp OTHERWISE exchange/without_zip.cpp)
  if(NODESCOPE_ZIP)
    find_package(QuaZip-Qt6 REQUIRED)
    target_link_libraries(nodescope_exchange PRIVATE QuaZip::QuaZip)
  endif()
endif()
