#pragma once

#include "core/systems/waypoints/build/mover.h"

namespace nodescope::waypoints {

/// Why no move was tried.
enum class Hindrance : std::uint8_t { None, NoRoom, NoFooting, AirAndOther };

/// One hull's test of a pair.
struct HullTrial {
  Moves moves = 0;
  Hindrance refusal = Hindrance::None;
  const Node* refusedAt = nullptr;
  std::vector<std::pair<Moves, Attempt>> attempts;  ///< In the order tried; only when explaining.
};

/// The build and its explanations share this, so they cannot disagree.
HullTrial tryHull(const BuildSite& site, const Node& from, const Node& to, std::size_t hull, bool explaining = false);

}  // namespace nodescope::waypoints
