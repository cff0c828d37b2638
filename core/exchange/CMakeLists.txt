find_package(QuaZip-Qt6 REQUIRED)
find_package(assimp REQUIRED)

# Apart from the core, because QuaZip needs QtCore. Its headers show neither library.
nodescope_sources(sources .)
add_library(nodescope_exchange STATIC ${sources})
target_link_libraries(nodescope_exchange PUBLIC nodescope_core PRIVATE QuaZip::QuaZip assimp::assimp)
