#pragma once

#include "app/cli/command.h"

namespace nodescope {

/// Every command, with the options that they share.
std::vector<Command> allCommands();

}  // namespace nodescope
