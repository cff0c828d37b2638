#include "core/level/collision/collision_world.h"

#include "core/level/collision/point_sweep.h"

namespace nodescope {
namespace {

using Body = CollisionWorld::Body;

Body makeBody(const Level& level, const PlacedModel& placed) {
  const Model& model = level.models[placed.model];
  Body body{placed, model.bounds, {}, placed.angles != Vec3{0}, Frame::fromAngles(placed.angles)};
  for (std::size_t hull = 0; hull < kClipHullCount; ++hull) {
    body.trees[hull] = {level.hullNodes.data(), model.roots[hull]};
  }
  return body;
}

/// The low corners of the moving box and of the hull's own line up.
Vec3 offsetOf(const Bounds& box, ClipHull hull) {
  static constexpr std::array kLow{clipHullBox(ClipHull::Point).low, clipHullBox(ClipHull::Standing).low,
                                   clipHullBox(ClipHull::Large).low, clipHullBox(ClipHull::Crouching).low};
  return hull == ClipHull::Point ? Vec3{0} : kLow[static_cast<std::size_t>(hull)] - box.low;
}

inline Bounds covered(const Bounds& box, Vec3 start, Vec3 end) {
  return Bounds{glm::min(start, end) + box.low, glm::max(start, end) + box.high}.grown(1);
}

/// A pushable is a six-plane tree made on the spot, grown by the true size of what moves.
Sweep sweepAgainstBox(const Body& body, const Bounds& box, Vec3 start, Vec3 end) {
  const Bounds grown{body.bounds.low - box.high, body.bounds.high - box.low};
  constexpr auto kEmpty = static_cast<HullRef>(Contents::Empty);
  std::array<HullNode, 6> nodes;
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 normal{0};
    normal[axis] = 1;
    const HullRef inside = axis == 2 ? static_cast<HullRef>(Contents::Solid) : 2 * axis + 2;
    nodes[2 * axis] = {{normal, grown.high[axis], axis}, {kEmpty, 2 * axis + 1}};
    nodes[2 * axis + 1] = {{normal, grown.low[axis], axis}, {inside, kEmpty}};
  }
  return Tree{nodes.data(), 0}.sweep(start - body.placed.origin, end - body.placed.origin);
}

Sweep sweepAgainst(const Body& body, const Bounds& box, ClipHull hull, Vec3 start, Vec3 end) {
  Sweep result;
  if (body.isBox()) {
    result = sweepAgainstBox(body, box, start, end);
  } else {
    const Vec3 offset = offsetOf(box, hull) + body.placed.origin;
    result = body.trees[static_cast<std::size_t>(hull)].sweep(body.toLocal(start, offset), body.toLocal(end, offset));
    if (body.turned) result.normal = body.frame.toWorld(result.normal);
  }
  result.end = result.fraction < 1 ? start + (end - start) * result.fraction : end;
  if (result.fraction < 1 || result.startSolid) result.entity = body.placed.entity;
  return result;
}

Drop dropAgainstAny(const Body& body, const Bounds& box, ClipHull hull, Vec2 at, float from, float to) {
  const Sweep sweep = sweepAgainst(body, box, hull, {at, from}, {at, to});
  return {sweep.fraction, sweep.end.z, sweep.entity, sweep.startSolid, sweep.allSolid};
}

inline Drop dropAgainstTree(const Body& body, Vec3 offset, ClipHull hull, Vec2 at, float from, float to) {
  const PointSweep<VerticalPath> run(body.trees[static_cast<std::size_t>(hull)], {at.x - offset.x, at.y - offset.y},
                                     from - offset.z, to - offset.z);
  return {run.fraction, run.fraction < 1 ? from + (to - from) * run.fraction : to,
          run.fraction < 1 || run.startSolid ? body.placed.entity : EntityId{}, run.startSolid, run.allSolid};
}

}  // namespace

Bounds testedBox(const Bounds& box) {
  return {box.low, box.low + clipHullBox(clipHullFor(box)).size()};
}

