#pragma once

#include <filesystem>
#include <vector>

#include "core/model/saved_camera.h"

/// What both programs know of the window's settings, which are an INI file.
namespace nodescope::settings_file {

inline constexpr int kVersion = 1;
inline constexpr const char* kVersionKey = "formatVersion";

/// In the user's settings folder.
std::filesystem::path usualPath();

/// The key of a map's list of cameras. `map` is its name without an extension.
std::string camerasKey(std::string_view map);
/// For the path of a compiled map's source.
std::string sourceKey(std::string_view compiledPath);

/// None from a file of another version.
std::vector<SavedCamera> readCameras(const std::filesystem::path& path, std::string_view map);

}  // namespace nodescope::settings_file
