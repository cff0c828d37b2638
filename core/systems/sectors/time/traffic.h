#pragma once

#include "core/systems/sectors/time/motion.h"
#include "core/systems/sectors/time/planner.h"

namespace nodescope::sectors {

/// The objects that move on the timeline. Those that roam are left out of the ground and watched by the actor. A lift
/// stays in it, as its links allow for its travel.
class Traffic {
 public:
  /// `boarded` roams in any case, if it moves. Throws Cancelled if asked to stop.
  Traffic(const std::shared_ptr<const Built>& built, const Schedules& schedules, std::optional<BodyIndex> boarded,
          const Progress& progress);

  const std::map<BodyIndex, Motion>& motions() const { return motions_; }
  /// When the last has come to rest, or gone once round.
  double endsAt() const;
  Sighting sightingOf(BodyIndex body, double seconds) const;
  std::vector<Sighting> sightingsAt(double seconds) const;

  const std::shared_ptr<const Built>& ground() const { return ground_; }
  /// With those that stand built in where they are, so that routes go round them. Null if none stands, or if that has
  /// been asked for too often.
  std::shared_ptr<const Built> groundAround(std::span<const Sighting> sightings);

 private:
  using Standing = std::map<BodyIndex, Placement>;
  std::shared_ptr<const Built> build(const Standing& standing) const;

  std::shared_ptr<const Built> built_;
  const Progress& progress_;
  std::vector<BodyIndex> roaming_;
  std::shared_ptr<const Built> ground_;
  std::map<BodyIndex, Motion> motions_;
  std::vector<std::pair<Standing, std::shared_ptr<const Built>>> known_;
};

}  // namespace nodescope::sectors
