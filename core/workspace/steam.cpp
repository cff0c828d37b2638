#include "core/workspace/steam.h"

#include <algorithm>
#include <set>

#include "core/base/io/operating_system.h"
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

}  // namespace

std::vector<std::filesystem::path> usualSteamFolders() {
  std::vector<std::filesystem::path> folders{
      os::pathInRegistry(os::RegistryRoot::User, LR"(Software\Valve\Steam)", L"SteamPath"),
      os::pathInRegistry(os::RegistryRoot::Machine, LR"(SOFTWARE\WOW6432Node\Valve\Steam)", L"InstallPath")};
  std::erase(folders, std::filesystem::path());
  const auto add = [&](const char* variable, std::initializer_list<const char*> below) {
    const std::filesystem::path base = os::pathInEnvironment(variable);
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

std::optional<FileRef> findSteamApp(int app, std::span<const std::filesystem::path> steamFolders) {
  const std::string manifest = "steamapps/appmanifest_" + std::to_string(app) + ".acf";
  for (const std::filesystem::path& steam : steamFolders) {
    for (const FileRef& library : librariesOf(steam)) {
      for (const std::string& name : valuesOfKey(library.find(manifest), "installdir")) {
        if (auto folder = library.find("steamapps/common/" + name)) return folder;
      }
    }
  }
  return std::nullopt;
}

std::vector<InstalledMod> findInstalledMods(std::span<const std::filesystem::path> steamFolders) {
  std::vector<InstalledMod> mods;
  // The usual folders are often links to each other, and Steam writes its path to the registry in lower case.
  std::set<std::string> seen;
  for (const std::filesystem::path& steam : steamFolders) {
    for (const FileRef& library : librariesOf(steam)) {
      for (const char* name : {"steamapps/common/Half-Life", "steamapps/common/Sven Co-op"}) {
        const std::optional<FileRef> game = library.find(name);
        if (game && seen.insert(lowerCase(pathToUtf8(resolvedPath(pathFromUtf8(game->path))))).second)
          addMods(*game, mods);
      }
    }
  }
  std::ranges::stable_sort(mods, {}, [](const InstalledMod& mod) { return lowerCase(mod.title); });
  return mods;
}

}  // namespace nodescope
