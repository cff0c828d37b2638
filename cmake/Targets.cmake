# Adds the C++ files in and below the given folders of the current source directory. Each folder is compiled as one
# unit, since most of a file's time goes into the libraries' headers and templates. NAME_windows.cpp and NAME_posix.cpp are
# each for their own systems.
function(nodescope_add_folders target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" EXCEPT)
  foreach(folder IN LISTS given_UNPARSED_ARGUMENTS)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
         ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.h)
    list(REMOVE_ITEM files ${given_EXCEPT})
    if(WIN32)
      list(FILTER files EXCLUDE REGEX "_posix\\.cpp$")
    else()
      list(FILTER files EXCLUDE REGEX "_windows(_test)?\\.cpp$")
    endif()
    foreach(file IN LISTS files)
      cmake_path(GET file PARENT_PATH group)
      string(MAKE_C_IDENTIFIER "folder/${group}" group)
      # The macros of <windows.h> must not reach other files.
      if(NOT file MATCHES "_windows(_test)?\\.cpp$")
        set_property(SOURCE ${file} PROPERTY UNITY_GROUP ${group})
      endif()
    endforeach()
    target_sources(${target} PRIVATE ${files})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NODESCOPE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# A library of whole folders. Its include path holds links to just those, so whoever does not link it cannot include
# its headers.
function(nodescope_add_library target)
  add_library(${target} STATIC)
  nodescope_add_folders(${target} ${ARGN})
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" EXCEPT)
  set(headers ${PROJECT_BINARY_DIR}/include/${target})
  foreach(folder IN LISTS given_UNPARSED_ARGUMENTS)
    get_filename_component(folder ${folder} ABSOLUTE)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${folder})
    get_filename_component(parent ${headers}/${name} DIRECTORY)
    file(MAKE_DIRECTORY ${parent})
    file(CREATE_LINK ${folder} ${headers}/${name} RESULT failure SYMBOLIC)
    # Windows lets few users make links, so there the layers go unchecked.
    if(failure)
      target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    endif()
  endforeach()
  target_include_directories(${target} PUBLIC ${headers})
endfunction()

# Gives a target the files that need an optional library, or else the one that stands in for them. That one is compiled
# either way, so that it is kept working.
function(nodescope_add_either target condition)
  cmake_parse_arguments(PARSE_ARGV 2 given "" OTHERWISE "")
  if(${condition})
    target_sources(${target} PRIVATE ${given_UNPARSED_ARGUMENTS})
    add_library(${target}_stand_in OBJECT ${given_OTHERWISE})
    target_link_libraries(${target}_stand_in PRIVATE ${target})
  else()
    target_sources(${target} PRIVATE ${given_OTHERWISE})
  endif()
endfunction()

# For code that only passes work on, where more optimising costs build time and gains nothing.
function(nodescope_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()
