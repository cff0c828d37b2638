# Compiles files into a target without Qt's resource system, which the core may not use.
# Included, it defines the function; run as a script, it writes the source file.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(nodescope_embed_files target root)
    list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DROOT=${root} "-DFILES=${files}" -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    target_sources(${target} PRIVATE ${output})
  endfunction()
  return()
endif()

set(arrays "")
set(entries "")
set(count 0)
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name ${ROOT} ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "const std::uint8_t kFile${count}[] = {${bytes}};\n")
  string(APPEND entries "{\"${name}\", kFile${count}},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/base/io/embedded_files.h\"\nnamespace nodescope {\nnamespace {\n${arrays}"
     "const EmbeddedFile kFiles[] = {\n${entries}};\n}\n"
     "std::span<const EmbeddedFile> embeddedFiles() { return kFiles; }\n}\n")
