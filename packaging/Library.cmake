# The library with its header, and the manual.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Nodescope)
install(TARGETS nodescope_api EXPORT Nodescope INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/api/include/ TYPE INCLUDE)
install(EXPORT Nodescope NAMESPACE Nodescope:: FILE NodescopeConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(NodescopeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NodescopeConfigVersion.cmake DESTINATION ${package_folder})

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/nodescope)
install(FILES ../README.md ../LICENSE ../NOTICES.md DESTINATION ${doc_folder})
install(DIRECTORY ../docs ../screenshots ../examples DESTINATION ${doc_folder})
