// CollisionWorld::narrowed. A plane that a region lies wholly on one side of sends every sweep in it the same way
// without touching the sweep's numbers, so leaving that plane out changes nothing.
#include <algorithm>

#include "core/level/collision/collision_world.h"

namespace nodescope {
namespace {

/// Covers the rounding of cut points and distances, which is far smaller even at the coordinate limit.
constexpr float kSlack = 1;

class TreePruner {
 public:
  TreePruner(const HullNode* source, const Bounds& region, std::vector<HullNode>& pool)
      : source_(source), centre_(region.centre()), half_(region.size() * 0.5F + kSlack), pool_(pool) {}

  HullRef copy(HullRef ref) {
    while (ref >= 0) {
      const HullNode& node = source_[ref];
      const float distance = node.plane.distanceTo(centre_);
      const float reach =
          node.plane.axis < Plane::kSlanted ? half_[node.plane.axis] : glm::dot(glm::abs(node.plane.normal), half_);
      if (std::abs(distance) > reach) {
        ref = node.children[distance < 0 ? 1 : 0];
        continue;
      }
      const std::size_t index = pool_.size();
      pool_.push_back(node);
      const std::array children{copy(node.children[0]), copy(node.children[1])};
      // An upright plane never cuts an upright sweep, so it does not matter where both its sides are alike.
      if (node.plane.normal.z == 0 && node.plane.axis != 2 && areAlike(children[0], children[1])) {
        if (children[0] < 0) pool_.resize(index);
        return children[0];
      }
      pool_[index].children = children;
      return static_cast<HullRef>(index);
    }
    return ref;
  }

 private:
  bool areAlike(HullRef a, HullRef b) const {
    if (a < 0 || b < 0) return a == b;
    const HullNode& first = pool_[a];
    const HullNode& second = pool_[b];
    return first.plane.normal == second.plane.normal && first.plane.distance == second.plane.distance &&
           first.plane.axis == second.plane.axis && areAlike(first.children[0], second.children[0]) &&
           areAlike(first.children[1], second.children[1]);
  }

  const HullNode* source_;
  Vec3 centre_;
  Vec3 half_;
  std::vector<HullNode>& pool_;
};

Bounds inOwnSpace(const CollisionWorld::Body& body, const Bounds& region) {
  if (!body.turned) return region.moved(-body.placed.origin);
  const Vec3 centre = body.toLocal(region.centre(), body.placed.origin);
  const Vec3 half = Frame{glm::abs(body.frame.forward), glm::abs(body.frame.left), glm::abs(body.frame.up)}.toLocal(
      region.size() * 0.5F);
  return {centre - half, centre + half};
}

bool isLevel(const HullNode* nodes, HullRef ref) {
  return ref < 0 || (nodes[ref].plane.axis == 2 && isLevel(nodes, nodes[ref].children[0]) &&
                     isLevel(nodes, nodes[ref].children[1]));
}

}  // namespace

bool CollisionWorld::isLevelFor(ClipHull hull) const {
  const Tree& own = world_.trees[static_cast<std::size_t>(hull)];
  return solids_.empty() && volumes_.empty() && isLevel(own.nodes, own.root) &&
         isLevel(world_.trees[0].nodes, world_.trees[0].root);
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

CollisionWorld CollisionWorld::narrowed(const Region& region) const {
  CollisionWorld local;
  local.ownNodes_.reserve(32);
  const auto prune = [&](Body body) {
    for (std::size_t hull = 0; hull < kClipHullCount; ++hull) {
      Tree& tree = body.trees[hull];
      tree.root = TreePruner(tree.nodes, inOwnSpace(body, region.points[hull]), local.ownNodes_).copy(tree.root);
    }
    return body;
  };
  const auto keepNear = [&](const std::vector<Body>& bodies, std::vector<Body>& near) {
    for (const Body& body : bodies) {
      if (!body.placed.reach.touches(region.moves.grown(1 + kSlack))) continue;
      const Body pruned = prune(body);
      const bool absent = std::ranges::all_of(
          pruned.trees, [](const Tree& tree) { return tree.root == static_cast<HullRef>(Contents::Empty); });
      if (!absent || body.isBox()) near.push_back(pruned);
    }
  };
  local.world_ = prune(world_);
  keepNear(solids_, local.solids_);
  for (const Body& body : local.solids_) local.reaches_.push_back(body.placed.reach);
  keepNear(volumes_, local.volumes_);

  // Only now has the pool stopped moving.
  const auto adopt = [&](Body& body) {
    for (Tree& tree : body.trees) tree.nodes = local.ownNodes_.data();
  };
  adopt(local.world_);
  std::ranges::for_each(local.solids_, adopt);
  std::ranges::for_each(local.volumes_, adopt);
  return local;
}

}  // namespace nodescope
