#pragma once

#include "core/base/io/file_source.h"
#include "core/level/level.h"

namespace nodescope::navmesh {

/// Where the game looks: NAME.nav in the mod's folders, then packed into the map, and last a packed embed.nav.
std::optional<FileRef> findSourceNav(const FileRef& map, const Level& level);

}  // namespace nodescope::navmesh
