#pragma once

#include "core/model/finding.h"
#include "core/systems/waypoints/graph.h"

namespace nodescope::waypoints {

/// What sort of change to the nodes may mend a finding.
enum class Remedy : std::uint8_t { None, DeleteTwin, PutOnFloor, LinkUp, JoinZones };

/// A finding with what a fix needs to know of it.
struct Trouble : Finding {
  Remedy remedy = Remedy::None;
  NodeId node;
  std::size_t hull = 0;  ///< For JoinZones, with the moves that count.
  Moves moves = 0;
};

}  // namespace nodescope::waypoints
