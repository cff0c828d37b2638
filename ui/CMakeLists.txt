find_package(Qt6 REQUIRED COMPONENTS Widgets Concurrent)

nodescope_add_library(nodescope_ui .)
nodescope_optimise_lightly(nodescope_ui)
set_target_properties(nodescope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(nodescope_ui PUBLIC nodescope_workspace nodescope_render nodescope_exchange Qt6::Widgets PRIVATE Qt6::Concurrent)

nodescope_add_icons(nodescope_ui)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/screenshots/*.png)
qt_add_resources(nodescope_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
