#pragma once

#include "core/base/io/lazy.h"
#include "core/systems/nodegraph/editing/node_floor.h"
#include "core/systems/nodegraph/fixing/proposals.h"

namespace nodescope {

/// The walking hulls' floors, each flooded when it is first needed. Any thread may use it.
class HullFloors {
 public:
  const NodeFloor& of(const TriedMap& map, Hull hull, const Progress& progress) const;

 private:
  std::array<Lazy<NodeFloor>, kWalkingHulls.size()> floors_;
};

/// The failing journeys that a fix of this cause is judged by.
std::vector<const Symptom*> journeysOf(const Trouble& trouble);

/// Small changes where the trouble is.
void proposeNearby(const Trouble& trouble, Proposals& proposals, const Progress& progress);
/// Rows of new nodes along the floor, which take longer to find.
void proposeBridges(const Trouble& trouble, const HullFloors& floors, Proposals& proposals, const Progress& progress);

}  // namespace nodescope
