find_package(GTest REQUIRED)
include(GoogleTest)

# Tests may look into every layer.
include_directories(${PROJECT_SOURCE_DIR})
add_library(nodescope_core INTERFACE)
target_link_libraries(nodescope_core INTERFACE nodescope_workspace nodescope_waypoints nodescope_navmesh nodescope_sectors nodescope_senses)

nodescope_add_library(nodescope_test_support support)
find_package(BZip2 REQUIRED)
find_package(LibLZMA REQUIRED)
target_link_libraries(nodescope_test_support PUBLIC nodescope_core GTest::gmock PRIVATE BZip2::BZip2 LibLZMA::LibLZMA)

nodescope_add_library(nodescope_reference reference)
target_link_libraries(nodescope_reference PUBLIC nodescope_core)

find_package(nlohmann_json REQUIRED)
add_library(nodescope_fuzz_targets STATIC fuzz/json_mutation.cpp fuzz/model_targets.cpp fuzz/mutation.cpp fuzz/targets.cpp)
target_link_libraries(nodescope_fuzz_targets PUBLIC nodescope_test_support PRIVATE nlohmann_json::nlohmann_json)
add_library(nodescope_fuzz_entry OBJECT fuzz/libfuzzer_entry.cpp)
target_link_libraries(nodescope_fuzz_entry PUBLIC nodescope_fuzz_targets)
if(NODESCOPE_FUZZER)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE nodescope_fuzz_entry -fsanitize=fuzzer)
endif()

find_library(RECAST_LIBRARY Recast)
find_library(DETOUR_LIBRARY Detour)
if(RECAST_LIBRARY AND DETOUR_LIBRARY)
  add_executable(sector_benchmark benchmarks/sectors.cpp benchmarks/recast_mesh.cpp)
  target_link_libraries(sector_benchmark PRIVATE nodescope_core ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
endif()

add_library(nodescope_forbid_skips OBJECT strict/forbid_skips.cpp)
target_link_libraries(nodescope_forbid_skips PRIVATE GTest::gtest)

# Tests spend their time in the libraries, and compile three times faster without optimisation.
function(nodescope_add_tests target)
  add_executable(${target})
  nodescope_add_folders(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE nodescope_test_support nodescope_forbid_skips)
  target_compile_options(${target} PRIVATE -O0)
  if(MINGW)
    # Unoptimised, a folder of tests has more sections than an ordinary object file can hold.
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
endfunction()

set(test_environment "NODESCOPE_SOURCE_DIR=${PROJECT_SOURCE_DIR}")

nodescope_add_tests(core_tests core)
target_link_libraries(core_tests PRIVATE GTest::gtest_main)
find_package(ZLIB REQUIRED)
if(NOT MINGW)
  find_package(rapidcheck REQUIRED)
  target_link_libraries(core_tests PRIVATE rapidcheck)
endif()
target_link_libraries(core_tests PRIVATE ZLIB::ZLIB nodescope_reference nodescope_fuzz_targets)
# One test needs a locale with decimal commas, which few machines have ready.
set(locales ${PROJECT_BINARY_DIR}/locales)
if(NOT EXISTS ${locales}/de_DE/LC_NUMERIC)
  file(MAKE_DIRECTORY ${locales})
  execute_process(COMMAND localedef -i de_DE -f ISO-8859-1 ${locales}/de_DE OUTPUT_QUIET ERROR_QUIET)
endif()
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST
                     PROPERTIES ENVIRONMENT ${test_environment} ENVIRONMENT_MODIFICATION LOCPATH=set:${locales})
add_test(NAME ASkippedTestFailsWhenSkipsAreForbidden COMMAND core_tests --gtest_filter=RealMaps.AllSixLayoutsAreRead)
set_tests_properties(ASkippedTestFailsWhenSkipsAreForbidden PROPERTIES
                     ENVIRONMENT "NODESCOPE_FORBID_SKIPS=1;NODESCOPE_TEST_MAPS=${PROJECT_BINARY_DIR}/no-maps"
                     PASS_REGULAR_EXPRESSION "no test may be skipped.* 1 FAILED TEST" FAIL_REGULAR_EXPRESSION "SKIPPED")

