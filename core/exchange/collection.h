#pragma once

#include "core/base/io/file_source.h"
#include "core/base/io/progress.h"

namespace nodescope {

/// The maps of a folder or an archive, at any depth.
struct Collection {
  FileRef root;
  std::vector<FileRef> maps;  ///< Sorted, never empty. A source counts only if its map has not been compiled.
  std::vector<std::string> notes;

  /// A map's path below the root, for lists.
  std::string nameOf(const FileRef& map) const;
  /// Finds "c1a0", "c1a0.bsp" or "valve/maps/c1a0" in any letter case. An empty name finds an only map.
  Result<FileRef> choose(std::string_view name) const;
};

/// Whether it is a folder, or is named as a .zip, .pk3 or .pak.
bool isCollection(const std::filesystem::path& path);
Result<Collection> openCollection(const std::filesystem::path& path, const Progress& progress = {});

/// The named map of a collection, or else the file itself. For `OpenOptions::findMap`.
Result<FileRef> findMap(const std::filesystem::path& path, const std::string& mapName, const Progress& progress);

}  // namespace nodescope
