#pragma once

#include "core/systems/sectors/built.h"
#include "core/systems/sectors/routing/evaluator.h"

namespace nodescope::sectors {

/// For how many seconds the actor trusts an object to go straight on.
inline constexpr double kForesight = 20;
/// In what steps it looks ahead.
inline constexpr double kTimeStep = 0.1;

/// A moving object as the actor sees it, who takes it to go straight on.
struct Sighting {
  BodyIndex body = 0;
  Placement placement;
  Pose pose;
  Exact3 velocity{0};

  bool stands() const { return glm::length(velocity) < 1; }
  Pose poseIn(double seconds) const { return {pose.origin + velocity * seconds, pose.frame}; }
};

/// What the actor means to do from one moment on.
struct Plan {
  enum class Aim : std::uint8_t { Arrive, Board, Chase, Wait };
  Aim aim = Aim::Wait;
  double begins = 0;
  std::shared_ptr<const Built> ground;  ///< Whose links the atoms name.
  std::vector<Atom> atoms;
  std::vector<Order> orders;
  std::size_t firstBoarding = 0;  ///< The atoms from here on are those of a boarding, or there are none.
  Pose boardedPose;               ///< Where it expects the object as that begins.

  double secondsUntil(std::size_t atom) const {
    if (atom < orders.size()) return orders[atom].begins;
    return orders.empty() ? 0 : orders.back().begins + orders.back().seconds;
  }
  double seconds() const { return secondsUntil(orders.size()); }
  /// The order that is under way, or else the last.
  std::size_t atomAfter(double seconds) const;
  Exact3 placeAfter(double seconds) const;
};

}  // namespace nodescope::sectors