# The sanitizers' presets do not optimise, but the tests spend most of their time in these few files.
if(NOT CMAKE_BUILD_TYPE AND NOT NODESCOPE_FUZZER)
  file(GLOB hot_sources ${PROJECT_SOURCE_DIR}/core/level/collision/*.cpp ${PROJECT_SOURCE_DIR}/core/base/math/*.cpp)
  foreach(name IN ITEMS bots/body bots/bot bots/steering network quad space)
    list(APPEND hot_sources ${PROJECT_SOURCE_DIR}/core/systems/navmesh/${name}.cpp)
  endforeach()
  # The checks make small functions too large to inline, and the linker then takes an unoptimised copy.
  set(hot_options -O2 $<$<CXX_COMPILER_ID:Clang>:-mllvm> $<$<CXX_COMPILER_ID:Clang>:-inline-threshold=1500>)
  set_source_files_properties(${hot_sources} TARGET_DIRECTORY nodescope_level PROPERTIES COMPILE_OPTIONS "${hot_options}")
  target_compile_options(nodescope_reference PRIVATE ${hot_options})
endif()

nodescope_add_tests(api_tests api)
target_link_libraries(api_tests PRIVATE Nodescope::core GTest::gtest_main)
gtest_discover_tests(api_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT ${test_environment})

# The programs' tests need libraries that are not built for Windows. scripts/check-windows runs the programs themselves.
if(NOT NODESCOPE_PROGRAMS OR WIN32)
  return()
endif()

add_test(NAME NoLayerOrFolderIncludesTheWrongWay COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-layers ${PROJECT_BINARY_DIR})

find_package(benchmark REQUIRED)
add_executable(benchmarks benchmarks/main.cpp benchmarks/journeys.cpp benchmarks/navmesh.cpp benchmarks/senses.cpp)
target_link_libraries(benchmarks PRIVATE nodescope_reference nodescope_test_support nodescope_plan benchmark::benchmark)

add_executable(cancel_benchmark benchmarks/cancelling.cpp)
target_link_libraries(cancel_benchmark PRIVATE nodescope_core nodescope_exchange)

nodescope_add_tests(cli_tests cli)
find_package(Qt6 REQUIRED COMPONENTS Core)
target_link_libraries(cli_tests PRIVATE nodescope_commands nodescope_process Qt6::Core GTest::gtest_main)
# Running out of memory takes a process of its own.
add_dependencies(cli_tests nodescope-cli)
gtest_discover_tests(cli_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT ${test_environment})

find_package(assimp REQUIRED)
nodescope_add_tests(exchange_tests exchange)
target_link_libraries(exchange_tests PRIVATE nodescope_commands QuaZip::QuaZip assimp::assimp GTest::gtest_main)
target_compile_definitions(exchange_tests PRIVATE QT_NO_KEYWORDS)
gtest_discover_tests(exchange_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT ${test_environment})

find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run)
function(nodescope_add_display_tests target folder library screen)
  nodescope_add_tests(${target} ${folder})
  target_link_libraries(${target} PRIVATE ${library} Qt6::Test)
  if(XVFB_RUN)
    add_test(NAME ${target} COMMAND ${XVFB_RUN} -a -s "-screen 0 ${screen}x24" $<TARGET_FILE:${target}>)
    set_tests_properties(${target} PROPERTIES ENVIRONMENT "${test_environment};QT_QPA_PLATFORM=xcb" RESOURCE_LOCK display)
  else()
    add_test(NAME ${target} COMMAND ${target})
  endif()
endfunction()

nodescope_add_display_tests(render_tests render nodescope_render 1280x800)
nodescope_add_display_tests(ui_tests ui nodescope_ui 1366x768)
