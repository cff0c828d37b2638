#pragma once

#include "core/base/io/progress.h"
#include "core/systems/navmesh/generate/recording.h"
#include "core/systems/navmesh/network.h"
#include "core/systems/navmesh/space.h"

namespace nodescope::navmesh {

void addHidingSpots(const Space& space, Network& network, Recording& recording, const Progress& progress);
/// Adds sniper flags, encounters and approaches.
void analyse(const Space& space, Network& network, Recording& recording, const Progress& progress);

struct Cover {
  struct Ray {
    Vec3 end{0};
    bool hit = false;
  };
  Vec3 eye{0};
  std::vector<Ray> rays;  ///< The first goes up.

  bool holds() const;
};
Cover coverAt(const Space& space, Vec3 spot);

struct SniperView {
  std::vector<Vec3> targets;  ///< Each is farther than the one before.
  std::uint8_t flag = 0;
};
SniperView sniperViewFrom(const Space& space, const Mesh& mesh, Vec3 spot);

/// From portal to portal, at chest height.
std::array<Vec3, 2> encounterPath(const Area& area, const Encounter& encounter, const Area& from, const Area& to);

}  // namespace nodescope::navmesh
