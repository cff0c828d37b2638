#pragma once

#include "app/cli/command.h"

/// What `export` takes over from the window.
namespace nodescope {

/// The one that --camera names, among the project's and those in the window's settings; nothing without that option.
std::optional<SavedCamera> chosenCamera(const Invocation& call, const Workspace& workspace);

/// The project's, unless --no-captions is given, and those of --caption.
std::vector<PinnedCaption> chosenCaptions(const Invocation& call, const NavigationSystem& system);

}  // namespace nodescope
