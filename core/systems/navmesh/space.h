#pragma once

#include <optional>

#include "core/level/collision/tracer.h"
#include "core/systems/navmesh/quad.h"

namespace nodescope {
struct GameProfile;
}

namespace nodescope::navmesh {

enum class Stance : std::uint8_t { Standing, Crouching };

struct Floor {
  Vec3 point{0};
  Vec3 normal{0, 0, 1};
};

/// A map of either engine, as the mesh's generator and the bots meet it. Doors and breakables are "passable": they
/// stop lines, but not the player's box, since a bot opens or breaks them. The level must outlive it.
class Space {
 public:
  /// A Source map has no profile.
  Space(const Level& level, std::span<const PlacedModel> models, const GameProfile* profile);

  const Level& level() const { return level_; }
  std::span<const PlacedModel> models() const { return models_; }
  bool isPassable(EntityId entity) const { return entity && passable_[entity.index()]; }

  Sweep line(Vec3 from, Vec3 to, EntityId ignored = {}) const { return tracer_->line(from, to, ignored); }
  /// For those who ask only whether `line` is blocked or clear.
  Sweep glance(Vec3 from, Vec3 to) const { return tracer_->glance(from, to); }
  /// As the game asks it, so a line that never leaves solid is clear.
  bool isClear(Vec3 from, Vec3 to) const { return glance(from, to).fraction == 1; }
  const Walls& walls() const { return tracer_->walls(); }
  Sweep lineThroughPassables(Vec3 from, Vec3 to) const { return tracer_->lineThroughPassables(from, to); }
  /// Moves the player's box by its feet.
  Sweep move(Vec3 from, Vec3 to, Stance stance) const;
  bool fits(Vec3 feet, Stance stance) const { return !move(feet, feet, stance).startSolid; }
  float heightOf(Stance stance) const;
  bool isWater(Vec3 point) const { return tracer_->isWater(point); }

  /// The game's ground probe.
  std::optional<Floor> ground(Vec3 point) const;
  /// The same floor, but quicker, and its height may differ in the last bits.
  std::optional<Floor> roughGround(Vec3 point) const;
  /// Whether the player could fly from here, straight up or down, out of the map.
  bool escapes(Vec3 feet) const;

 private:
  const Level& level_;
  std::vector<PlacedModel> models_;
  std::vector<bool> passable_;
  std::unique_ptr<const Tracer> tracer_;
};

}  // namespace nodescope::navmesh
