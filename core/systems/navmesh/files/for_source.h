#pragma once

#include "core/systems/navmesh/mesh.h"

namespace nodescope::navmesh {

/// Each reads its own data after an area, so a file suits only one. The values are their sub-versions.
enum class SourceGame : std::uint8_t { GarrysMod, CounterStrike, TeamFortress };

/// A mesh of version 5 as version 16, with its ladders. It is marked as not analysed, since it has no visibility.
Mesh convertedFor(SourceGame game, Mesh mesh);

}  // namespace nodescope::navmesh
