#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/level/collision/sweep.h"
#include "core/level/level.h"
#include "core/level/placed_model.h"

namespace nodescope {

class Walls;

/// A level's collision as a player meets it, whichever engine it is for. Some entities are passable: they stop only
/// `line`. Any thread may use it.
class Tracer {
 public:
  virtual ~Tracer() = default;

  /// It passes through `ignored`, which is a passable entity or none. In Source it then passes through all of them.
  virtual Sweep line(Vec3 from, Vec3 to, EntityId ignored) const = 0;
  /// Quicker than `line`, and blocked or clear just when that is. What it hit need not be the first thing in the way.
  virtual Sweep glance(Vec3 from, Vec3 to) const = 0;
  /// Source has none.
  virtual const Walls& walls() const = 0;
  virtual Sweep lineThroughPassables(Vec3 from, Vec3 to) const = 0;
  /// Moves a box, given about the moving point. Clip brushes stop it too.
  virtual Sweep move(const Bounds& box, Vec3 from, Vec3 to) const = 0;
  /// Slime counts.
  virtual bool isWater(Vec3 point) const = 0;
};

/// `models` has the world first, and `passable` a flag for each entity. The level must outlive the tracer.
std::unique_ptr<const Tracer> makeTracer(const Level& level, std::span<const PlacedModel> models,
                                         const std::vector<bool>& passable);

}  // namespace nodescope
