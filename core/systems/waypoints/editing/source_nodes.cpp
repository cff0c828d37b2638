#include "core/systems/waypoints/editing/source_nodes.h"

#include <algorithm>
#include <cmath>

#include "core/systems/waypoints/build/placement.h"

namespace nodescope::waypoints {
namespace {

constexpr auto kSourceKinds = std::to_array<NodeRules::Kind>({{"ground", "Ground", "info_node"},
                                                              {"air", "Air", "info_node_air"},
                                                              {"climb", "Climb", "info_node_climb"},
                                                              {"hint", "Hint", "info_node_hint"},
                                                              {"air-hint", "Air hint", "info_node_air_hint"},
                                                              {"marine-hint", "Marine hint", "info_node_marine_hint"}});
constexpr auto kSourceNumbers = std::to_array<NodeRules::Number>({{"hint", "Hint", "hinttype"}});
constexpr std::string_view kHelpForAdding =
    "Click a floor. A climb node's yaw must face the wall. In edit mode (F4), a double-click adds a ground node.";

constexpr float kDeepestFloor = 384;
constexpr float kClimbStep = 16;
constexpr int kMostClimbSteps = 8;

/// Hammer shows a hint's type only on the classes for hints.
void settleHint(Entity& node, const Values& values) {
  if (node.className() != "info_node" && node.className() != "info_node_air") return;
  if (values.number("hint").value_or(0) != 0) {
    node.set("classname", std::string(node.className()) + "_hint");
  } else if (values.text("kind") == "ground" || values.text("kind") == "air") {
    std::erase_if(node.keys, [](const KeyValue& pair) { return pair.key == "hinttype"; });
  }
}

/// The floor at `to` that is nearest above or below one at `height`.
std::optional<float> floorBeside(const BuildSite& site, Vec2 to, float height) {
  for (int step = 1; step <= kMostClimbSteps; ++step) {
    const Vec3 probe{to, height + static_cast<float>(step) * kClimbStep};
    // Terrain has no inside, so under a hill a line finds no floor, and no solid either.
    if (const std::optional<float> floor = floorBelow(site, probe, kDeepestFloor)) return floor;
  }
  return std::nullopt;
}

}  // namespace

const NodeRules& nodeRulesOf(Game game) {
  static constexpr NodeRules kSwarm{kSourceKinds, kSourceNumbers, kHelpForAdding, settleHint};
  static constexpr NodeRules kOthers{std::span(kSourceKinds).first(kSourceKinds.size() - 1), kSourceNumbers,
                                     kHelpForAdding, settleHint};
  return game == Game::HalfLife2 ? kOthers : kSwarm;
}

int unusedNodeId(const Level& level, const NodeChanges& changes, const Graph* stored) {
  int highest = 0;
  // An info_node_link may name an id that no node has any more.
  const auto count = [&](const Entity& entity) {
    for (const char* key : {"nodeid", "startnode", "endnode", "targetnode"})
      highest = std::max(highest, entity.integer(key));
  };
  std::ranges::for_each(level.entities, count);
  for (const auto& [id, entity] : changes) {
    if (entity) count(*entity);
  }
  for (std::size_t node = 0; stored != nullptr && node < stored->nodes.size(); ++node)
    highest = std::max(highest, stored->nodes[node].editorId);
  if (highest == std::numeric_limits<int>::max()) refuse("the map has used up its Node IDs");
  return highest + 1;
}

Node placeAlone(const BuildSite& site, const Entity& entity) {
  Level level;
  level.entities = {entity};
  Recording recording;
  placeNodes(level, site, kMaxNodes, recording);
  return recording.graph.nodes.front();
}

std::optional<float> floorBelow(const BuildSite& site, Vec3 point, float depth) {
  const Sweep fall = site.world.line(point, raised(point, -depth), kDropMask);
  return fall.blocked() && !fall.startSolid ? std::optional(fall.end.z) : std::nullopt;
}

Vec3 slideNode(const BuildSite& site, const Entity& node, Vec2 to) {
  constexpr float kStride = 32;
  constexpr float kLongestWalk = 8192;
  const Vec3 from = node.origin();
  const std::optional<float> start = floorBelow(site, raised(from, 1), kDeepestFloor);
  if (!start || placeAlone(site, node).type != NodeType::Ground) return {to, from.z};
  std::optional<float> floor = floorBeside(site, to, *start);
  if (!floor) {
    // A long flight of stairs is climbed a stride at a time.
    const int strides = static_cast<int>(std::min(glm::distance(Vec2(from), to), kLongestWalk) / kStride) + 1;
    float height = *start;
    for (int stride = 1; stride <= strides; ++stride) {
      floor =
          floorBeside(site, glm::mix(Vec2(from), to, static_cast<float>(stride) / static_cast<float>(strides)), height);
      height = floor.value_or(height);
    }
  }
  return {to, from.z + (floor ? std::ceil(*floor - *start - 0.1F) : 0)};
}

Vec3 placeBeside(const BuildSite& site, const Entity& node, float distance) {
  if (placeAlone(site, node).type == NodeType::Climb) return raised(node.origin(), distance);
  Vec3 origin = node.origin();
  for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
    origin = slideNode(site, node, Vec2(node.origin()) + side * distance);
    if (site.world.line(raised(node.origin(), kStepHeight), raised(origin, kStepHeight), kStaticMask).clear()) break;
  }
  return origin;
}

}  // namespace nodescope::waypoints
