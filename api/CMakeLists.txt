# Shared, so that its users need none of the core's own dependencies, and see none of its symbols.
add_library(nodescope_api SHARED nodescope.cpp include/nodescope/nodescope.h)
add_library(Nodescope::core ALIAS nodescope_api)
set_target_properties(nodescope_api PROPERTIES OUTPUT_NAME nodescope-core EXPORT_NAME core VERSION ${PROJECT_VERSION}
                                               SOVERSION ${PROJECT_VERSION_MAJOR} DEFINE_SYMBOL NODESCOPE_BUILDING_API)
target_include_directories(nodescope_api PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(nodescope_api INTERFACE cxx_std_17)
target_link_libraries(nodescope_api PRIVATE nodescope_workspace)
target_link_options(nodescope_api PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
