#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/io/file_source.h"
#include "core/io/progress.h"
#include "core/level/level.h"
#include "core/level/placed_model.h"
#include "core/system/navigation_system.h"

namespace nodescope {

struct OpenOptions {
  std::string game;       ///< A built-in profile's name or a profile's path. Empty: the stored graph's version decides.
  int threads = 0;        ///< 0: all cores.
  bool textures = false;  ///< Whether to read the map's WADs, which only a 3D picture needs.
  std::vector<std::filesystem::path> wadFolders;  ///< Searched after the map's own mod and base game.
};

/// Everything that opening one file gives. It never changes once made.
struct Workspace {
  FileRef opened;
  std::shared_ptr<const Level> level;  ///< Null for a graph without its map.
  std::vector<PlacedModel> models;     ///< The world first, then the brush entities; empty without a level.
  std::vector<std::shared_ptr<const NavigationSystem>> systems;  ///< At least one.
  std::vector<std::string> notes;                                ///< Warnings from loading, fit to show.
};

/// Opens a map or a graph, finds its partner, and builds what can be built. Throws Cancelled if asked to stop.
Result<Workspace> openWorkspace(const FileRef& file, const OpenOptions& options = {}, const Progress& progress = {});

/// The same graph over other geometry, which is only there to be seen.
Workspace withScenery(Workspace workspace, Level scenery);

/// The level that is compiled into the programs.
FileRef sampleMap();

}  // namespace nodescope
