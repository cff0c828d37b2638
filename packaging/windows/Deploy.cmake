# Puts Qt's libraries and plugins beside the installed programs. vcpkg copies the other libraries.
find_package(Qt6 REQUIRED COMPONENTS Core)
find_program(WINDEPLOYQT windeployqt REQUIRED HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} PATH_SUFFIXES tools/Qt6/bin)

# The window uses every Qt module that the other two files do.
install(CODE "execute_process(COMMAND \"${WINDEPLOYQT}\" --no-translations --no-compiler-runtime
                              \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/$<TARGET_FILE_NAME:nodescope>\"
                              COMMAND_ERROR_IS_FATAL ANY)")
include(InstallRequiredSystemLibraries)
