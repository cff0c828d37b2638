find_package(Qt6 REQUIRED COMPONENTS Gui)

# Loading Qt's drawing libraries would slow down every command, so nodescope-cli loads them only to draw.
add_library(nodescope-pictures MODULE module.cpp)
target_link_libraries(nodescope-pictures PRIVATE nodescope_render)
set_target_properties(nodescope-pictures PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
