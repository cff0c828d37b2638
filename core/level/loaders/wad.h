#pragma once

#include "core/base/io/file_source.h"
#include "core/level/level.h"

namespace nodescope {

/// Fills in the textures that have no pixels from the WADs that the map names, each taken from the first of the folders
/// that has a file of its name. Returns a note, fit to show, if some stay missing.
std::optional<std::string> loadWadTextures(Level& level, std::span<const FileRef> folders);

struct TextureCount {
  std::size_t found = 0;
  std::size_t total = 0;
};
TextureCount countTextures(const Geometry& geometry);

}  // namespace nodescope
