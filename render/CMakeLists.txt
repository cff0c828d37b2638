find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets 3DCore 3DRender)

# What an exported picture shows, as plain data. It needs no Qt, so the command line can link it.
nodescope_add_library(nodescope_picture content picture)
target_link_libraries(nodescope_picture PUBLIC nodescope_model)

# Needs no display and no OpenGL.
nodescope_add_library(nodescope_plan plan mesh)
target_link_libraries(nodescope_plan PUBLIC nodescope_picture Qt6::Gui)

nodescope_add_library(nodescope_render view scene3d export EXCEPT export/svg_recorder.cpp export/without_svg.cpp)
set_target_properties(nodescope_render PROPERTIES AUTOMOC ON)
target_link_libraries(nodescope_render PUBLIC nodescope_plan Qt6::Widgets PRIVATE Qt6::3DCore Qt6::3DRender)
nodescope_add_either(nodescope_render NODESCOPE_SVG export/svg_recorder.cpp OTHERWISE export/without_svg.cpp)
if(NODESCOPE_SVG)
  find_package(Qt6 REQUIRED COMPONENTS Svg)
  target_link_libraries(nodescope_render PRIVATE Qt6::Svg)
endif()

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(nodescope_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
