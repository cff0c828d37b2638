#pragma once

#include "app/cli/command.h"

namespace nodescope {

std::vector<CommandOption> meshOptions();

/// The level and its models: the map's, or for a graph without one, the mesh that --mesh names, if any.
Workspace sceneryOf(const Invocation& call, const Site* site);

}  // namespace nodescope
