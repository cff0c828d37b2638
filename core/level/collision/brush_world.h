#pragma once

#include <span>

#include "core/level/collision/sweep.h"
#include "core/level/level.h"
#include "core/level/placed_model.h"
#include "core/level/source/source_data.h"

namespace nodescope {

struct SourceSweep : Sweep {
  PropId prop;  ///< The static prop that was hit or started in. Its entity is the world.
};

/// Sweeps boxes and lines through a Source map's brushes, displacements and static props. Any thread may use it.
class BrushWorld {
 public:
  /// Solid models and liquids take part. `level.source` must be set; nothing else of the level is kept.
  BrushWorld(const Level& level, std::span<const PlacedModel> models);

  /// Moves a box, given about the moving point, and stops 1/32 short of the first thing whose contents share a bit with
  /// the mask. Brush entities other than func_physbox count only if the mask also has `contents::kMoveable`.
  SourceSweep sweep(Vec3 from, Vec3 to, const Bounds& box, ContentsMask mask) const;
  SourceSweep line(Vec3 from, Vec3 to, ContentsMask mask) const { return sweep(from, to, kPointBox, mask); }
  bool fits(Vec3 place, const Bounds& box, ContentsMask mask) const {
    return !sweep(place, place, box, mask).startSolid;
  }
  /// Those without a shape too.
  std::span<const StaticProp> props() const { return source_->staticProps; }

 private:
  /// A brush, or with no sides a triangle.
  struct Solid {
    Bounds bounds;
    std::uint32_t first = 0;
    std::uint32_t sideCount = 0;
    ContentsMask contents = 0;
    EntityId entity;
    PropId prop;
    bool onlyForMoveable = false;
  };
  /// Branches lie in depth-first order, so a miss skips to `next` and a hit goes on to the one that follows.
  struct Branch {
    Bounds bounds;
    std::uint32_t next = 0;
    std::uint32_t firstSolid = 0;
    std::uint32_t solidCount = 0;  ///< 0 unless it is a leaf.
  };

  void addModel(const Level& level, const PlacedModel& placed);
  void addProp(PropId id);
  void grow(std::span<Solid> solids);

  std::shared_ptr<const SourceData> source_;
  std::vector<BrushSide> sides_;
  std::vector<std::array<Vec3, 3>> triangles_;
  std::vector<Solid> solids_;
  std::vector<Branch> branches_;
};

}  // namespace nodescope
