find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(nodescope WIN32 main.cpp)
target_link_libraries(nodescope PRIVATE nodescope_ui nodescope_process)
nodescope_add_windows_resources(nodescope Nodescope)
target_compile_definitions(nodescope PRIVATE NODESCOPE_VERSION="${PROJECT_VERSION}")
