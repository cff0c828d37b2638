add_subdirectory(process)
add_subdirectory(pictures)
add_subdirectory(cli)
add_subdirectory(window)
