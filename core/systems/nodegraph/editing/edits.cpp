#include "core/systems/nodegraph/editing/edits.h"

#include <algorithm>
#include <cmath>

#include "core/agents/species.h"
#include "core/level/spawn_poses.h"
#include "core/nodegraph/stages/place.h"

namespace nodescope {
namespace {

constexpr float kClimbStep = 16;
constexpr int kMostClimbSteps = 8;
constexpr float kSameFloor = 0.01F;

Behaviour behaviourOf(const Site& site, EntityId entity) {
  const BrushClass* rules = site.profile.brushClass(site.level->entity(entity).className());
  return rules != nullptr ? rules->behaviour : Behaviour::AsPlaced;
}

void suppose(const Site& site, WhatIf whatIf, PlacedModel& placed) {
  if (whatIf == WhatIf::Off) {
    placed.solidity = Solidity::None;
    placed.contents = 0;
    placed.role = ModelRole::Trigger;
    placed.moved = false;
    placed.held = true;
    return;
  }
  if (!isDoor(site, placed.entity)) return;
  const Entity& entity = site.level->entity(placed.entity);
  const Model& model = site.level->models[placed.model];
  const bool open = whatIf == WhatIf::Open;
  // In the pose that it has anyway, a door still works.
  placed.held = open != entity.hasFlag(kStartsOpen) || site.placed(placed.entity)->moved;
  if (behaviourOf(site, placed.entity) == Behaviour::RotatingDoor) {
    placed.angles = entity.angles() + (open ? doorTurn(entity) : Vec3{0});
  } else {
    placed.origin = entity.origin() + (open ? doorTravel(entity, model) : Vec3{0});
  }
  placed.reach = reachOf(model, placed.origin, placed.angles);
  placed.moved = false;
}

/// In one go, which climbs only so far.
Vec3 hopNode(const Site& site, const PlacedNode& node, Vec2 to) {
  const Vec3 level{to, node.authored.z};
  if (node.kind != NodeKind::Land || !node.foundFloor) return level;
  const float floor = node.position.z - site.profile.nodeLift;
  for (int step = 1; step <= kMostClimbSteps; ++step) {
    const Vec3 probe{to, floor + static_cast<float>(step) * kClimbStep};
    const Sweep fall = site.world.sight(probe, raised(probe, -kLongestFall));
    if (fall.startSolid) continue;
    if (fall.fraction >= 1) break;
    const Vec3 kept = raised(level, std::round(fall.end.z - floor));
    if (std::abs(fall.end.z - floor) < kSameFloor && level.z <= fall.end.z) return level;
    // Neither in the new floor, nor above a lower ceiling.
    const bool fits = kept.z > fall.end.z && site.world.sight(fall.end, kept).fraction >= 1;
    return fits ? kept : Vec3{to, std::ceil(fall.end.z) + 1};
  }
  return level;
}

}  // namespace

std::vector<PlacedNode> placeEditedNodes(const Site& site, const NodeChanges& changes) {
  std::vector<PlacedNode> nodes;
  const EntityId end = unusedId(*site.level, changes);
  for (EntityId id(0); id < end; ++id.value) {
    const Entity* entity = editedEntity(*site.level, changes, id);
    if (entity == nullptr) continue;
    if (const auto node = placeNode(site, id, *entity)) nodes.push_back(*node);
  }
  return nodes;
}

Vec3 slideNode(const Site& site, const PlacedNode& node, Vec2 to) {
  constexpr float kClimbStride = 32;
  const Vec3 direct = hopNode(site, node, to);
  if (node.kind != NodeKind::Land || !site.world.isSolidAt(direct)) return direct;
  // A long flight of stairs is climbed a stride at a time.
  const int strides = static_cast<int>(glm::distance(Vec2(node.authored), to) / kClimbStride) + 1;
  PlacedNode walker = node;
  for (int stride = 1; stride < strides; ++stride) {
    const Vec3 next = hopNode(
        site, walker, glm::mix(Vec2(node.authored), to, static_cast<float>(stride) / static_cast<float>(strides)));
    if (!site.world.isSolidAt(next)) walker = *placeNode(site, node.entity, newNode(next));
  }
  return hopNode(site, walker, to);
}

Vec3 placeBeside(const Site& site, const PlacedNode& node, float distance) {
  Vec3 origin = node.authored;
  for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
    origin = slideNode(site, node, Vec2(node.authored) + side * distance);
    if (site.world.sight(node.position, origin).fraction >= 1) break;
  }
  return origin;
}

bool hullFitsAt(const Site& site, const PlacedNode& node, Hull hull) {
  const Vec3 feet = raised(node.position, site.profile.walkLift - site.profile.nodeLift);
  return node.kind != NodeKind::Land || !isStuck(site.world, Species::asBuilt(hull), feet);
}

bool isDoor(const Site& site, EntityId entity) {
  const Behaviour behaviour = behaviourOf(site, entity);
  return behaviour == Behaviour::Door || behaviour == Behaviour::MomentaryDoor || behaviour == Behaviour::RotatingDoor;
}

std::shared_ptr<const Site> supposing(const Site& site, const WhatIfs& whatIfs) {
  const auto posed = [&](std::vector<PlacedModel> models) {
    for (PlacedModel& placed : models) {
      const auto whatIf = whatIfs.find(placed.entity);
      if (whatIf != whatIfs.end() && placed.entity != kWorldEntity) suppose(site, whatIf->second, placed);
    }
    return models;
  };
  return std::make_shared<const Site>(site, posed(site.spawned), posed(site.models));
}

}  // namespace nodescope
