#pragma once

#include <filesystem>

namespace nodescope {

/// Where the running program lies. No Qt application object may exist at the time.
std::filesystem::path programFolder();

}  // namespace nodescope
