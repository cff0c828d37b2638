#pragma once

#include "core/systems/sectors/time/timeline.h"
#include "core/systems/sectors/time/traffic.h"

namespace nodescope::sectors {

/// The actor on its errand. It follows its plan, and makes another when the objects do not do as it expected.
class Runner {
 public:
  /// It writes its plans, milestones and outcome into the timeline. All of these must outlive it.
  Runner(const SectorMap& map, const Errand& errand, Traffic& traffic, Timeline& timeline);

  /// Plays the timeline's next tick. The lifts that it calls and rides are moved in `tick`.
  void advance(Tick& tick);
  bool isDone() const { return timeline_.outcome != Timeline::Outcome::NoActor; }
  /// For when the timeline ends first.
  void stop();

 private:
  /// Between two shares of a lift's travel.
  struct LiftTrip {
    double from = 0;
    double to = 0;
    double begins = 0;
    double seconds = 0;
  };

  const Plan& plan() const { return timeline_.plans.back(); }
  std::string targetTitle() const { return map_.arrangement.body(*target_).title; }
  bool hasOverturned(double seconds) const;
  /// What has gone otherwise than planned, as a clause; empty if the plan stands.
  std::string whyPlanAgain(double now) const;
  std::optional<Plan> planWith(Planner& planner, double now) const;
  void planAgain(double now, const std::string& why);
  void follow(double now);
  void sendLift(double now);
  void ride(double now);
  void tell(Milestone::Kind kind, std::string text);
  void finish(Timeline::Outcome outcome, std::string text);

  const SectorMap& map_;
  Errand errand_;
  Traffic& traffic_;
  Timeline& timeline_;
  std::optional<BodyIndex> target_;  ///< The object to board, if it moves.
  std::vector<Boarding> boardings_;
  ActorState state_;
  bool targetStood_ = true;              ///< When the present plan was made.
  std::optional<Exact3> seat_;           ///< Once it is aboard, in the target's own space.
  std::map<BodyIndex, LiftTrip> trips_;  ///< The latest of each lift that it has called or ridden.
};

}  // namespace nodescope::sectors
