#pragma once

#include "core/io/file_source.h"

namespace nodescope {

/// The folders in which the game would look for a map's files, as far as they exist: the one that holds its "maps",
/// the rest of that mod (_addon, _hd, _downloads), the mod's fallback, and the base game.
std::vector<FileRef> gameFoldersOf(const FileRef& map);

}  // namespace nodescope
