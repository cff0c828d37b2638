#pragma once

#include "core/systems/waypoints/build/build_site.h"

namespace nodescope::waypoints {

enum class Obstacle : std::uint8_t { None, Wall, NoFloor, NoFooting, WrongHeight, Ceiling, TooFar, NotInLine };

/// What was hit, where that is more than the world's brushes.
struct Blocker {
  PropId prop;
  EntityId entity;

  static Blocker of(const SourceSweep& hit) { return {hit.prop, hit.entity == kWorldEntity ? EntityId() : hit.entity}; }
  explicit operator bool() const { return prop || entity; }
};

/// How a move went. Only a Mover that keeps paths fills `path`.
struct Attempt {
  Obstacle obstacle = Obstacle::None;
  std::vector<Vec3> path;  ///< Each stride or piece of the arc, up to where it ended.
  Blocker blocker;

  bool passed() const { return obstacle == Obstacle::None; }
};

/// One hull's ways through the level.
class Mover {
 public:
  Mover(const BuildSite& site, std::size_t hull, bool keepsPaths = false);

  bool fits(Vec3 place) const;
  /// Where it does not fit.
  Blocker blockerAt(Vec3 place) const;
  bool stands(Vec3 place, float stepHeight = kStepHeight) const;
  Attempt glide(Vec3 from, Vec3 to) const;
  Attempt walk(Vec3 from, Vec3 to, float stepHeight) const;
  Attempt jump(Vec3 from, Vec3 to) const;

 private:
  struct Stride {
    Vec3 end{0};
    Obstacle obstacle = Obstacle::None;
    Blocker blocker;
  };

  SourceSweep sweep(Vec3 from, Vec3 to) const { return world_.sweep(from, to, box_, mask_); }
  void note(Attempt& attempt, Vec3 place) const;
  Vec3 lifted(Vec3 place) const;
  Stride stride(Vec3 from, Vec3 direction, float length, float stepHeight) const;
  Attempt arc(Vec3 from, Vec3 to, float apex) const;

  const BrushWorld& world_;
  Bounds box_;
  ContentsMask mask_;
  float gravity_;
  bool keepsPaths_;
};

}  // namespace nodescope::waypoints
