#pragma once

#include "core/systems/sectors/data/sector_map.h"

namespace nodescope::sectors {

/// What an object does on the timeline. Times are in seconds.
struct Schedule {
  static constexpr double kUsualSpeed = 120;

  std::vector<Exact3> path;  ///< On the ground, from where it stands.
  bool runs = false;         ///< A machine without a path goes along its own travel.
  std::optional<double> speed;
  double setsOff = 0;
  std::optional<double> overturns;

  bool moves() const { return !path.empty() || runs; }
  bool empty() const { return !moves() && !overturns; }
};
using Schedules = std::map<BodyIndex, Schedule>;

/// Where one object is at any time.
class Motion {
 public:
  /// `ground` is a build without the object, for a path to follow. It must outlive this.
  Motion(const SectorMap& ground, BodyIndex body, const Schedule& schedule);

  Placement at(double seconds) const;
  /// When it comes to rest, or has gone once round.
  double endsAt() const;
  /// The line that its foot follows.
  std::vector<Exact3> track() const;

 private:
  void followPath();
  void followTravel();
  double secondsOfARound() const;
  double distanceAt(double seconds) const;
  Exact3 pointAt(double distance) const;

  const SectorMap* ground_;
  const Body* body_;
  Schedule schedule_;
  Placement start_;
  Exact3 foot_{0};
  Exact3 heading_{1, 0, 0};
  std::vector<Exact3> points_;
  double length_ = 0;
  double speed_ = 0;
  double begun_ = 0;  ///< How far along the points it stands at first.
  Course course_ = Course::Once;
};

}  // namespace nodescope::sectors