bool touchesBrushes(const Level& level, const PlacedModel& placed, const Bounds& box, Vec3 origin) {
  if (!placed.reach.touches(box.moved(origin))) return false;
  const ClipHull hull = clipHullFor(box);
  const Tree tree{level.hullNodes.data(), level.models[placed.model].root(hull)};
  return tree.contentsAt(origin - offsetOf(box, hull) - placed.origin) == Contents::Solid;
}

bool CollisionWorld::Body::blocks(SweepFilter filter) const {
  switch (placed.solidity) {
    case Solidity::WorldBrush:
      return true;
    case Solidity::MonsterClip:
      return filter != SweepFilter::Sight && filter != SweepFilter::Walls && filter != SweepFilter::Monster;
    case Solidity::Creature:
      return filter == SweepFilter::Monster || filter == SweepFilter::ClippedMonster;
    default:
      return filter != SweepFilter::WorldBrushes && filter != SweepFilter::Walls;
  }
}

CollisionWorld::CollisionWorld(const Level& level, std::span<const PlacedModel> models)
    : world_(makeBody(level, models.front())) {
  for (const PlacedModel& placed : models.subspan(1)) add(level, placed);
}

void CollisionWorld::add(const Level& level, const PlacedModel& placed) {
  if (placed.solidity != Solidity::None) {
    solids_.push_back(makeBody(level, placed));
    reaches_.push_back(placed.reach);
  } else if (placed.contents != 0) {
    volumes_.push_back(makeBody(level, placed));
  }
}

void CollisionWorld::repose(const Level& level, const PlacedModel& placed) {
  const auto entityOf = [](const Body& body) { return body.placed.entity; };
  if (const auto solid = std::ranges::find(solids_, placed.entity, entityOf); solid != solids_.end()) {
    *solid = makeBody(level, placed);
    reaches_[static_cast<std::size_t>(solid - solids_.begin())] =
        placed.solidity == Solidity::None ? Bounds{} : placed.reach;
    return;
  }
  std::erase_if(volumes_, [&](const Body& body) { return entityOf(body) == placed.entity; });
  add(level, placed);
}

void CollisionWorld::addCreature(EntityId entity, const Bounds& bounds) {
  solids_.push_back({{.entity = entity, .solidity = Solidity::Creature, .reach = bounds.grown(1)}, bounds});
  reaches_.push_back(solids_.back().placed.reach);
}

template <class Outcome, class SweepBody>
void CollisionWorld::addEntities(Outcome& result, const Bounds& move, SweepFilter filter, SweepBody sweepBody) const {
  const float worldFraction = result.fraction;
  result.fraction = 1;
  for (const Bounds& reach : reaches_) {
    if (!reach.touches(move)) continue;
    const Body& body = solids_[static_cast<std::size_t>(&reach - reaches_.data())];
    if (!body.blocks(filter)) continue;
    if (result.allSolid) break;
    const Outcome hit = sweepBody(body);
    if (hit.allSolid || hit.startSolid || hit.fraction < result.fraction) {
      const bool startedSolid = result.startSolid;
      result = hit;
      result.startSolid |= startedSolid;
    }
  }
  result.fraction *= worldFraction;
}

Sweep CollisionWorld::sweep(const Bounds& box, Vec3 start, Vec3 end, SweepFilter filter) const {
  const ClipHull hull = clipHullFor(box);
  Sweep result = sweepAgainst(world_, box, hull, start, end);
  if (result.fraction == 0) return result;
  end = result.end;
  addEntities(result, covered(box, start, end), filter,
              [&](const Body& body) { return sweepAgainst(body, box, hull, start, end); });
  return result;
}

