#pragma once

#include "core/base/io/progress.h"
#include "core/systems/sectors/data/arrangement.h"
#include "core/systems/sectors/scene/settings.h"

namespace nodescope::sectors {

using SurfaceIndex = std::uint32_t;
using PatchIndex = std::uint32_t;
using ShapeIndex = std::uint32_t;

/// Crawl is walkable ground under a low ceiling.
enum class Footing : std::uint8_t { Walk, Crawl, Climb };
constexpr std::string_view nameOf(Footing footing) {
  return std::array{"walkable", "low", "climbable"}[static_cast<std::size_t>(footing)];
}

/// What must be equal for ground to merge.
struct Ground {
  Footing footing = Footing::Walk;
  bool breakable = false;
  BodyIndex body = 0;

  bool operator==(const Ground&) const = default;
};

/// A convex part of a facet with the same headroom all over.
struct Surface {
  Winding outline;
  ExactPlane plane;
  Ground ground;
};

/// Ground that faces up, but is in no sector.
struct Unfit {
  enum class Why : std::uint8_t {
    NoHeadroom,
    Harmful,
    Narrow,       ///< An island or a fringe that holds nobody.
    Unreachable,  ///< The actor would fit, but cannot get there. Only with `Settings::reachable`, like the next.
    NoRoom,       ///< Too narrow for the actor.
  };
  Winding outline;
  Why why = Why::NoHeadroom;
};

/// A surface's share of one sector: all of it, unless it was split.
struct Patch {
  Winding outline;
  SurfaceIndex surface = 0;
  SectorIndex sector = 0;
  std::uint32_t leaf = 0;  ///< In the surface's tree.
};

/// Of a surface's 2D BSP. Node n is the root of surface n.
struct TreeNode {
  std::optional<PatchIndex> patch;  ///< A leaf's.
  ExactPlane cut;                   ///< Upright.
  std::uint32_t front = 0;
  std::uint32_t back = 0;
};

struct Sector {
  Winding outline;
  Ground ground;
  std::vector<PatchIndex> patches;
  bool flat = true;
  ShapeIndex shape = 0;
};

/// An edge with no way across. Its sector lies to the left.
struct Wall {
  Exact3 start{0};
  Exact3 end{0};
  SectorIndex sector = 0;
};

/// A sector as it was between two merges. Shape n is surface n, as far as those go.
struct Shape {
  Winding outline;
  Ground ground;
  std::uint32_t born = 0;  ///< The number of merge events up to the one that made it.
  std::optional<std::uint32_t> ended;
  ShapeIndex heir = 0;  ///< The shape that it became, if it ended.
};

enum class Verdict : std::uint8_t { Merged, Recut, OtherFooting, Breakable, OtherBody, Step, Obstructed, NotConvex };

struct MergeEvent {
  Verdict verdict = Verdict::Merged;
  ShapeIndex a = 0;
  ShapeIndex b = 0;
  ShapeIndex result = 0;  ///< A recut's second result follows it.
  ShapeIndex cut = 0;     ///< The third of a recut, which the other two share out.
};

struct Pass {
  bool recuts = false;
  std::uint32_t firstEvent = 0;
};

/// A hint, or one of its take-off points, that gives no link as things stand.
struct VoidHint {
  std::uint32_t hint = 0;
  Exact3 where{0};
  std::string why;
  bool impossible = false;  ///< No actor could do what it asks, wherever the objects are.
};

/// A landing at which an actor would wait for ever.
struct UncalledLift {
  BodyIndex lift = 0;
  Exact3 landing{0};
};

/// A point on the ground.
struct Spot {
  Exact3 point{0};
  SectorIndex sector = 0;
  SurfaceIndex surface = 0;
};

/// The result of a build, and its record.
struct SectorMap {
  Arrangement arrangement;
  Settings settings;
  Collider collider;

  std::vector<Surface> surfaces;
  std::vector<Unfit> unfit;
  std::vector<TreeNode> trees;
  std::vector<Patch> patches;
  std::vector<Sector> sectors;  ///< Those of objects come first, so their numbers last while the world's change.
  std::vector<Wall> walls;
  std::vector<Link> links;
  std::vector<VoidHint> voidHints;
  std::vector<UncalledLift> uncalledLifts;
  std::vector<std::uint32_t> lostEdits;  ///< Of links that the build no longer finds.

  std::vector<Shape> shapes;
  std::vector<MergeEvent> events;
  std::vector<Pass> passes;

  BoxGrid surfaceGrid;

  /// Through the surface's tree. `way` gets the nodes that were visited.
  SectorIndex sectorOn(SurfaceIndex surface, Exact2 point, std::vector<std::uint32_t>* way = nullptr) const;
  /// The highest ground at the point, from `up` above it to `down` below.
  std::optional<Spot> groundAt(const Exact3& point, double up, double down) const;
  /// The ground that a user means by the point: under it, or else the nearest.
  std::optional<Spot> groundNear(const Exact3& point) const;
  /// The point at the height of the sector's ground.
  Exact3 onGround(SectorIndex sector, const Exact3& point) const;
  /// Walkable ones, the low included.
  std::size_t walkableSurfaces() const;
  /// How many triangles those would be.
  std::size_t walkableTriangles() const;
};

}  // namespace nodescope::sectors
