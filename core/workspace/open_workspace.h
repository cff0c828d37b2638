#pragma once

#include "core/workspace/project.h"
#include "core/workspace/workspace.h"

namespace nodescope {

struct OpenedFile {
  Workspace workspace;
  std::optional<Project> project;  ///< If it was one. Its changes are in the workspace.
  std::vector<std::string> news;   ///< What became of those changes, fit to show.
};

bool isProject(const FileRef& file);

/// Opens a project's map with its changes, or any file that `Workspace::ofFile` takes. Throws Cancelled if asked to
/// stop.
Result<OpenedFile> openWorkspace(const FileRef& file, OpenOptions options = {}, const Progress& progress = {});

}  // namespace nodescope
