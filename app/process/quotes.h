#pragma once

#include <string>
#include <string_view>

namespace nodescope {

// Hammer is said to put its own quotes around the paths that it fills in, within those that the user has typed.

/// For a Windows command line, where the two would cancel out: ""C:\my maps"/a.bsp" becomes "C:\my maps/a.bsp".
std::string withSingleQuoting(std::string_view commandLine);
/// For a path that has arrived with quotes around it, unless a file really has that name.
std::string withoutQuotes(std::string path);

}  // namespace nodescope
