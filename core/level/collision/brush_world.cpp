#include "core/level/collision/brush_world.h"

#include <algorithm>

#include "core/level/source/prop_model.h"

namespace nodescope {
namespace {

constexpr float kMargin = 1.0F / 32;
constexpr std::size_t kLeafSize = 2;

/// A box's centre on its way.
struct Path {
  Vec3 start;
  Vec3 delta;
  Vec3 half;
  Vec3 inverse;

  /// Whether the box comes near the bounds within this share of the way.
  bool nears(const Bounds& bounds, float share) const {
    const Vec3 reach = half + 2 * kMargin;
    const Vec3 a = (bounds.low - reach - start) * inverse;
    const Vec3 b = (bounds.high + reach - start) * inverse;
    const Vec3 in = glm::min(a, b);
    const Vec3 out = glm::max(a, b);
    return std::max(std::max(in.x, in.y), std::max(in.z, 0.0F)) <=
           std::min(std::min(out.x, out.y), std::min(out.z, share));
  }
};

/// The part of a path that lies behind every plane given so far.
struct Clip {
  const Path& path;
  float enter = std::numeric_limits<float>::lowest();
  float leave = 1;
  Vec3 normal{0};
  bool startsOutside = false;

  /// False once it is certain to miss.
  bool behind(Vec3 planeNormal, float distance) {
    const float before = glm::dot(path.start, planeNormal) - distance - glm::dot(path.half, glm::abs(planeNormal));
    const float after = before + glm::dot(path.delta, planeNormal);
    if (before > 0) {
      if (after > 0) return false;
      startsOutside = true;
      const float share = std::max(before - kMargin, 0.0F) / (before - after);
      if (share > enter) {
        enter = share;
        normal = planeNormal;
      }
    } else if (after > 0) {
      leave = std::min(leave, (before + kMargin) / (before - after));
    }
    return true;
  }
  bool meets() const { return !startsOutside || enter < leave; }
};

bool clipToBrush(Clip& clip, std::span<const BrushSide> sides) {
  const bool isLine = clip.path.half == Vec3{0};
  for (const BrushSide& side : sides) {
    if (!(isLine && side.bevel) && !clip.behind(side.normal, side.distance)) return false;
  }
  return clip.meets();
}

/// Tries every axis that can separate a box from a triangle. Terrain has no back: it stops nothing that moves out of
/// it.
bool clipToTriangle(Clip& clip, const std::array<Vec3, 3>& corners) {
  const Vec3 front = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
  if (glm::dot(front, clip.path.delta) > kMargin) return false;
  const auto within = [&](Vec3 axis) {
    // The thickness below must lie behind the face, or a line would leave level terrain just as it enters.
    if (clip.path.half == Vec3{0} && glm::dot(axis, front) < 0) axis = -axis;
    const auto [low, high] =
        std::minmax({glm::dot(axis, corners[0]), glm::dot(axis, corners[1]), glm::dot(axis, corners[2])});
    // Without some thickness, a line or a flat box would leave the triangle before it entered.
    return clip.behind(axis, high) && clip.behind(-axis, -std::min(low, high - kMargin));
  };
  if (!within(front)) return false;
  for (const Vec3 axis : {Vec3{0, 0, 1}, Vec3{1, 0, 0}, Vec3{0, 1, 0}}) {
    if (!within(axis)) return false;
    for (std::size_t edge = 0; edge < 3; ++edge) {
      const Vec3 across = glm::cross(axis, corners[(edge + 1) % 3] - corners[edge]);
      const float length = glm::length(across);
      if (length > 1e-3F && !within(across / length)) return false;
    }
  }
  // A box that starts in a triangle and moves goes through it. This is how nodes fall through hills.
  return clip.meets() && (clip.startsOutside || clip.path.delta == Vec3{0});
}

/// The compiler gives every brush a side along each axis.
Bounds boundsOf(std::span<const BrushSide> sides, Bounds bounds) {
  for (const BrushSide& side : sides) {
    for (int axis = 0; axis < 3; ++axis) {
      if (side.normal[axis] == 1) bounds.high[axis] = side.distance;
      if (side.normal[axis] == -1) bounds.low[axis] = -side.distance;
    }
  }
  return bounds;
}

}  // namespace

BrushWorld::BrushWorld(const Level& level, std::span<const PlacedModel> models) : source_(level.source) {
  // A compiled model has one owner. A damaged map could name it thousands of times.
  std::vector<bool> added(level.models.size());
  for (const PlacedModel& placed : models) {
    if (added[placed.model] || (placed.solidity == Solidity::None && placed.role != ModelRole::Liquid)) continue;
    added[placed.model] = true;
    addModel(level, placed);
  }
  for (const TerrainTriangle& triangle : level.source->terrain) {
    Solid solid{{}, static_cast<std::uint32_t>(triangles_.size()), 0, triangle.contents, kWorldEntity};
    for (const Vec3 corner : triangle.corners) solid.bounds.add(corner);
    triangles_.push_back(triangle.corners);
    solids_.push_back(solid);
  }
  for (std::size_t prop = 0; prop < props().size(); ++prop) addProp(PropId(prop));
  if (!solids_.empty()) grow(solids_);
}

void BrushWorld::addModel(const Level& level, const PlacedModel& placed) {
  const SourceData& data = *level.source;
  const Frame frame = Frame::fromAngles(placed.angles);
  const bool onlyForMoveable =
      placed.entity != kWorldEntity && !level.entity(placed.entity).className().starts_with("func_physbox");
  for (const std::uint32_t index : data.modelBrushes[placed.model]) {
    const SourceBrush& brush = data.brushes[index];
    if (brush.sideCount == 0) continue;
    const auto sides = std::span(data.sides).subspan(brush.firstSide, brush.sideCount);
    const Bounds local = boundsOf(sides, level.models[placed.model].bounds);
    Solid solid{{}, static_cast<std::uint32_t>(sides_.size()), brush.sideCount, brush.contents, placed.entity};
    solid.onlyForMoveable = onlyForMoveable;
    for (int corner = 0; corner < 8; ++corner) {
      const glm::bvec3 high(corner & 1, corner & 2, corner & 4);
      solid.bounds.add(placed.origin + frame.toWorld(glm::mix(local.low, local.high, high)));
    }
    for (const BrushSide& side : sides) {
      const Vec3 normal = frame.toWorld(side.normal);
      sides_.push_back({normal, side.distance + glm::dot(normal, placed.origin), side.bevel});
    }
    solids_.push_back(solid);
  }
}

void BrushWorld::addProp(PropId id) {
  const StaticProp& prop = props()[id.index()];
  for (const PropPiece& piece : placedPieces(prop)) {
    const std::vector<BrushSide> sides = sidesOfPiece(piece);
    Solid solid{{},
                static_cast<std::uint32_t>(sides_.size()),
                static_cast<std::uint32_t>(sides.size()),
                prop.found->contents,
                kWorldEntity,
                id};
    for (const Vec3 point : piece.points) solid.bounds.add(point);
    sides_.insert(sides_.end(), sides.begin(), sides.end());
    solids_.push_back(solid);
  }
}

void BrushWorld::grow(std::span<Solid> solids) {
  const std::size_t index = branches_.size();
  Branch branch;
  Bounds centres;
  for (const Solid& solid : solids) {
    branch.bounds.add(solid.bounds);
    centres.add(solid.bounds.centre());
  }
  branches_.emplace_back();
  if (solids.size() <= kLeafSize) {
    branch.firstSolid = static_cast<std::uint32_t>(solids.data() - solids_.data());
    branch.solidCount = static_cast<std::uint32_t>(solids.size());
  } else {
    const Vec3 size = centres.size();
    const int flatAxis = size.x >= size.y ? 0 : 1;
    const int axis = size.z > size[flatAxis] ? 2 : flatAxis;
    const std::size_t half = solids.size() / 2;
    std::ranges::nth_element(solids, solids.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](const Solid& solid) { return solid.bounds.centre()[axis]; });
    grow(solids.first(half));
    grow(solids.subspan(half));
  }
  branch.next = static_cast<std::uint32_t>(branches_.size());
  branches_[index] = branch;
}

