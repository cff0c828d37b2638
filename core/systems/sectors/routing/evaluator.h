#pragma once

#include "core/systems/sectors/routing/actor.h"

namespace nodescope::sectors {

/// What an actor does for one atom.
struct Order {
  enum class Kind : std::uint8_t { Move, Turn, Animate, Hold };
  Kind kind = Kind::Move;
  Gait gait = Gait::Walk;
  Exact3 from{0};
  Exact3 to{0};
  Exact2 facing{1, 0};  ///< When it is done.
  double begins = 0;    ///< In seconds.
  double seconds = 0;

  Exact3 placeAt(double share) const { return placeOnWay(from, to, gait, share); }
};

/// The one evaluator: it knows nothing of the links that the atoms came from. Order n is for atom n.
std::vector<Order> evaluate(std::span<const Atom> atoms, const Exact3& start);
double secondsFor(std::span<const Atom> atoms, const Exact3& start);

}  // namespace nodescope::sectors
