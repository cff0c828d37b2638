#pragma once

#include "core/base/io/file_source.h"

namespace nodescope {

/// The folders in which the game would look for a map's files, in its order and as far as they exist: the mod's
/// (_addon, _hd, its own, _downloads), those of each fallback in turn, and the base game's.
std::vector<FileRef> gameFoldersOf(const FileRef& map);

/// The mod's folder name in lower case, without an ending such as "_addon".
std::string modNameOf(const FileRef& map);

/// A file that belongs to a map, and where it may lie.
struct Companion {
  std::string_view title;         ///< "stored graph"
  std::string_view folderInGame;  ///< "maps/graphs/"
  std::string_view extension;
  std::vector<std::string> besideMap;  ///< Folders to try as well, from the map's.
};

/// The one that the game would use. A choice or a detour gets a note.
std::optional<FileRef> findCompanion(const FileRef& map, const Companion& wanted, std::vector<std::string>& notes);
/// A note, if the game would load another map of this name.
std::optional<std::string> tellIfShadowed(const FileRef& map);
/// MOD/maps for a map in the "maps" of any of the mod's folders, since the game writes only there. Otherwise its own.
FileRef folderForNewCompanions(const FileRef& map);

/// The values of all lines `key "value"` in a liblist.gam or one of Steam's lists; none if it cannot be read.
std::vector<std::string> valuesOfKey(const std::optional<FileRef>& file, std::string_view key);

}  // namespace nodescope
