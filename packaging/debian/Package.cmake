set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "Nodescope contributors <nodescope@example.invalid>")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "visualizer and debugger for game AI navigation")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Nodescope opens a map, rebuilds its navigation graph as the game would, and
says why a link is missing or a monster will not move. This package has the
window, the command line and a C++ library. It has no game code or content.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

# What is loaded at run time, unseen by dpkg-shlibdeps: Qt's X11 and offscreen platforms, its OpenGL renderer for 3D,
# its SVG icons, a driver and a font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6gui6, qt6-qpa-plugins, libqt63drender6, libqt6svg6, libgl1, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland, xvfb, bash-completion")

set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FollowPolicy.cmake)
