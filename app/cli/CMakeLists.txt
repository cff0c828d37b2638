find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

nodescope_add_library(nodescope_commands . EXCEPT main.cpp)
nodescope_optimise_lightly(nodescope_commands)
target_link_libraries(nodescope_commands PUBLIC nodescope_workspace nodescope_exchange nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)

find_package(Qt6 REQUIRED COMPONENTS Core)
target_link_libraries(nodescope_commands PRIVATE nodescope_picture nodescope_process Qt6::Core)
target_compile_definitions(nodescope_commands PRIVATE NODESCOPE_VERSION="${PROJECT_VERSION}"
                           NODESCOPE_PICTURES_MODULE="$<TARGET_FILE_NAME:nodescope-pictures>"
                           NODESCOPE_MODULE_FROM_PROGRAM="${NODESCOPE_MODULE_FROM_PROGRAM}")
add_dependencies(nodescope_commands nodescope-pictures)

add_executable(nodescope-cli main.cpp)
target_link_libraries(nodescope-cli PRIVATE nodescope_commands nodescope_process)
nodescope_add_windows_resources(nodescope-cli "Nodescope's command line")
