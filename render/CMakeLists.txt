find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Svg Widgets 3DCore 3DRender)

# What an exported picture shows, as plain data. It needs no Qt, so the command line can link it.
nodescope_sources(picture_sources picture)
add_library(nodescope_picture STATIC ${picture_sources})
target_link_libraries(nodescope_picture PUBLIC nodescope_core)

# Needs no display and no OpenGL.
nodescope_sources(plan_sources plan mesh)
add_library(nodescope_plan STATIC scene.h ${plan_sources})
target_link_libraries(nodescope_plan PUBLIC nodescope_core Qt6::Gui)

nodescope_sources(render_sources view scene3d export)
add_library(nodescope_render STATIC viewport.h viewport.cpp ${render_sources})
set_target_properties(nodescope_render PROPERTIES AUTOMOC ON)
target_link_libraries(nodescope_render PUBLIC nodescope_plan nodescope_picture Qt6::Widgets PRIVATE Qt6::Svg Qt6::3DCore Qt6::3DRender)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(nodescope_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
