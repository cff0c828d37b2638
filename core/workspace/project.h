#pragma once

#include <filesystem>

#include "core/base/io/saver.h"
#include "core/model/finding.h"
#include "core/model/pinned_caption.h"
#include "core/model/saved_camera.h"
#include "core/model/system_input.h"
#include "core/workspace/system_id.h"

namespace nodescope {

struct ProjectView {
  std::optional<SavedCamera> camera;
  std::map<std::string, bool> layers;
  std::map<std::string, bool> switches;
  std::string hull;  ///< Empty for all hulls.
  std::string surfaces;
  std::optional<SystemId> system;
  std::optional<GraphSource> graph;  ///< None unless the user has chosen one.
  std::string colourMode;            ///< Empty for that of a first view.
};

/// A mapper's work on one map: what a .nodescope file holds.
struct Project {
  std::filesystem::path map;  ///< The map, or its archive or mod folder. Empty for the sample.
  std::string mapName;        ///< Which map of an archive or a mod folder, or which sample.
  std::string game;           ///< As --game takes it; may be empty.
  Changes changes;
  std::optional<std::uint32_t> meshChecksum;  ///< See `Workspace::checksumOfEditedMesh`.
  std::vector<std::string> silenced;          ///< See `findingKey`.
  std::vector<SavedCamera> cameras;
  std::vector<PinnedCaption> captions;
  ProjectView view;
  /// By their index, the changes of a version 2 file, which name items by their numbers in this graph.
  std::map<std::size_t, GraphSource> numbered;
};

/// JSON, with the map's path relative to the folder that the project is kept in.
std::string encodeProject(const Project& project, const std::filesystem::path& folder);
[[nodiscard]] Result<Saved> saveProject(const Project& project, const std::filesystem::path& path, Saver& saver);
Result<Project> loadProject(const std::filesystem::path& path);
/// `folder` is what the map's path is relative to.
Result<Project> loadProject(const FileRef& file, const std::filesystem::path& folder);

/// Names a finding by its code and place, which outlast the renumbering of nodes.
std::string findingKey(const Finding& finding);

}  // namespace nodescope
