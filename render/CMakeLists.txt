find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets 3DCore 3DRender)

# Needs no display and no OpenGL, so the command line can link it.
nodescope_sources(plan_sources plan mesh)
add_library(nodescope_plan STATIC scene.h ${plan_sources})
target_link_libraries(nodescope_plan PUBLIC nodescope_core Qt6::Gui)

nodescope_sources(render_sources view scene3d)
add_library(nodescope_render STATIC viewport.h viewport.cpp ${render_sources})
set_target_properties(nodescope_render PROPERTIES AUTOMOC ON)
target_link_libraries(nodescope_render PUBLIC nodescope_plan Qt6::Widgets PRIVATE Qt6::3DCore Qt6::3DRender)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(nodescope_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
