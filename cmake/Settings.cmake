if(MSVC)
  message(FATAL_ERROR "Nodescope needs GCC or Clang. For Windows, see docs/installing.md.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Where nodescope-cli's module is installed. The path is relative, so that an installation can be moved.
if(WIN32)
  set(NODESCOPE_MODULE_FROM_PROGRAM .)
else()
  file(RELATIVE_PATH NODESCOPE_MODULE_FROM_PROGRAM ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/nodescope)
endif()
# Libraries from outside the system's folders, such as a newer Qt, are still found after installing.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
  # With a base directory, checkouts in different folders share their cache entries.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
endif()

# Assertions stay on in releases: a wrong answer is worse than a stop.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
# Links hang on the last bit of a float, so the compiler may not fuse or reorder arithmetic.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${NODESCOPE_WARNINGS_AS_ERRORS}>:-Werror>)
# Without the checkout's path in assertions, ccache serves a checkout in another folder.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
# A file that is compiled with its folder is included, so GCC takes it for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# GCC spends an eighth of its time collecting garbage, unless it may first use this many kilobytes.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports overlapping copies inside std::string's own operator+.
  add_compile_options(-Wno-restrict)
endif()
