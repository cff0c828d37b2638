#pragma once

#include "core/base/io/file_source.h"

namespace nodescope {

/// The folders in which the game would look for a map's files, as far as they exist: the one that holds its "maps",
/// the rest of that mod (_addon, _hd, _downloads), the mod's fallback, and the base game.
std::vector<FileRef> gameFoldersOf(const FileRef& map);

/// The values of all lines `key "value"` in a liblist.gam or one of Steam's lists; none if it cannot be read.
std::vector<std::string> valuesOfKey(const std::optional<FileRef>& file, std::string_view key);

}  // namespace nodescope
