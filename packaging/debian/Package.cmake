set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "Nodescope contributors <nodescope@example.invalid>")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "visualizer and debugger for game AI navigation")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Nodescope opens a map, rebuilds its navigation graph as the game would, and
says why a link is missing or a monster will not move. This package has the
window, the command line and a C++ library. It has no game code or content.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# What is loaded at run time, unseen by dpkg-shlibdeps. Debian 12 keeps the plugins for X11, 3D and SVG icons in their
# libraries' packages, which scripts/check-package confirms.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland, xvfb, bash-completion")

file(CONFIGURE OUTPUT shlibs CONTENT "libnodescope-core ${PROJECT_VERSION_MAJOR} nodescope (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/shlibs)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FollowPolicy.cmake)
