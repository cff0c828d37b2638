#include "core/systems/nodegraph/fixing/proposals.h"

#include <algorithm>
#include <set>

#include "core/level/collision/step.h"
#include "core/nodegraph/stages/place.h"
#include "core/systems/nodegraph/editing/edits.h"

namespace nodescope {
namespace {

constexpr float kFixGrid = 8;
constexpr float kHeightOverFloor = 16;
/// Above any move within a room, so that no node is added or deleted where moving one will do.
constexpr float kCostOfAdding = 100;
constexpr float kCostOfDeleting = 300;
/// A hint belongs to its spot.
constexpr float kLongestMoveOfAHint = 24;
constexpr std::array<Vec2, 8> kCompass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

}  // namespace

bool Proposals::isSound(const PlacedNode& node, NodeKind kind) const {
  const CollisionWorld& world = map_.site().world;
  const auto isTwin = [&](const PlacedNode& other) {
    return other.entity != node.entity && glm::distance(other.position, node.position) < kFixGrid;
  };
  return node.kind == kind && node.foundFloor && !world.sight(node.authored, node.authored).startSolid &&
         !world.sight(node.position, node.position).startSolid && std::ranges::none_of(map_.build().nodes, isTwin);
}

std::optional<PlacedNode> Proposals::placedAt(const PlacedNode& node, Vec3 origin) const {
  const Entity& entity = *editedEntity(*map_.site().level, map_.changes, node.entity);
  const PlacedNode moved = *placeNode(map_.site(), node.entity, movedTo(entity, origin));
  return node.entity < firstFixed_ && isSound(moved, node.kind) ? std::optional(moved) : std::nullopt;
}

void Proposals::move(const PlacedNode& node, Vec3 to) {
  const Entity& entity = *editedEntity(*map_.site().level, map_.changes, node.entity);
  all_.push_back({{{node.entity, movedTo(entity, to)}}, glm::distance(node.authored, to)});
}

void Proposals::moveAround(const PlacedNode& node, std::optional<Hull> mustFit) {
  for (const float distance : {8.0F, 16.0F, 32.0F, 64.0F}) {
    if (node.hintType != 0 && distance > kLongestMoveOfAHint) break;
    for (const Vec2 direction : kCompass) {
      const Vec2 wanted = snapped(node.authored + Vec3(direction * distance, 0), kFixGrid);
      const std::optional<PlacedNode> moved = placedAt(node, slideNode(map_.site(), node, wanted));
      // It stays in its own room and on its own floor.
      if (!moved || std::abs(moved->position.z - node.position.z) > std::max(distance, kStepHeight) ||
          !map_.site().world.sight(raised(node.position, kStepHeight), raised(moved->position, kStepHeight)).clear())
        continue;
      const auto loses = [&](Hull hull) {
        return !hullFitsAt(map_.site(), *moved, hull) && (hull == mustFit || hullFitsAt(map_.site(), node, hull));
      };
      if (std::ranges::none_of(kWalkingHulls, loses)) move(node, moved->authored);
    }
  }
}

void Proposals::moveIntoTheOpen(const PlacedNode& node) {
  constexpr float kDeepestPit = 8192;
  const auto offer = [&](Vec3 to) {
    const std::optional<PlacedNode> moved = placedAt(node, to);
    if (moved && hullFitsAt(map_.site(), *moved, Hull::Small)) move(node, to);
  };
  if (const Sweep fall = map_.site().world.sight(node.authored, raised(node.authored, -kDeepestPit));
      !node.foundFloor && !fall.startSolid && fall.fraction < 1)
    offer(raised({Vec2(node.authored), std::round(fall.end.z)}, kHeightOverFloor));
  for (const float rise : {0.0F, 16.0F, 48.0F}) {
    offer(raised(node.authored, rise));
    for (const float distance : {16.0F, 32.0F, 64.0F, 128.0F}) {
      for (const Vec2 direction : kCompass) offer(snapped(node.authored + Vec3(direction * distance, rise), kFixGrid));
    }
  }
}

void Proposals::addAll(std::span<const Vec3> places, NodeKind kind, Hull hull) {
  Proposal proposal;
  EntityId id = unusedId(*map_.site().level, map_.changes);
  for (const Vec3 place : places) {
    Entity entity = newNode(place);
    if (kind == NodeKind::Air) entity.set("classname", "info_node_air");
    const PlacedNode node = *placeNode(map_.site(), id, entity);
    if (!isSound(node, kind) || !hullFitsAt(map_.site(), node, hull)) return;
    const float height = kind == NodeKind::Land
                             ? std::round(node.position.z - map_.site().profile.nodeLift) + kHeightOverFloor
                             : place.z;
    proposal.changes[id] = movedTo(std::move(entity), {Vec2(place), height});
    proposal.cost += kCostOfAdding;
    ++id.value;
  }
  all_.push_back(std::move(proposal));
}

void Proposals::addAround(Vec3 place, NodeKind kind, Hull hull) {
  const Vec3 middle = snapped(raised(place, 2 * kHeightOverFloor), kFixGrid);
  addAll({&middle, 1}, kind, hull);
  for (const float distance : {32.0F, 96.0F}) {
    for (const Vec2 direction : kCompass) {
      const Vec3 aside = middle + Vec3(direction * distance, 0);
      if (map_.site().world.sight(middle, aside).clear()) addAll({&aside, 1}, kind, hull);
    }
  }
}

void Proposals::addBetween(const PlacedNode& first, const PlacedNode& second, Hull hull) {
  const Vec2 along = second.position - first.position;
  if (glm::length(along) < 2 * kFixGrid) return;
  const Vec2 across = glm::normalize(Vec2(-along.y, along.x));
  for (const float aside : {0.0F, 24.0F, -24.0F, 64.0F, -64.0F}) {
    for (const float share : {0.5F, 0.25F, 0.75F}) {
      const Vec3 place =
          snapped(glm::mix(first.position, second.position, share) + Vec3(across * aside, kHeightOverFloor), kFixGrid);
      addAll({&place, 1}, first.kind, hull);
    }
  }
}

void Proposals::deleteAll(std::span<const EntityId> nodes) {
  Proposal proposal{{}, kCostOfDeleting * static_cast<float>(nodes.size())};
  for (const EntityId node : nodes) proposal.changes[node] = std::nullopt;
  if (!nodes.empty() && proposal.changes.rbegin()->first < firstFixed_) all_.push_back(std::move(proposal));
}

std::vector<Proposal> Proposals::take() && {
  std::ranges::stable_sort(all_, {}, &Proposal::cost);
  std::set<std::string> known;
  std::vector<Proposal> distinct;
  for (Proposal& proposal : all_) {
    std::string text;
    for (const auto& [id, entity] : proposal.changes)
      text += std::to_string(id.value) + ':' + std::string(entity ? entity->text("origin") : "") + ';';
    if (known.insert(std::move(text)).second) distinct.push_back(std::move(proposal));
  }
  return distinct;
}

}  // namespace nodescope
