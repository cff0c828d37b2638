#pragma once

#include <unordered_map>

#include "core/level/collision/step.h"

namespace nodescope {

/// Walks take millions of short sweeps, which would all descend the same top of the tree and scan the same entities.
/// This keeps, per small cell of space, a world with only the planes and entities that reach into that cell, and the
/// patches of it where the floor is level. Results are the same to the last bit. One object serves one thread.
class LocalWorlds {
 public:
  /// `boxes` are those that will take steps, at most one for each clip hull.
  LocalWorlds(const CollisionWorld& world, std::span<const Bounds> boxes, SweepFilter filter, FloorCheck check);

  /// Takes `count` steps of one `move`, each as `walkStep` in the whole world, or up to the first that fails.
  Steps walk(const Bounds& box, Vec3 origin, Vec2 move, int count);

 private:
  static constexpr int kPatchBits = 2;
  static constexpr int kPatchesPerSide = 1 << kPatchBits;
  static constexpr int kPatches = kPatchesPerSide * kPatchesPerSide;

  /// What one hull has found in a cell.
  struct LevelFloor {
    LevelFloor();
    /// For each patch, a height from which every step into it succeeds and ends at that same height.
    std::array<float, kPatches> heights;
    /// The height at which a square was last found uneven: the whole cell, its quarters, then its patches.
    std::array<float, 1 + 4 + kPatches> uneven;
  };
  struct Cell {
    Bounds bounds;
    CollisionWorld world;
    std::array<LevelFloor, kClipHullCount> floors;
  };
  /// Remembers the cells used last, which spares most look-ups in the map.
  struct Recent {
    std::uint64_t key = ~std::uint64_t{0};
    Cell* cell = nullptr;
  };

  Cell& cellAt(glm::ivec3 place);
  Cell& makeCell(glm::ivec3 place);
  CollisionWorld narrowedTo(const CollisionWorld& world, const Bounds& spots) const;
  /// After a step into the patch has kept its height: notes the largest square round it in which all steps do.
  void findLevelFloor(Cell& cell, const Bounds& box, glm::ivec2 patch, float height) const;

  const CollisionWorld& whole_;
  SweepFilter filter_;
  FloorCheck check_;
  CollisionWorld::Region reach_;                                 ///< Of a step to the origin.
  std::unordered_map<std::uint64_t, CollisionWorld> districts_;  ///< Large cells, from which the small ones are cut.
  std::unordered_map<std::uint64_t, Cell> cells_;
  std::vector<Recent> recent_;
};

}  // namespace nodescope
