#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace nodescope {

inline constexpr bool kOnWindows = std::filesystem::path::preferred_separator == '\\';

// MinGW's library turns \\server\share into \server\share whenever it rewrites a path. These do not.

std::filesystem::path pathFromUtf8(std::string_view text);
/// With forward slashes.
std::string pathToUtf8(const std::filesystem::path& path);
/// Without "." and "..", by its text alone.
std::filesystem::path normalPath(const std::filesystem::path& path);
/// A path that is relative to the folder, or absolute, as a normal one.
std::filesystem::path joinedPath(const std::filesystem::path& folder, const std::filesystem::path& path);
/// The way from the folder to the path; the path itself if it lies on another drive or share.
std::filesystem::path proximatePath(const std::filesystem::path& path, const std::filesystem::path& folder);
/// Unchanged if the working folder is gone.
std::filesystem::path absolutePath(const std::filesystem::path& path);
/// Absolute and normal, with links followed as far as the path exists.
std::filesystem::path resolvedPath(const std::filesystem::path& path);

}  // namespace nodescope
