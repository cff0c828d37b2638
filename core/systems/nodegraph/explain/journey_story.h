#pragma once

#include "core/agents/journey.h"

namespace nodescope {

/// "no-route", for scripts.
std::string_view codeOf(JourneyOutcome outcome);
/// What becomes of a journey, as a clause: "sees no land node from where it stands".
std::string tellOutcome(const MapGraphs& graphs, const Journey& journey);
Answer answerJourney(const MapGraphs& graphs, const Journey& journey);

/// A pair of nodes that would join two islands if it were linked.
struct NearMiss {
  NodeNumber from;
  NodeNumber to;
  std::string why;  ///< Empty without a rebuild.
};

/// For a journey without a route: the closest pairs between what its start reaches and what reaches its goal.
std::vector<NearMiss> findNearMisses(const MapGraphs& graphs, const Journey& journey, std::size_t most);

}  // namespace nodescope
