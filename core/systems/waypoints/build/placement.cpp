#include "core/systems/waypoints/build/placement.h"

#include <algorithm>
#include <cmath>

#include "core/systems/waypoints/node_classes.h"

namespace nodescope::waypoints {
namespace {

constexpr float kLongestDrop = 384;
constexpr float kClearance = 0.1F;
constexpr float kFootReach = 37;
constexpr float kExitReach = 36;

SourceSweep lowerFootprint(const BuildSite& site, std::size_t hull, Vec3 from, float depth) {
  Bounds footprint = site.hulls[hull].box;
  footprint.low.z = footprint.high.z = 0;
  const ContentsMask mask = site.hulls[hull].passesGrates ? kDropMask & ~contents::kGrate : kDropMask;
  return site.world.sweep(from, raised(from, -depth), footprint, mask);
}

/// Each hull drops from the origin, even at a climb node, where it then stands elsewhere.
void drop(const BuildSite& site, Node& node) {
  for (std::size_t hull = 0; hull < site.hulls.size(); ++hull) {
    const Sweep floor = dropOfHull(site, node, hull);
    const float height = floor.startSolid ? 0 : floor.end.z - node.origin.z;
    node.offsets[hull] = height - site.hulls[hull].box.low.z + kClearance;
  }
}

/// Settles whether a climb node is a foot, and returns its exits if it is not.
std::vector<Node> placeClimb(const BuildSite& site, Node& node) {
  const Vec3 onClimb = site.position(node, kSmallCenteredHull);
  const Sweep below =
      site.world.sweep(onClimb, raised(onClimb, -kFootReach), site.hulls[kSmallCenteredHull].box, kStaticMask);
  if (below.blocked() && !below.startSolid) {
    node.info = info::kClimbFoot;
    drop(site, node);
    return {};
  }
  std::vector<Node> exits;
  for (const std::uint32_t side : {info::kExitForward, info::kExitLeft, info::kExitRight}) {
    Node exit = node;
    exit.info = side;
    exit.editorId = -1;
    const Vec3 off = site.position(exit, kSmallCenteredHull);
    if (site.world.line(onClimb, off, kStaticMask).blocked()) continue;
    const Sweep floor = lowerFootprint(site, kSmallCenteredHull, raised(off, kClearance), kExitReach);
    if (!floor.blocked() || floor.startSolid) continue;
    drop(site, exit);
    exits.push_back(exit);
  }
  node.info = info::kClimbOn;
  if (!exits.empty()) node.offsets = exits.front().offsets;
  return exits;
}

Node nodeOf(const Entity& entity, NodeType type, Game game) {
  constexpr std::uint32_t kSavedBits = 0x0FFFFFFF;
  Node node{.origin = entity.origin(), .yaw = entity.angles().y, .type = type, .editorId = entity.integer("nodeid")};
  if (type == NodeType::Climb) return node;  // It loses its spawnflags.
  node.info = static_cast<std::uint32_t>(entity.integer("spawnflags")) << info::kSpawnFlagShift;
  node.info &= game == Game::HalfLife2 ? 0xFFFF : kSavedBits;
  if (game != Game::HalfLife2 && (node.info & info::kNoDrop) != 0) node.info |= info::kNoDropMirror;
  return node;
}

}  // namespace

SourceSweep dropOfHull(const BuildSite& site, const Node& node, std::size_t hull) {
  return lowerFootprint(site, hull, raised(node.origin, kClearance), kLongestDrop);
}

void placeNodes(const Level& level, const BuildSite& site, std::size_t nodeLimit, Recording& recording) {
  std::vector<Node>& nodes = recording.graph.nodes;
  const auto add = [&](const Node& node, EntityId entity) {
    if (nodes.size() >= nodeLimit) {
      // At the limit, each new node takes the place of the last.
      ++recording.omittedNodes;
      nodes.pop_back();
      recording.entities.pop_back();
    }
    nodes.push_back(node);
    recording.entities.push_back(entity);
  };
  for (std::size_t index = 0; index < level.entities.size(); ++index) {
    const Entity& entity = level.entities[index];
    if (const auto type = nodeTypeOf(entity, site.game)) add(nodeOf(entity, *type, site.game), EntityId(index));
  }
  const std::size_t authored = nodes.size();
  for (std::size_t index = 0; index < authored; ++index) {
    if (nodes[index].type == NodeType::Climb && (nodes[index].info & info::kExits) == 0) {
      const EntityId entity = recording.entities[index];
      for (const Node& exit : placeClimb(site, nodes[index])) add(exit, entity);
    } else if (nodes[index].type == NodeType::Ground && (nodes[index].info & info::kNoDrop) == 0) {
      drop(site, nodes[index]);
    }
  }
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    BuildEvent event{.node = NodeId(index)};
    for (std::size_t earlier = 0; earlier < index && !event.other; ++earlier) {
      if (nodes[index].type == NodeType::Climb || nodes[earlier].origin != nodes[index].origin) continue;
      nodes[index].type = NodeType::Deleted;
      event.other = NodeId(earlier);
    }
    recording.events.push_back(event);
  }
}

}  // namespace nodescope::waypoints
