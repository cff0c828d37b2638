#pragma once

#include "core/level/world/site.h"

namespace nodescope::reference {

/// The engine's collision, written the plain way: every sweep descends whole trees and scans every entity.
class PlainWorld {
 public:
  explicit PlainWorld(const Site& site);

  Sweep sweep(const Bounds& box, Vec3 start, Vec3 end, SweepFilter filter) const;
  Sweep sight(Vec3 start, Vec3 end) const { return sweep(kPointBox, start, end, SweepFilter::Sight); }
  /// These move `origin` if they succeed.
  bool walkStep(const Bounds& box, Vec3& origin, Vec3 move, const WalkRules& rules) const;
  bool fall(const Bounds& box, Vec3& origin, float height) const;
  bool swimStep(const Bounds& box, Vec3& origin, Vec3 move) const;

 private:
  Sweep sweepModel(const PlacedModel& placed, const Bounds& box, Vec3 start, Vec3 end) const;
  bool hasFloor(const Bounds& box) const;

  const Site& site_;
  std::vector<PlacedModel> solids_;
};

}  // namespace nodescope::reference
