#include "core/workspace/model_places.h"

#include <algorithm>
#include <set>

#include "core/base/io/text.h"
#include "core/level/source/game_info.h"
#include "core/level/source/vpk.h"
#include "core/workspace/steam.h"

namespace nodescope {
namespace {

/// As far as MOD/custom/ADDON/maps/FOLDER.
constexpr std::size_t kFoldersAboveMap = 5;
constexpr std::size_t kMostModelPlaces = 2048;

bool matchesWildcards(std::string_view name, std::string_view pattern) {
  std::size_t at = 0;
  std::size_t star = std::string_view::npos;
  std::size_t afterStar = 0;
  for (std::size_t letter = 0; letter < name.size();) {
    if (at < pattern.size() && pattern[at] == '*') {
      star = at++;
      afterStar = letter;
    } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == name[letter])) {
      ++at;
      ++letter;
    } else if (star == std::string_view::npos) {
      return false;
    } else {
      at = star + 1;
      letter = ++afterStar;
    }
  }
  return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

/// Nearest first.
std::vector<FileRef> foldersAbove(const FileRef& file) {
  std::vector<FileRef> folders{file.folder()};
  while (folders.size() < kFoldersAboveMap && !folders.back().path.empty()) folders.push_back(folders.back().folder());
  return folders;
}

class PlaceFinder {
 public:
  PlaceFinder(const ModelFolders& folders, FolderIndex& index)
      : steam_(folders.steam.begin(), folders.steam.end()), index_(index) {
    for (const std::filesystem::path& path : folders.named) named_.push_back(diskFile(path));
  }

  ModelPlaces find(const FileRef& map) && {
    const std::vector<FileRef> above = foldersAbove(map);
    const auto mod = std::ranges::find_if(above, [&](const FileRef& folder) { return has(folder, "gameinfo.txt"); });
    const std::vector<FileRef> paths = mod == above.end() ? std::vector<FileRef>() : searchPathsOf(*mod);
    for (const FileRef& own : ownFolders(above)) {
      // Where the mod lists its own folder, the list's order counts.
      if (std::ranges::count(paths, own.path, &FileRef::path) == 0) add(own);
    }
    for (const FileRef& path : paths) add(path);
    if (mod != above.end()) add(*mod);
    for (const FileRef& folder : named_) addNamed(folder);
    return std::move(found_);
  }

 private:
  bool has(const FileRef& folder, const std::string& name) { return index_.namesIn(folder).contains(name); }

  /// The parent of "maps" or "mapsrc", and whichever of the nearest two folders has models.
  std::vector<FileRef> ownFolders(std::span<const FileRef> above) {
    std::vector<FileRef> own;
    for (std::size_t step = 0; step < above.size(); ++step) {
      const std::string below = step == 0 ? "" : lowerCase(above[step - 1].name());
      const bool holdsMaps = below == "maps" || below == "mapsrc";
      if (holdsMaps || (step < 2 && has(above[step], "models"))) own.push_back(above[step]);
      if (holdsMaps) break;
    }
    return own;
  }

  void add(const FileRef& place) {
    if (found_.places.size() >= kMostModelPlaces || !added_.insert(place.path).second) return;
    found_.places.push_back(place);
    // Older lists name only folders.
    for (const auto& [folded, name] : index_.namesIn(place)) {
      if (folded.ends_with("_dir.vpk")) add(place.child(name));
    }
  }

  void addNamed(const FileRef& folder) {
    if (equalsIgnoringCase(folder.name(), "models") && !has(folder, "models")) return add(folder.folder());
    if (folder.extension() != ".vpk" && index_.namesIn(folder).empty())
      return found_.problems.push_back(folder.describe() + ": there is no such folder, or it is empty");
    addMod(folder);
    // A game's own folder holds its mods.
    for (const FileRef& inside : matchesIn(folder, "*")) {
      if (inside.extension() == ".vpk" || has(inside, "gameinfo.txt") || has(inside, "models")) addMod(inside);
    }
  }

  void addMod(const FileRef& folder) {
    for (const FileRef& path : searchPathsOf(folder)) add(path);
    add(folder);
  }

  /// Folders and VPKs.
  std::vector<FileRef> matchesIn(const FileRef& folder, const std::string& pattern) {
    std::vector<FileRef> matches;
    for (const auto& [folded, name] : index_.namesIn(folder)) {
      if (name.starts_with('.') || !matchesWildcards(folded, pattern)) continue;
      const bool isPart = isNumberedVpk(folded) && has(folder, folded.substr(0, folded.size() - 7) + "dir.vpk");
      const FileRef match = folder.child(name);
      if (folded.ends_with(".vpk") ? !isPart : !index_.namesIn(match).empty()) matches.push_back(match);
    }
    return matches;
  }

