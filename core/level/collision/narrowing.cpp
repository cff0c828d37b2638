// What CollisionWorld knows of a whole region at once, which spares walks most of their work.
#include <algorithm>

#include "core/level/collision/collision_world.h"
#include "core/level/collision/tree_region.h"

namespace nodescope {
namespace {

constexpr auto kEmptyLeaf = static_cast<HullRef>(Contents::Empty);
/// The engine tries an entity for moves that come within 1 unit of its reach.
constexpr float kTriedWithin = 1 + TreeRegion::kSlack;

inline TreeRegion regionIn(const CollisionWorld::Body& body, ClipHull hull, const Bounds& points) {
  const Tree& tree = body.trees[static_cast<std::size_t>(hull)];
  if (!body.turned) return {tree, points.moved(-body.placed.origin)};
  const Vec3 centre = body.toLocal(points.centre(), body.placed.origin);
  const Vec3 half = Frame{glm::abs(body.frame.forward), glm::abs(body.frame.left), glm::abs(body.frame.up)}.toLocal(
      points.size() * 0.5F);
  return {tree, {centre - half, centre + half}};
}

}  // namespace

bool CollisionWorld::isSolidIn(const Bounds& region) const {
  return TreeRegion(world_.trees[0], region).isSolid();
}

bool CollisionWorld::isLevelFor(const Bounds& box, const Bounds& origins, SweepFilter filter) const {
  const ClipHull hull = clipHullFor(box);
  const Bounds points = origins.moved(box.low - clipHullBox(hull).low);
  if (!regionIn(world_, hull, points).isLevel()) return false;
  const Bounds moves = Bounds{origins.low + box.low, origins.high + box.high}.grown(kTriedWithin);
  return std::ranges::all_of(solids_, [&](const Body& body) {
    const Bounds& reach = body.placed.reach;
    if (!reach.touches(moves) || !body.blocks(filter)) return true;
    if (body.isBox()) return false;
    const TreeRegion region = regionIn(body, hull, points);
    if (region.isVoid()) return true;
    const bool triedEverywhere =
        reach.low.x <= origins.low.x + box.high.x && reach.high.x >= origins.high.x + box.low.x &&
        reach.low.y <= origins.low.y + box.high.y && reach.high.y >= origins.high.y + box.low.y;
    return triedEverywhere && !body.turned && region.isLevel();
  });
}

bool CollisionWorld::stopsAllLines(const Bounds& lines, float notAbove, float notBelow) const {
  const Bounds air{{lines.low.x, lines.low.y, notAbove}, lines.high};
  const Bounds floor{{lines.low.x, lines.low.y, notBelow}, {lines.high.x, lines.high.y, notBelow}};
  const auto isFloor = [&](const Body& body) {
    const Bounds& reach = body.placed.reach;
    return reach.contains(floor.low) && reach.contains(floor.high) && body.blocks(SweepFilter::Sight) &&
           !body.isBox() && regionIn(body, ClipHull::Point, floor).isSolid();
  };
  const auto leavesAir = [&, moves = lines.grown(kTriedWithin)](const Body& body) {
    if (!body.placed.reach.touches(moves) || !body.blocks(SweepFilter::Sight)) return true;
    return !body.isBox() && regionIn(body, ClipHull::Point, air).isVoid();
  };
  return (isSolidIn(floor) || std::ranges::any_of(solids_, isFloor)) && TreeRegion(world_.trees[0], air).isVoid() &&
         std::ranges::all_of(solids_, leavesAir);
}

CollisionWorld CollisionWorld::around(const Bounds& region) const {
  CollisionWorld local;
  local.world_ = world_;
  for (std::size_t solid = 0; solid < reaches_.size(); ++solid) {
    if (!reaches_[solid].touches(region)) continue;
    local.solids_.push_back(solids_[solid]);
    local.reaches_.push_back(reaches_[solid]);
  }
  std::ranges::copy_if(volumes_, std::back_inserter(local.volumes_),
                       [&](const Body& body) { return body.placed.reach.touches(region); });
  return local;
}

CollisionWorld CollisionWorld::column(const Bounds& region) const {
  CollisionWorld local = around(region.grown(kTriedWithin));
  if (world_.turned) return local;
  const HullRef root = regionIn(world_, ClipHull::Point, region).copyTo(local.ownNodes_);
  local.world_.trees[0] = {local.ownNodes_.data(), root};
  return local;
}

CollisionWorld CollisionWorld::narrowed(const Region& region, SweepFilter filter) const {
  CollisionWorld local;
  local.ownNodes_.reserve(32);
  local.world_ = world_;
  for (std::size_t hull = 0; hull < kClipHullCount; ++hull) {
    const Bounds& points = region.points[hull];
    local.world_.trees[hull].root =
        points.empty() ? kEmptyLeaf : TreeRegion(world_.trees[hull], points).copyTo(local.ownNodes_);
  }
  const Bounds moves = region.moves.grown(kTriedWithin);
  local.meetsSolids_.fill(false);
  for (std::size_t solid = 0; solid < reaches_.size(); ++solid) {
    if (!reaches_[solid].touches(moves)) continue;
    Body body = solids_[solid];
    bool matters = false;
    for (std::size_t hull = 0; hull < kClipHullCount; ++hull) {
      const TreeRegion tree = regionIn(body, static_cast<ClipHull>(hull), region.points[hull]);
      const bool meets = !region.points[hull].empty() && body.blocks(hull == 0 ? SweepFilter::Sight : filter) &&
                         (body.isBox() || !tree.isVoid());
      body.trees[hull].root = meets ? tree.copyTo(local.ownNodes_) : kEmptyLeaf;
      local.meetsSolids_[hull] = local.meetsSolids_[hull] || meets;
      matters = matters || meets;
    }
    if (!matters) continue;
    local.solids_.push_back(body);
    local.reaches_.push_back(reaches_[solid]);
  }
  // Only now has the pool stopped moving.
  for (Tree& tree : local.world_.trees) tree.nodes = local.ownNodes_.data();
  for (Body& body : local.solids_) {
    for (Tree& tree : body.trees) tree.nodes = local.ownNodes_.data();
  }
  // A step only asks whether a point is in solid, which a volume's `skin` very seldom says.
  const auto isSolid = [](const Body& body) { return body.placed.contents == static_cast<int>(Contents::Solid); };
  if (std::ranges::any_of(volumes_, isSolid)) local.volumes_ = volumes_;
  return local;
}

}  // namespace nodescope
