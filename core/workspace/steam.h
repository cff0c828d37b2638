#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/base/io/file_source.h"

namespace nodescope {

struct InstalledMod {
  std::string title;  ///< Fit to show.
  std::filesystem::path folder;
};

/// Where Windows' registry says that Steam is, and where it usually is on Windows, Linux and macOS. They may not exist.
std::vector<std::filesystem::path> usualSteamFolders();
/// Half-Life and its mods, in every library of these Steam folders, by title.
std::vector<InstalledMod> findInstalledMods(std::span<const std::filesystem::path> steamFolders);
/// The folder that an app is installed in, in any library of these Steam folders.
std::optional<FileRef> findSteamApp(int app, std::span<const std::filesystem::path> steamFolders);

}  // namespace nodescope
