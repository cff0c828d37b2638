#pragma once

#include "core/systems/sectors/time/lookout.h"

namespace nodescope::sectors {

/// One way onto an object, in that object's own space.
struct Boarding {
  Hint hint;  ///< With one take-off point.
  std::vector<Atom> atoms;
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

 private:
  std::optional<std::vector<Atom>> wayTo(const std::optional<Spot>& goal);
  Plan planOf(Plan::Aim aim, std::vector<Atom> atoms) const;
  bool accepts(const Plan& plan);
  std::optional<Plan> meet(const Sighting& target, const Boarding& boarding, double latest);

  std::shared_ptr<const Built> ground_;
  std::shared_ptr<const Router> router_;
  Actor actor_;
  Exact3 from_;
  std::optional<Spot> start_;
  Lookout lookout_;
  AStar search_;
  bool blocked_ = false;
};

}  // namespace nodescope::sectors
