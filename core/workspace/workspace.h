#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/base/io/file_source.h"
#include "core/base/io/progress.h"
#include "core/level/level.h"
#include "core/level/placed_model.h"
#include "core/model/navigation_system.h"
#include "core/workspace/samples.h"

namespace nodescope {

struct OpenOptions {
  std::string game;       ///< A built-in profile's name or a profile's path. Empty: the stored graph's version decides.
  int threads = 0;        ///< 0: all cores.
  bool textures = false;  ///< Whether to read the map's WADs, which only a 3D picture needs.
  std::vector<std::filesystem::path> wadFolders;  ///< Searched after the map's own mod and base game.
  /// Reads a mesh as a level. That takes a library which only the programs link, so they fill it in.
  std::function<Result<Level>(const FileRef&)> readMesh;
};

inline constexpr std::string_view kNodeGraphId = "nodes";

/// One of the systems that can be shown for a file. It is built when it is first wanted.
struct SystemSlot {
  std::string id;  ///< Projects keep it.
  std::string title;
  std::function<Result<SystemPtr>(const Progress&)> make;
  SystemPtr ready;  ///< Null unless it was built with the workspace.

  /// Throws Cancelled if asked to stop.
  Result<SystemPtr> build(const Progress& progress = {}) const;
};

/// Everything that opening one file gives. It never changes once made.
struct Workspace {
  FileRef opened;
  FileRef mapFile;                     ///< Empty without a map.
  std::shared_ptr<const Level> level;  ///< Null for a graph without its map.
  std::vector<PlacedModel> models;     ///< The world first, then the brush entities; empty without a level.
  std::vector<SystemSlot> systems;     ///< At least one, and the first is ready.
  std::vector<std::string> notes;      ///< Warnings from loading, fit to show.

  const SystemPtr& first() const { return systems.front().ready; }
};

/// Opens a map or a graph, finds its partner, and builds the system that it is about. Throws Cancelled if asked to
/// stop.
Result<Workspace> openWorkspace(const FileRef& file, const OpenOptions& options = {}, const Progress& progress = {});

/// The same graph over a mesh, which the graph knows nothing of, with that mesh's sectors as one more system.
Workspace withScenery(Workspace workspace, Level scenery);

}  // namespace nodescope
