#pragma once

#include "core/systems/sectors/routing/actor.h"

namespace nodescope::sectors {

/// Where one actor fits. Sectors reach right up to the walls, so that one build serves every radius.
class Clearance {
 public:
  /// The map must outlive it.
  Clearance(const SectorMap& map, const Actor& actor);

  bool mayUse(const Link& link) const;
  /// The shares of a portal, from its right end, that are a radius from every wall.
  void findOpenings(const Portal& portal, std::vector<Interval>& openings) const;
  /// The spot, or one close by at which the actor fits.
  std::optional<Spot> fit(const Spot& spot) const;
  /// The same, but it looks further.
  std::optional<Spot> fitNearby(const Spot& spot) const;
  /// Whether a gap that is too narrow lies between two points of a sector.
  bool isPinched(SectorIndex sector, const Exact3& a, const Exact3& b) const;
  /// The ends of the walls that are within the radius of a sector.
  std::span<const Exact3> cornersNear(SectorIndex sector) const { return corners_[sector]; }
  double radius() const { return radius_; }

 private:
  struct Segment {
    Exact3 start;
    Exact3 end;
  };

  Bounds around(const Bounds& box, double reach) const;
  void findPinches();
  void addPinch(const Segment& pinch);

  const SectorMap& map_;
  Actor actor_;
  double radius_;
  double storey_;  ///< Walls that are further up or down belong to another floor.
  std::vector<Segment> walls_;
  BoxGrid grid_;
  BoxGrid sectorGrid_;
  /// By sector. Each joins two walls that are less than the actor's width apart, and so cuts right across.
  std::vector<std::vector<Segment>> pinches_;
  std::vector<std::vector<Exact3>> corners_;
};

}  // namespace nodescope::sectors
