#pragma once

#include "core/systems/sectors/built.h"
#include "core/systems/sectors/routing/evaluator.h"

namespace nodescope::sectors {

/// A moving object as the actor sees it, who takes it to go straight on.
struct Sighting {
  BodyIndex body = 0;
  Placement placement;
  Pose pose;
  Exact3 velocity{0};

  bool stands() const { return glm::length(velocity) < 1; }
  Pose poseIn(double seconds) const { return {pose.origin + velocity * seconds, pose.frame}; }
};

/// One way onto an object, in that object's own space.
struct Boarding {
  Hint hint;  ///< With one take-off point.
  std::vector<Atom> atoms;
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

/// Plans for one actor at one moment, on a build that lacks the objects that it has in sight.
class Planner {
 public:
  Planner(std::shared_ptr<const Built> ground, const Actor& actor, const Exact3& from, std::vector<Sighting> sightings);

  /// It waits first, if an object would run it over.
  std::optional<Plan> toPlace(const Exact3& goal);
  /// To the earliest meeting with a take-off point.
  std::optional<Plan> intercept(const Sighting& target, std::span<const Boarding> boardings);
  /// To where a take-off point is now.
  std::optional<Plan> chase(const Sighting& target, std::span<const Boarding> boardings);
  Plan wait(std::string event, double seconds) const;

  /// Whether a route was given up because of an object, and not for lack of a way.
  bool wasBlocked() const { return blocked_; }
  /// Whether the actor would be run over from `elapsed` seconds into the plan on.
  bool collides(const Plan& plan, double elapsed = 0) const;

 private:
  std::optional<std::vector<Atom>> wayTo(const std::optional<Spot>& goal);
  Plan planOf(Plan::Aim aim, std::vector<Atom> atoms) const;
  bool accepts(const Plan& plan);
  bool isInside(const Sighting& object, const Exact3& place, double seconds) const;
  std::optional<Plan> meet(const Sighting& target, const Boarding& boarding, double latest);

  std::shared_ptr<const Built> ground_;
  std::shared_ptr<const Router> router_;
  Actor actor_;
  Exact3 from_;
  std::optional<Spot> start_;
  std::vector<Sighting> sightings_;
  AStar search_;
  bool blocked_ = false;
};

}  // namespace nodescope::sectors
