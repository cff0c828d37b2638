# The command line's manual page and completion are written from its own definitions, so they cannot drift.
add_executable(describe-commands describe_commands.cpp)
target_link_libraries(describe-commands PRIVATE nodescope_commands)

function(nodescope_describe_commands format name)
  configure_file(${name}.in ${name}.in @ONLY)
  add_custom_command(OUTPUT ${name} COMMAND describe-commands ${format} ${name}.in ${name}
                     DEPENDS describe-commands ${CMAKE_CURRENT_BINARY_DIR}/${name}.in VERBATIM)
endfunction()
nodescope_describe_commands(man nodescope-cli.1)
nodescope_describe_commands(bash nodescope-cli.bash)
add_custom_target(descriptions ALL DEPENDS nodescope-cli.1 nodescope-cli.bash)
configure_file(nodescope.1.in nodescope.1 @ONLY)

set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(generated ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${generated}/nodescope.1 ${generated}/nodescope-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/nodescope-cli.bash DESTINATION ${share}/bash-completion/completions RENAME nodescope-cli)
install(FILES nodescope.bash DESTINATION ${share}/bash-completion/completions RENAME nodescope)
install(FILES nodescope.desktop DESTINATION ${share}/applications)
install(FILES nodescope.xml DESTINATION ${share}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/nodescope.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
