#pragma once

#include <unordered_map>

#include "core/level/collision/step.h"

namespace nodescope {

/// Walks take millions of short sweeps, which would all descend the same top of the tree and scan the same entities.
/// This keeps, per small cell of space, a world with only the planes and entities that reach into that cell. Results
/// are the same to the last bit. One object serves one thread.
class LocalWorlds {
 public:
  /// `boxes` are those that will take steps, at most one for each clip hull.
  LocalWorlds(const CollisionWorld& world, std::span<const Bounds> boxes);

  /// The same as `walkStep` in the whole world.
  Step step(const Bounds& box, Vec3 origin, Vec2 move, SweepFilter filter, FloorCheck check);

 private:
  /// On level floor a step's result depends on its height alone, so the last one that moved is remembered.
  struct LevelStep {
    bool applies = false;
    float from = std::numeric_limits<float>::quiet_NaN();
    float to = 0;
  };
  struct Cell {
    CollisionWorld world;
    std::array<LevelStep, kClipHullCount> levelSteps;
  };
  /// Remembers the cells used last, which spares most look-ups in the map.
  struct Recent {
    std::uint64_t key = ~std::uint64_t{0};
    Cell* cell = nullptr;
  };

  Cell& cellAt(Vec3 spot);
  Cell& makeCell(Vec3 spot);
  CollisionWorld::Region regionOf(const Bounds& spots) const;

  const CollisionWorld& whole_;
  CollisionWorld::Region reach_;                                 ///< Of a step to the origin.
  std::unordered_map<std::uint64_t, CollisionWorld> districts_;  ///< Large cells, from which the small ones are cut.
  std::unordered_map<std::uint64_t, Cell> cells_;
  std::vector<Recent> recent_;
};

}  // namespace nodescope