SourceSweep BrushWorld::sweep(Vec3 from, Vec3 to, const Bounds& box, ContentsMask mask) const {
  Path path{from + box.centre(), to - from, box.size() * 0.5F, {}};
  for (int axis = 0; axis < 3; ++axis) {
    path.inverse[axis] = std::abs(path.delta[axis]) > 1e-12F ? 1 / path.delta[axis] : 1e12F;
  }
  SourceSweep hit{{.allSolid = false}, {}};
  for (std::size_t index = 0; index < branches_.size();) {
    const Branch& branch = branches_[index];
    if (!path.nears(branch.bounds, hit.fraction)) {
      index = branch.next;
      continue;
    }
    ++index;
    for (const Solid& solid : std::span(solids_).subspan(branch.firstSolid, branch.solidCount)) {
      if ((solid.contents & mask) == 0 || (solid.onlyForMoveable && (mask & contents::kMoveable) == 0)) continue;
      if (!path.nears(solid.bounds, hit.fraction)) continue;
      Clip clip{path};
      const bool meets = solid.sideCount == 0
                             ? clipToTriangle(clip, triangles_[solid.first])
                             : clipToBrush(clip, std::span(sides_).subspan(solid.first, solid.sideCount));
      if (!meets) continue;
      if (!clip.startsOutside) return {{0, true, true, from, Vec3{0}, solid.entity}, solid.prop};
      if (clip.enter < hit.fraction) hit = {{clip.enter, false, false, {}, clip.normal, solid.entity}, solid.prop};
    }
  }
  hit.end = hit.blocked() ? from + path.delta * hit.fraction : to;
  return hit;
}

}  // namespace nodescope
