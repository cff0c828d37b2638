#pragma once

#include <filesystem>
#include <limits>

#include "core/model/finding.h"
#include "core/model/overlay/camera.h"
#include "core/model/question.h"
#include "core/systems/nodegraph/editing/anchors.h"

namespace nodescope {

struct ProjectCamera {
  std::string name;
  std::optional<Camera> camera;     ///< None for a plan.
  Bounds region{Vec3{0}, Vec3{0}};  ///< What a plan shows.
  float cutHeight = std::numeric_limits<float>::max();
};

struct ProjectView {
  std::optional<ProjectCamera> camera;
  std::map<std::string, bool> layers;
  std::map<std::string, bool> switches;
  std::string hull;  ///< Empty for all hulls.
  std::string surfaces;
  std::string system;  ///< The id of the one that is shown; empty for the first.
};

/// A mapper's work on one map: what a .nodescope file holds.
struct Project {
  std::filesystem::path map;  ///< The map, or its archive or mod folder. Empty for the sample.
  std::string mapName;        ///< Which map of an archive or a mod folder, or which sample.
  AnchoredEdits edits;
  std::vector<std::string> silenced;  ///< See `findingKey`.
  std::vector<ProjectCamera> cameras;
  ProjectView view;
  SystemChanges changes;
};

/// JSON, with the map's path relative to the folder that the project is kept in.
std::string encodeProject(const Project& project, const std::filesystem::path& folder);
Status saveProject(const Project& project, const std::filesystem::path& path);
Result<Project> loadProject(const std::filesystem::path& path);
/// `folder` is what the map's path is relative to.
Result<Project> loadProject(const FileRef& file, const std::filesystem::path& folder);

/// Names a finding by its code and place, which outlast the renumbering of nodes.
std::string findingKey(const Finding& finding);

}  // namespace nodescope