Sweep CollisionWorld::glance(Vec3 start, Vec3 end) const {
  if (world_.turned || world_.isBox()) return sight(start, end);
  Sweep result = world_.trees[0].sweepFar(start - world_.placed.origin, end - world_.placed.origin);
  result.end = result.blocked() ? start + (end - start) * result.fraction : end;
  if (!result.clear()) result.entity = world_.placed.entity;
  if (result.blocked()) return result;
  addEntities(result, covered(kPointBox, start, end), SweepFilter::Sight,
              [&](const Body& body) { return sweepAgainst(body, kPointBox, ClipHull::Point, start, end); });
  return result;
}

Sweep CollisionWorld::plumb(Vec3 start, Vec3 end) const {
  if (world_.turned || world_.isBox()) return sight(start, end);
  const Vec3 from = start - world_.placed.origin;
  const PointSweep<VerticalPath> run(world_.trees[0], {from.x, from.y}, from.z, end.z - world_.placed.origin.z);
  if (run.fraction < 1) end = start + (end - start) * run.fraction;
  Sweep result{run.fraction, run.startSolid, run.allSolid, end};
  if (run.plane != nullptr) result.normal = run.fromBehind ? -run.plane->normal : run.plane->normal;
  if (!result.clear()) result.entity = world_.placed.entity;
  if (result.fraction == 0 || reaches_.empty()) return result;
  addEntities(result, covered(kPointBox, start, end), SweepFilter::Sight,
              [&](const Body& body) { return sweepAgainst(body, kPointBox, ClipHull::Point, start, end); });
  return result;
}

std::array<bool, 2> CollisionWorld::isClearEachWay(const Bounds& box, Vec3 a, Vec3 b, SweepFilter filter) const {
  const ClipHull hull = clipHullFor(box);
  std::array clear{true, true};
  const auto tryBody = [&](const Body& body) {
    const Vec3 offset = offsetOf(box, hull) + body.placed.origin;
    const Tree& tree = body.trees[static_cast<std::size_t>(hull)];
    const Passing passing =
        body.isBox() ? Passing::Grazes : tree.passing(body.toLocal(a, offset), body.toLocal(b, offset));
    if (passing == Passing::Clear) return;
    clear[0] = clear[0] && passing == Passing::Grazes && sweepAgainst(body, box, hull, a, b).clear();
    clear[1] = clear[1] && passing == Passing::Grazes && sweepAgainst(body, box, hull, b, a).clear();
  };
  tryBody(world_);
  const Bounds move = covered(box, a, b);
  for (std::size_t solid = 0; solid < reaches_.size() && (clear[0] || clear[1]); ++solid) {
    if (reaches_[solid].touches(move) && solids_[solid].blocks(filter)) tryBody(solids_[solid]);
  }
  return clear;
}

Drop CollisionWorld::drop(const Bounds& box, Vec2 at, float from, float to, SweepFilter filter) const {
  const ClipHull hull = clipHullFor(box);
  const Vec3 offset = offsetOf(box, hull);
  Drop result = dropAgainstTree(world_, offset, hull, at, from, to);
  if (result.fraction == 0 || !meetsSolids_[static_cast<std::size_t>(hull)]) return result;
  to = result.endHeight;
  addEntities(result, covered(box, {at, from}, {at, to}), filter, [&](const Body& body) {
    if (body.turned || body.isBox()) return dropAgainstAny(body, box, hull, at, from, to);
    return dropAgainstTree(body, offset + body.placed.origin, hull, at, from, to);
  });
  return result;
}

Contents CollisionWorld::contentsAt(Vec3 point) const {
  const auto withoutCurrents = [](int value) {
    return value <= -9 && value >= -14 ? Contents::Water : static_cast<Contents>(value);
  };
  const Contents contents = world_.trees[0].contentsAt(point);
  if (contents == Contents::Solid) return contents;
  for (const Body& body : volumes_) {
    if (body.placed.reach.contains(point) &&
        body.trees[0].contentsAt(body.toLocal(point, body.placed.origin)) != Contents::Empty) {
      if (body.placed.contents == static_cast<int>(Contents::Empty)) break;
      return withoutCurrents(body.placed.contents);
    }
  }
  return withoutCurrents(static_cast<int>(contents));
}

}  // namespace nodescope
