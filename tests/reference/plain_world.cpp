#include "tests/reference/plain_world.h"

#include <algorithm>

namespace nodescope::reference {
namespace {

constexpr auto kSolid = static_cast<HullRef>(Contents::Solid);
constexpr auto kEmpty = static_cast<HullRef>(Contents::Empty);

HullRef lookUp(const HullNode* nodes, HullRef ref, Vec3 point) {
  return ref < 0 ? ref : lookUp(nodes, nodes[ref].children[nodes[ref].plane.distanceTo(point) < 0 ? 1 : 0], point);
}

struct Piece {
  Vec3 start;
  Vec3 end;
  float startFraction;
  float endFraction;

  Vec3 point(float share) const { return start + (end - start) * share; }
  float fraction(float share) const { return startFraction + (endFraction - startFraction) * share; }
};

bool sweepTree(const Tree& tree, HullRef ref, const Piece& piece, Sweep& result) {
  if (ref < 0) {
    (ref == kSolid ? result.startSolid : result.allSolid) = ref == kSolid;
    return true;
  }
  const HullNode& node = tree.nodes[ref];
  const float d1 = node.plane.distanceTo(piece.start);
  const float d2 = node.plane.distanceTo(piece.end);
  const int side = d1 < 0 ? 1 : 0;
  if ((d1 < 0) == (d2 < 0)) return sweepTree(tree, node.children[side], piece, result);

  float share = std::clamp((d1 + (d1 < 0 ? 1.0F : -1.0F) / 32) / (d1 - d2), 0.0F, 1.0F);
  const Vec3 cut = piece.point(share);
  if (!sweepTree(tree, node.children[side], {piece.start, cut, piece.startFraction, piece.fraction(share)}, result))
    return false;
  if (lookUp(tree.nodes, node.children[1 - side], cut) != kSolid) {
    return sweepTree(tree, node.children[1 - side], {cut, piece.end, piece.fraction(share), piece.endFraction}, result);
  }
  if (result.allSolid) return false;
  while (lookUp(tree.nodes, tree.root, piece.point(share)) == kSolid && static_cast<float>(share - 0.1) >= 0) {
    share = static_cast<float>(share - 0.1);
  }
  result.fraction = piece.fraction(share);
  return false;
}

std::vector<HullNode> boxTree(const Bounds& box) {
  std::vector<HullNode> nodes;
  for (int axis = 0; axis < 3; ++axis) {
    nodes.push_back({{{}, box.high[axis], axis}, {kEmpty, 2 * axis + 1}});
    nodes.push_back({{{}, box.low[axis], axis}, {axis == 2 ? kSolid : 2 * axis + 2, kEmpty}});
  }
  return nodes;
}

}  // namespace

PlainWorld::PlainWorld(const Site& site) : site_(site) {
  std::copy_if(site.models.begin() + 1, site.models.end(), std::back_inserter(solids_),
               [](const PlacedModel& placed) { return placed.solidity != Solidity::None; });
}

Sweep PlainWorld::sweepModel(const PlacedModel& placed, const Bounds& box, Vec3 start, Vec3 end) const {
  const Model& model = site_.level->models[placed.model];
  const ClipHull hull = clipHullFor(box);
  Tree tree{site_.level->hullNodes.data(), model.root(hull)};
  Vec3 offset = placed.origin;
  std::vector<HullNode> boxNodes;
  if (placed.solidity == Solidity::Box) {
    boxNodes = boxTree({model.bounds.low - box.high, model.bounds.high - box.low});
    tree = {boxNodes.data(), 0};
  } else if (hull != ClipHull::Point) {
    offset = clipHullBox(hull).low - box.low + placed.origin;
  }
  Piece whole{start - offset, end - offset, 0, 1};
  if (placed.angles != Vec3{0}) {
    const Frame frame = Frame::fromAngles(placed.angles);
    whole = {frame.toLocal(whole.start), frame.toLocal(whole.end), 0, 1};
  }
  Sweep result;
  sweepTree(tree, tree.root, whole, result);
  result.end = result.fraction < 1 ? start + (end - start) * result.fraction : end;
  if (result.fraction < 1 || result.startSolid) result.entity = placed.entity;
  return result;
}

Sweep PlainWorld::sweep(const Bounds& box, Vec3 start, Vec3 end, SweepFilter filter) const {
  const Sweep world = sweepModel(site_.models[0], box, start, end);
  if (world.fraction == 0) return world;
  Sweep result = world;
  result.fraction = 1;
  const Bounds move = Bounds{glm::min(start, world.end) + box.low, glm::max(start, world.end) + box.high}.grown(1);
  for (const PlacedModel& placed : solids_) {
    const bool clip = placed.solidity == Solidity::MonsterClip;
    const bool counts = filter == SweepFilter::Sight
                            ? !clip
                            : (clip && filter == SweepFilter::WorldBrushes) || placed.solidity == Solidity::WorldBrush;
    if (!counts || !placed.reach.touches(move) || result.allSolid) continue;
    Sweep hit = sweepModel(placed, box, start, world.end);
    if (!hit.allSolid && !hit.startSolid && hit.fraction >= result.fraction) continue;
    hit.startSolid |= result.startSolid;
    result = hit;
  }
  result.fraction *= world.fraction;
  return result;
}

bool PlainWorld::hasFloor(const Bounds& box) const {
  std::vector<Vec2> corners;
  for (const float x : {box.low.x, box.high.x}) {
    for (const float y : {box.low.y, box.high.y}) corners.emplace_back(x, y);
  }
  if (std::ranges::all_of(corners, [&](Vec2 at) {
        return site_.world.contentsAt({at, box.low.z - 1}) == Contents::Solid;
      }))
    return true;
  const auto probe = [&](Vec2 at) { return sight({at, box.low.z + 18}, {at, box.low.z + 18 - 36}); };
  const Sweep centre = probe(box.centre());
  return centre.fraction < 1 && std::ranges::all_of(corners, [&](Vec2 at) {
           const Sweep corner = probe(at);
           return corner.fraction < 1 && centre.end.z - corner.end.z <= 18;
         });
}

bool PlainWorld::walkStep(const Bounds& box, Vec3& origin, Vec3 move, const WalkRules& rules) const {
  const SweepFilter filter = rules.monsterClips ? SweepFilter::WorldBrushes : SweepFilter::Walls;
  const Vec3 top = raised(origin + move, 18);
  const Vec3 bottom = raised(top, -36);
  Sweep down = sweep(box, top, bottom, filter);
  if (down.allSolid) return false;
  if (down.startSolid) down = sweep(box, raised(top, -18), bottom, filter);
  if (down.startSolid || down.allSolid) return false;
  if (down.fraction == 1) return rules.longestFall > 0 && fall(box, origin += move, rules.longestFall);
  origin = down.end;
  return !rules.floorCheck || hasFloor(box.moved(origin));
}

bool PlainWorld::fall(const Bounds& box, Vec3& origin, float height) const {
  const Sweep down = sweep(box, origin, raised(origin, -height), SweepFilter::Sight);
  if (down.fraction < 1) origin = down.end;
  return down.fraction < 1;
}

bool PlainWorld::swimStep(const Bounds& box, Vec3& origin, Vec3 move) const {
  if (sweep(box, origin, origin + move, SweepFilter::Sight).fraction != 1) return false;
  origin += move;
  return site_.world.contentsAt(origin) != Contents::Empty;
}

}  // namespace nodescope::reference
