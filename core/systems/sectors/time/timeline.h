#pragma once

#include "core/systems/sectors/time/motion.h"
#include "core/systems/sectors/time/planner.h"

namespace nodescope::sectors {

inline constexpr double kTickSeconds = 0.1;

/// What the actor is sent to do.
struct Errand {
  Actor actor;
  Exact3 from{0};
  Exact3 to{0};
  std::optional<BodyIndex> object;  ///< To board. `to` is then where it is boarded while it stands.
};

struct ActorState {
  Exact3 place{0};
  Exact2 facing{1, 0};
  Gait gait = Gait::Walk;
  std::uint32_t plan = 0;
  std::optional<std::uint32_t> atom;  ///< Of that plan; none once it is done, or has given up.
};

/// How things stand at the end of a tenth of a second.
struct Tick {
  std::map<BodyIndex, Placement> placements;  ///< Of the objects that move at any time.
  std::optional<ActorState> actor;
};

/// Something worth telling.
struct Milestone {
  enum class Kind : std::uint8_t { Plans, Succeeds, Fails };
  std::uint32_t tick = 0;
  Kind kind = Kind::Plans;
  std::string text;
};

/// The objects' motions and the actor's run, played once to the end, so that any moment can be looked up.
struct Timeline {
  enum class Outcome : std::uint8_t { NoActor, Arrived, Boarded, NoRoute, Overturned, NeverMet };

  std::vector<Tick> ticks;
  std::vector<Plan> plans;
  std::vector<Milestone> milestones;
  Outcome outcome = Outcome::NoActor;
  std::uint32_t decided = 0;  ///< The tick at which the outcome came about.
  /// The build without the objects that roam, on which the actor plans and take-off points are mapped.
  std::shared_ptr<const Built> ground;
  std::map<BodyIndex, std::vector<Exact3>> tracks;  ///< Of those that have a schedule.

  static double secondsAt(std::size_t tick) { return static_cast<double>(tick + 1) * kTickSeconds; }
  bool succeeds() const { return outcome == Outcome::Arrived || outcome == Outcome::Boarded; }
};

/// Throws Cancelled if asked to stop.
Timeline playTimeline(const std::shared_ptr<const Built>& built, const Schedules& schedules,
                      const std::optional<Errand>& errand, const Progress& progress = {});

}  // namespace nodescope::sectors
