#pragma once

#include "core/systems/navmesh/generate/flood.h"
#include "core/systems/navmesh/network.h"

namespace nodescope::navmesh {

struct Options {
  Sampling sampling = Sampling::Exact;
  std::vector<Vec3> seeds;  ///< Each must have a floor.
  bool fromSpawns = true;   ///< Before the seeds: the first spawn point, and then those that are still off the mesh.
  bool quick = false;       ///< Without sniper spots, encounters and approaches.
  Rules rules;
};

struct Generated {
  Network network;
  Recording recording;
};

/// Throws Cancelled if asked to stop, and an InputError without a file if the map leaks or gives nowhere to start.
/// A seed that is outside the map or has no floor is a usage error.
Generated generate(const Space& space, const Options& options, const Progress& progress = {});

}  // namespace nodescope::navmesh
