find_package(GTest REQUIRED)
include(GoogleTest)

nodescope_sources(support_sources support)
add_library(nodescope_test_support STATIC ${support_sources})
target_link_libraries(nodescope_test_support PUBLIC nodescope_core GTest::gmock)

# Tests spend their time in the libraries, and compile three times faster without optimisation.
function(nodescope_add_tests target)
  nodescope_sources(sources ${ARGN})
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE nodescope_test_support)
  target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endfunction()

set(test_environment "NODESCOPE_SOURCE_DIR=${PROJECT_SOURCE_DIR}")

nodescope_add_tests(core_tests core)
target_link_libraries(core_tests PRIVATE GTest::gtest_main)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT ${test_environment})

find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run)
nodescope_add_tests(render_tests render)
target_link_libraries(render_tests PRIVATE nodescope_render Qt6::Test)
if(XVFB_RUN)
  add_test(NAME render_tests COMMAND ${XVFB_RUN} -a -s "-screen 0 1280x800x24" $<TARGET_FILE:render_tests>)
  set_tests_properties(render_tests PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb RESOURCE_LOCK display)
else()
  add_test(NAME render_tests COMMAND render_tests)
endif()
