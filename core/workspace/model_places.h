#pragma once

#include <map>
#include <span>

#include "core/base/io/file_source.h"

namespace nodescope {

/// Finds files in any letter case, as `FileRef::find` does, but lists each folder only once.
class FolderIndex {
 public:
  /// The names in a folder, by their folded names.
  const std::map<std::string, std::string>& namesIn(const FileRef& folder);
  /// "." stays, and ".." goes up.
  std::optional<FileRef> find(FileRef folder, std::string_view relativePath);

 private:
  std::map<std::pair<std::shared_ptr<const FileSource>, std::string>, std::map<std::string, std::string>> folders_;
};

/// Where to look besides the map's own mod.
struct ModelFolders {
  std::span<const std::filesystem::path> named;  ///< The user's: games, mods, folders of models, or VPKs.
  std::span<const std::filesystem::path> steam;  ///< Where Steam may be.
};

struct ModelPlaces {
  std::vector<FileRef> places;        ///< Folders that may hold "models", and VPKs, in the order of the search.
  std::vector<std::string> problems;  ///< Fit to show.
};

/// The mod's folder, the search paths of its gameinfo.txt, and the user's folders, as far as they exist.
ModelPlaces findModelPlaces(const FileRef& map, const ModelFolders& folders, FolderIndex& index);

}  // namespace nodescope
