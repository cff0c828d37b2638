#pragma once

#include "core/systems/navmesh/meshing/generator.h"

namespace nodescope::navmesh {

struct Agreement {
  std::size_t agreeing = 0;
  std::size_t total = 0;  ///< In either mesh.

  bool isFull() const { return agreeing == total; }
  double share() const { return total == 0 ? 1 : static_cast<double>(agreeing) / static_cast<double>(total); }
};

/// Areas are paired by their corners, so ids do not matter.
struct Comparison {
  Agreement rectangles;
  Agreement attributes;  ///< Crouch and jump, of the paired rectangles.
  Agreement connections;
  Agreement spots;        ///< Place in plan, and cover.
  Agreement sniperFlags;  ///< Of the paired spots.
  Agreement encounters;   ///< Their two ends.
  Agreement sightings;    ///< The spots that they list.
  Agreement approaches;
  double floorCovered = 0;  ///< The share of the stored floor that the generated mesh has too.
  std::vector<AreaIndex> onlyStored;
  std::vector<AreaIndex> onlyGenerated;

  bool sameMesh() const { return rectangles.isFull() && connections.isFull() && spots.isFull(); }
};

Comparison compare(const Network& stored, const Network& generated);

/// The game stores neither its seed nor its rules. These are the options with which the most rectangles agree: with
/// the given seeds, or else from one spawn point.
Options findBestOptions(const Space& space, const Network& stored, const std::vector<Vec3>& seeds,
                        const Progress& progress = {});

}  // namespace nodescope::navmesh
