find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

nodescope_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(nodescope_commands STATIC ${sources})
target_link_libraries(nodescope_commands PUBLIC nodescope_core nodescope_exchange nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)
set_property(SOURCE command_line.cpp PROPERTY COMPILE_DEFINITIONS NODESCOPE_VERSION="${PROJECT_VERSION}")

find_package(Qt6 REQUIRED COMPONENTS Core)
target_link_libraries(nodescope_commands PRIVATE nodescope_picture Qt6::Core)
set_property(SOURCE pictures_module.cpp PROPERTY COMPILE_DEFINITIONS
             NODESCOPE_PICTURES_MODULE="$<TARGET_FILE_NAME:nodescope-pictures>"
             NODESCOPE_MODULE_FROM_PROGRAM="${NODESCOPE_MODULE_FROM_PROGRAM}")
add_dependencies(nodescope_commands nodescope-pictures)

add_executable(nodescope-cli main.cpp)
target_link_libraries(nodescope-cli PRIVATE nodescope_commands)
