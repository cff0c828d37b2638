#include "core/systems/waypoints/hulls.h"

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"
#include "core/base/math/frame.h"
#include "core/level/level.h"

namespace nodescope::waypoints {
namespace {

constexpr float kClimbClearance = 8;

Bounds boxOf(float halfWidth, float low, float high) {
  return {{-halfWidth, -halfWidth, low}, {halfWidth, halfWidth, high}};
}

/// Other games share Alien Swarm's BSP version, so only its entities tell.
Game gameOfLevel(const Level& level) {
  const auto has = [&](std::string_view prefix) {
    return std::ranges::any_of(level.entities,
                               [&](const Entity& each) { return each.className().starts_with(prefix); });
  };
  if (has("rd_")) return Game::ReactiveDrop;
  return has("asw_") || has("info_marine_hint") || has("info_node_marine_hint") ? Game::AlienSwarm : Game::HalfLife2;
}

constexpr std::size_t kWideShortHull = 4;
constexpr std::size_t kMediumHull = 5;
constexpr std::size_t kLargeHull = 7;

/// Some mods give the wide short hull the medium one's width. It then lands wherever that does, and passes nearly the
/// same links, where the stock hull would be more like the large one.
bool hasNarrowWideShort(const Graph& graph) {
  constexpr std::ptrdiff_t kLeastEvidence = 8;
  const auto nodesUnlike = [&](std::size_t hull) {
    return std::ranges::count_if(graph.nodes, [&](const Node& node) {
      return std::abs(node.offsets[kWideShortHull] - node.offsets[hull]) > 0.01F;
    });
  };
  const auto linksUnlike = [&](std::size_t hull) {
    return std::ranges::count_if(graph.links,
                                 [&](const Link& link) { return link.moves[kWideShortHull] != link.moves[hull]; });
  };
  return graph.hullCount > kLargeHull && nodesUnlike(kMediumHull) == 0 && nodesUnlike(kLargeHull) >= kLeastEvidence &&
         linksUnlike(kMediumHull) * 10 < linksUnlike(kLargeHull);
}

}  // namespace

std::string_view nameOf(Game game) {
  return std::array{"half-life-2", "alien-swarm", "reactive-drop"}[static_cast<std::size_t>(game)];
}

int versionOf(Game game) {
  return std::array{37, 41, 42}[static_cast<std::size_t>(game)];
}

Game gameOfVersion(int version) {
  return version >= 42 ? Game::ReactiveDrop : version == 41 ? Game::AlienSwarm : Game::HalfLife2;
}

Game chooseGame(const Graph* stored, std::string_view wanted, const Level* level) {
  if (stored != nullptr) return gameOfVersion(stored->version);
  for (const Game game : {Game::HalfLife2, Game::AlienSwarm, Game::ReactiveDrop}) {
    if (equalsIgnoringCase(wanted, nameOf(game))) return game;
  }
  return level != nullptr ? gameOfLevel(*level) : Game::HalfLife2;
}

std::vector<Hull> hullsOf(Game game) {
  const bool swarm = game != Game::HalfLife2;
  std::vector<Hull> hulls{{"human", boxOf(13, 0, 72)},
                          {"small centered", boxOf(20, -20, 20)},
                          {"wide human", boxOf(swarm ? 20 : 15, 0, 72)},
                          {"tiny", boxOf(12, 0, swarm ? 12 : 24)},
                          {"wide short", swarm ? boxOf(40, 0, 72) : boxOf(35, 0, 32)},
                          {"medium", boxOf(16, 0, 64)},
                          {"tiny centered", swarm ? boxOf(10, -10, 10) : boxOf(8, -4, 4)},
                          {"large", swarm ? boxOf(30, 0, 110) : boxOf(40, 0, 100)},
                          {"large centered", game == Game::AlienSwarm ? boxOf(80, 0, 200) : boxOf(38, -38, 38)},
                          {"medium tall", boxOf(swarm ? 22 : 18, 0, 100)}};
  if (swarm) {
    hulls.push_back({"tiny fluid", boxOf(8, 0, 16), true});
    hulls.push_back({"medium big", boxOf(20, 0, 69)});
  }
  if (game == Game::ReactiveDrop) hulls.push_back({"huge", boxOf(80, 0, 160)});
  return hulls;
}

std::vector<Hull> hullsOf(const Graph& graph) {
  std::vector<Hull> hulls = hullsOf(gameOfVersion(graph.version));
  if (hasNarrowWideShort(graph))
    hulls[kWideShortHull].box = boxOf(hulls[kMediumHull].halfWidth(), 0, hulls[kWideShortHull].box.high.z);
  while (hulls.size() < graph.hullCount) {
    hulls.push_back({"hull " + std::to_string(hulls.size()), hulls[kHumanHull].box, false, false});
  }
  hulls.resize(graph.hullCount);
  return hulls;
}

std::uint32_t spawnFlagOfHull(std::size_t hull, Game game) {
  // Alien Swarm skips this bit, which on a node means "do not drop".
  constexpr std::size_t kNoDropBit = 9;
  const std::size_t bit = game != Game::HalfLife2 && hull >= kNoDropBit ? hull + 1 : hull;
  return bit < 32 ? 1U << bit : 0;
}

Vec3 standingPosition(const Node& node, std::span<const Hull> hulls, std::size_t hull) {
  if (node.type != NodeType::Ground && node.type != NodeType::Climb) return node.origin;
  const Vec3 position = raised(node.origin, node.offsets[hull]);
  if (node.type == NodeType::Ground) return position;
  const Frame frame = Frame::fromAngles({0, node.yaw, 0});
  const float shift = hulls[hull].halfWidth() + kClimbClearance;
  if ((node.info & info::kExitForward) != 0) return position + frame.forward * shift;
  const float side = (node.info & info::kExitLeft) != 0 ? 2.0F : (node.info & info::kExitRight) != 0 ? -2.0F : 0.0F;
  return position + (frame.left * side - frame.forward) * shift;
}

}  // namespace nodescope::waypoints
