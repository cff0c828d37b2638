#pragma once

#include "core/systems/navmesh/generate/recording.h"
#include "core/systems/navmesh/generate/rules.h"
#include "core/systems/navmesh/space.h"

namespace nodescope::navmesh {

/// Where one step of the flood ends.
struct Landing {
  Refusal refusal = Refusal::None;
  Floor floor;
  Vec3 feet{0};  ///< Where the box stands that covers the floor point.
};

/// The game's own test, with lines.
Landing stepByLines(const Space& space, Vec3 from, Direction direction, const Rules& rules);
bool needsCrouchByLines(const Space& space, Vec3 floor);

/// Sweeps the player's box. It may stand anywhere that covers the grid point, so that a gap counts by its width and
/// not by how it lies on the grid.
Landing stepByBox(const Space& space, const Landing& from, Direction direction);
/// Where the box stands on a floor point, if it can.
std::optional<Vec3> standOn(const Space& space, Vec3 floor);

}  // namespace nodescope::navmesh
