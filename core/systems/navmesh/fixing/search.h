#pragma once

#include "core/model/cause.h"
#include "core/systems/navmesh/fixing/trial.h"

namespace nodescope::navmesh {

struct Proven {
  Proposal proposal;
  Tried after;
  std::string gain;
};

struct Search {
  std::vector<Proven> fixes;  ///< The best first.
  std::string otherwise;      ///< If there is none: why, and what to do instead.
};

/// Tries proposals for a cause that was found in this mesh, until `wanted` of them are proved.
Search searchFixes(const Tried& before, const Cause& cause, std::size_t wanted, const Progress& progress);
/// Marks all the areas that are too low at once, since proving each for itself would take long. Nothing if there is
/// only one, or if that is no fix.
std::optional<Proven> markAllLowAreas(const Tried& before, std::span<const Cause> causes, const Progress& progress);

}  // namespace nodescope::navmesh
