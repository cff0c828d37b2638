#pragma once

#include <memory>

#include "core/model/navigation_system.h"
#include "core/nodegraph/files/nrp_reader.h"

namespace nodescope {

/// Plays a .nrp back as the game's own record, in the report's node numbers.
SystemPtr makeReportSystem(const FileRef& file, GameReport report);

}  // namespace nodescope
