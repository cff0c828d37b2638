#include "core/workspace/steam.h"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/base/io/text.h"
#include "core/workspace/game_folders.h"

namespace nodescope {
namespace {

std::vector<FileRef> librariesOf(const std::filesystem::path& steam) {
  std::vector<FileRef> libraries{diskFile(steam)};
  for (std::string path : valuesOfKey(libraries.front().find("steamapps/libraryfolders.vdf"), "path")) {
    // The file doubles its backslashes.
    path.erase(std::unique(path.begin() + (path.empty() ? 0 : 1), path.end(),
                           [](char a, char b) { return a == '\\' && b == a; }),
               path.end());
    libraries.push_back(diskFile(pathFromUtf8(displayText(path))));
  }
  return libraries;
}

void addMods(const FileRef& game, std::vector<InstalledMod>& mods) {
  for (const std::string& name : game.source->list(game.path)) {
    const FileRef folder{game.source, game.path + '/' + name};
    const std::optional<FileRef> liblist = folder.find("liblist.gam");
    if (!liblist) continue;
    const std::vector<std::string> titles = valuesOfKey(liblist, "game");
    mods.push_back({displayText(titles.empty() ? name : titles.front()), pathFromUtf8(folder.path)});
  }
}

/// Empty if the variable is not set.
std::filesystem::path folderFromEnvironment(const char* variable) {
#ifdef _WIN32
  // The narrow environment has only the letters of one code page.
  const wchar_t* value = _wgetenv(std::filesystem::path(variable).c_str());
#else
  const char* value = std::getenv(variable);
#endif
  return value != nullptr ? value : std::filesystem::path();
}

}  // namespace

std::vector<std::filesystem::path> usualSteamFolders() {
  std::vector<std::filesystem::path> folders;
  const auto add = [&](const char* variable, std::initializer_list<const char*> below) {
    const std::filesystem::path base = folderFromEnvironment(variable);
    for (const char* path : below) {
      if (!base.empty()) folders.push_back(base / path);
    }
  };
  add("ProgramFiles(x86)", {"Steam"});
  add("ProgramFiles", {"Steam"});
  add("HOME", {".steam/steam", ".local/share/Steam", ".var/app/com.valvesoftware.Steam/.local/share/Steam",
               "snap/steam/common/.local/share/Steam", "Library/Application Support/Steam"});
  return folders;
}

std::vector<InstalledMod> findInstalledMods(std::span<const std::filesystem::path> steamFolders) {
  std::vector<InstalledMod> mods;
  std::set<std::filesystem::path> seen;  // The usual folders are often links to each other.
  for (const std::filesystem::path& steam : steamFolders) {
    for (const FileRef& library : librariesOf(steam)) {
      for (const char* name : {"steamapps/common/Half-Life", "steamapps/common/Sven Co-op"}) {
        const std::optional<FileRef> game = library.find(name);
        std::error_code ignored;
        if (game && seen.insert(std::filesystem::canonical(pathFromUtf8(game->path), ignored)).second)
          addMods(*game, mods);
      }
    }
  }
  std::ranges::stable_sort(mods, {}, [](const InstalledMod& mod) { return lowerCase(mod.title); });
  return mods;
}

}  // namespace nodescope