  std::vector<FileRef> resolve(const FileRef& base, const std::string& path) {
    const std::size_t lastPart = path.rfind('/') + 1;
    if (path.find_first_of("*?", lastPart) != std::string::npos) {
      const std::optional<FileRef> folder = index_.find(base, path.substr(0, lastPart));
      return folder ? matchesIn(*folder, foldedName(path.substr(lastPart))) : std::vector<FileRef>();
    }
    std::optional<FileRef> found = index_.find(base, path);
    if (!found && lowerCase(path).ends_with(".vpk"))
      found = index_.find(base, path.substr(0, path.size() - 4) + "_dir.vpk");
    return found ? std::vector{*found} : std::vector<FileRef>();
  }

  std::optional<FileRef> folderOfApp(int app, const FileRef& mod) {
    const auto [known, isNew] = apps_.try_emplace(app);
    if (!isNew) return known->second;
    std::vector<std::filesystem::path> steam = steam_;
    for (const FileRef& folder : foldersAbove(mod)) {
      if (equalsIgnoringCase(folder.name(), "steamapps"))
        steam.insert(steam.begin(), pathFromUtf8(folder.folder().path));
    }
    return known->second = findSteamApp(app, steam);
  }

  /// The folders that a path may start from. If the game is not where it should be, the user's folders stand in.
  std::vector<FileRef> basesOf(const SearchPath& path, const GameInfo& info, const FileRef& mod) {
    if (path.from == SearchPath::From::Mod) return {mod};
    std::vector<FileRef> bases;
    const bool fromBase = path.from == SearchPath::From::Base;
    if (fromBase && !equalsIgnoringCase(mod.folder().name(), "sourcemods")) bases.push_back(mod.folder());
    if (const std::optional<int> app = fromBase ? info.steamApp : path.app) {
      if (const std::optional<FileRef> folder = folderOfApp(*app, mod)) bases.push_back(*folder);
    }
    bases.insert(bases.end(), named_.begin(), named_.end());
    return bases;
  }

  std::vector<FileRef> searchPathsOf(const FileRef& mod) {
    const std::optional<FileRef> file = index_.find(mod, "gameinfo.txt");
    if (!file || !followed_.insert(file->path).second) return {};
    const Result<GameInfo> info =
        catchErrors([&] { return readGameInfo(asText(file->read().value()), file->describe()); });
    if (!info) {
      found_.problems.push_back(info.error().message());
      return {};
    }
    std::vector<FileRef> places;
    const auto take = [&](const FileRef& base, const std::string& path) {
      if (places.size() < kMostModelPlaces) std::ranges::copy(resolve(base, path), std::back_inserter(places));
    };
    for (const SearchPath& path : info->paths) {
      if (path.from != SearchPath::From::Root) {
        for (const FileRef& base : basesOf(path, *info, mod)) take(base, path.path);
      } else if (!path.path.starts_with("//")) {  // A downloaded mod must not make us call on another computer.
        const std::size_t slash = path.path.find('/');
        take({mod.source, path.path.substr(0, slash)}, path.path.substr(slash + 1));
      }
    }
    return places;
  }

  std::vector<std::filesystem::path> steam_;
  std::vector<FileRef> named_;
  FolderIndex& index_;
  std::map<int, std::optional<FileRef>> apps_;
  std::set<std::string> added_;
  std::set<std::string> followed_;
  ModelPlaces found_;
};

}  // namespace

const std::map<std::string, std::string>& FolderIndex::namesIn(const FileRef& folder) {
  const auto [entry, isNew] = folders_.try_emplace({folder.source, folder.path});
  if (isNew) {
    // Of names that differ only in case, the one in lower case sorts last, and is the one that the game finds.
    for (const std::string& name : folder.source->list(folder.path)) entry->second[foldedName(name)] = name;
  }
  return entry->second;
}

std::optional<FileRef> FolderIndex::find(FileRef folder, std::string_view relativePath) {
  for (const std::string_view part : split(relativePath, "/\\")) {
    if (part == "..") folder = folder.folder();
    if (part == "." || part == "..") continue;
    const std::map<std::string, std::string>& names = namesIn(folder);
    const auto match = names.find(foldedName(part));
    if (match == names.end()) return std::nullopt;
    folder = folder.child(match->second);
  }
  return folder;
}

ModelPlaces findModelPlaces(const FileRef& map, const ModelFolders& folders, FolderIndex& index) {
  return PlaceFinder(folders, index).find(map);
}

}  // namespace nodescope
