#pragma once

#include <filesystem>
#include <functional>

#include "core/base/io/file_source.h"
#include "core/base/io/progress.h"
#include "core/level/level.h"

namespace nodescope {

struct OpenOptions {
  /// A built-in profile's name or a profile's path. Empty: a project's, or else the stored graph's version decides.
  std::string game;
  bool textures = false;  ///< Whether to read the map's WADs, which only a 3D picture needs.
  /// Searched for WADs and for props' models, after the map's own mod and base game.
  std::vector<std::filesystem::path> assetFolders;
  std::optional<FileRef> graph;     ///< To use instead of the graph or mesh beside the map.
  std::optional<FileRef> scenario;  ///< Likewise. It may be called anything.
  /// A stored graph or mesh beside the map that cannot be read is only a note, and the rebuild stands in.
  bool rebuildsUnreadable = false;

  // These take libraries which only the programs link, so they fill them in.
  std::function<Result<Level>(const FileRef&)> readMesh;
  /// A project's map, which may lie in an archive or a mod folder.
  std::function<Result<FileRef>(const std::filesystem::path&, const std::string& mapName, const Progress&)> findMap;
};

}  // namespace nodescope
