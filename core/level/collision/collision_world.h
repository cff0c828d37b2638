#pragma once

#include <span>

#include "core/base/math/winding.h"
#include "core/level/collision/tree_sweep.h"
#include "core/level/level.h"
#include "core/level/placed_model.h"

namespace nodescope {

/// Which entities a sweep can hit, besides the world.
enum class SweepFilter : std::uint8_t {
  Sight,           ///< Every solid entity but monster clips and creatures.
  WorldBrushes,    ///< Walls and monster clips; doors and breakables let it through.
  Walls,           ///< The same without the clips.
  Monster,         ///< What stops a living monster: all but monster clips.
  ClippedMonster,  ///< Those too, for a monster with the flag.
  ClippedFloor,    ///< What such a monster's floor check hits: all but creatures.
};

/// The tree that the engine uses for a moving box.
inline ClipHull clipHullFor(const Bounds& box) {
  const Vec3 size = box.size();
  if (size.x <= 8) return ClipHull::Point;
  if (size.x > 36) return ClipHull::Large;
  return size.z <= 36 ? ClipHull::Crouching : ClipHull::Standing;
}
/// What the engine really tests for a moving box: its hull's box, with the low corners lined up.
Bounds testedBox(const Bounds& box);

/// Whether a box at `origin` is in a model's brushes, as the engine decides for a trigger.
bool touchesBrushes(const Level& level, const PlacedModel& placed, const Bounds& box, Vec3 origin);

/// A vertical sweep's result.
struct Drop {
  float fraction = 1;
  float endHeight = 0;
  EntityId entity;
  bool startSolid = false;
  bool allSolid = false;
};

/// A level with its brush entities in place. It refers to the level, which must outlive it.
class CollisionWorld {
 public:
  struct Body {
    PlacedModel placed;
    Bounds bounds;
    std::array<Tree, kClipHullCount> trees;
    bool turned = false;
    Frame frame;

    bool blocks(SweepFilter filter) const;
    bool isBox() const { return placed.solidity == Solidity::Box || placed.solidity == Solidity::Creature; }
    ExactPlane planeInWorld(const Plane& plane, Vec3 offset) const {
      const Exact3 normal = frame.toWorld(plane.normal);
      return {normal, plane.distance + glm::dot(normal, Exact3(offset))};
    }
    Vec3 toLocal(Vec3 point, Vec3 offset) const { return turned ? frame.toLocal(point - offset) : point - offset; }
  };

  /// Where sweeps will take place.
  struct Region {
    std::array<Bounds, kClipHullCount> points;  ///< For each hull, the points that are swept through its tree.
    Bounds moves;                               ///< All that the moving boxes cover.
  };

  CollisionWorld(const Level& level, std::span<const PlacedModel> models);
  CollisionWorld(CollisionWorld&&) = default;
  /// A smaller world in which walking steps with this filter give the same results inside the region.
  CollisionWorld narrowed(const Region& region, SweepFilter filter) const;
  /// The same world with only the entities that reach into a region, for many sweeps inside it. It refers to this one.
  CollisionWorld around(const Bounds& region) const;
  /// A smaller world in which `plumb` gives the same results inside the region. It refers to this one's level.
  CollisionWorld column(const Bounds& region) const;
  void add(const Level& level, const PlacedModel& placed);
  /// Gives a model another pose, or makes it solid or not.
  void repose(const Level& level, const PlacedModel& placed);
  void addCreature(EntityId entity, const Bounds& bounds);

  /// Moves a box, given relative to its origin, from start to end.
  Sweep sweep(const Bounds& box, Vec3 start, Vec3 end, SweepFilter filter) const;
  Sweep sight(Vec3 start, Vec3 end) const { return sweep(kPointBox, start, end, SweepFilter::Sight); }
  /// The same as `sight`, unless the world stops the line: then entities are not tried.
  Sweep glance(Vec3 start, Vec3 end) const;
  /// The same as `sight` along a vertical line, but quicker.
  Sweep plumb(Vec3 start, Vec3 end) const;
  /// The same as asking `sweep` for that from a to b and from b to a, but quicker.
  std::array<bool, 2> isClearEachWay(const Bounds& box, Vec3 a, Vec3 b, SweepFilter filter) const;
  /// The same as `sweep` along a vertical line, but quicker.
  Drop drop(const Bounds& box, Vec2 at, float from, float to, SweepFilter filter) const;
  /// Currents count as water.
  Contents contentsAt(Vec3 point) const;

  /// The same as asking for Contents::Solid, but quicker.
  bool isSolidAt(Vec3 point) const {
    return world_.trees[0].contentsAt(point) == Contents::Solid ||
           (!volumes_.empty() && contentsAt(point) == Contents::Solid);
  }

  // These three may say no to be safe.
  /// Whether the world's own brushes fill the region.
  bool isSolidIn(const Bounds& region) const;
  /// Whether dropping the box between two heights gives the same result wherever in the region that is done.
  bool isLevelFor(const Bounds& box, const Bounds& origins, SweepFilter filter) const;
  /// Whether every line of sight from the region's top to its bottom meets its first solid between two heights.
  bool stopsAllLines(const Bounds& lines, float notAbove, float notBelow) const;

  const Body& world() const { return world_; }
  std::span<const Body> solids() const { return solids_; }

 private:
  CollisionWorld() = default;
  /// Combines the world's result with the entities' along the move that the world has already shortened.
  template <class Outcome, class SweepBody>
  void addEntities(Outcome& result, const Bounds& move, SweepFilter filter, SweepBody sweepBody) const;

  Body world_;
  std::vector<Body> solids_;
  std::vector<Bounds> reaches_;  ///< Of the solids, packed for scanning.
  std::vector<Body> volumes_;
  std::array<bool, kClipHullCount> meetsSolids_{true, true, true, true};  ///< A narrowed world may know better.
  std::vector<HullNode> ownNodes_;                                        ///< A narrowed world's trees.
};

}  // namespace nodescope
