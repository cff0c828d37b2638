#pragma once

#include "core/base/io/progress.h"
#include "core/level/world/site.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// After inline rejection: prunes the longest links where the game's limits need it, and brings back every link
/// without which some table would lose a connection. It changes the candidates' fates and adds to the notes.
void repairLinks(Recording& build, const Site& site, const Progress& progress);

}  // namespace nodescope
