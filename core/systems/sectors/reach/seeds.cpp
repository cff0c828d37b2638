#include "core/systems/sectors/reach/seeds.h"

#include <set>

namespace nodescope::sectors {
namespace {

bool putsAnActorThere(std::string_view className) {
  constexpr auto kPrefixes = std::to_array<std::string_view>({"info_player_", "info_vip_start", "info_survivor_",
                                                              "info_teleport_destination", "monster_", "monstermaker",
                                                              "squadmaker", "npc_", "hostage_entity", "info_node"});
  return !className.starts_with("info_node_air") && !className.starts_with("info_node_link") &&
         std::ranges::any_of(kPrefixes, [&](std::string_view prefix) { return className.starts_with(prefix); });
}

}  // namespace

std::vector<Spot> seedsOfLevel(const SectorMap& map) {
  const std::vector<Entity>& entities = map.arrangement.scene->level->entities;
  std::set<std::string_view> destinations;
  for (const Entity& entity : entities) {
    if (entity.className() == "trigger_teleport" && !entity.text("target").empty())
      destinations.insert(entity.text("target"));
  }
  std::vector<Spot> seeds;
  for (const Entity& entity : entities) {
    if (!putsAnActorThere(entity.className()) && !destinations.contains(entity.name())) continue;
    const std::optional<Spot> spot = entity.brushModel() ? std::nullopt : map.groundNear(entity.origin());
    if (spot) seeds.push_back(*spot);
  }
  return seeds;
}

std::vector<Spot> seedsOfUser(const SectorMap& map) {
  std::vector<Spot> seeds;
  const auto add = [&](const Exact3& point) {
    if (const std::optional<Spot> spot = map.groundNear(point)) seeds.push_back(*spot);
  };
  const Arrangement& arrangement = map.arrangement;
  // A void hint too keeps its ground, so that the reason given for it stays true.
  for (const auto& entry : arrangement.hints) {
    const Hint& hint = entry.second;
    const Pose pose = arrangement.spaceOf(hint.body);
    add(pose.toWorld(hint.landing));
    for (const Exact3& takeOff : hint.takeOffs) add(pose.toWorld(takeOff));
  }
  for (const Link& link : map.links) {
    if (link.hint) seeds.insert(seeds.end(), {Spot{link.start, link.from}, Spot{link.end, link.to}});
  }
  for (BodyIndex body = 1; body < arrangement.bodyCount(); ++body) {
    if (arrangement.body(body).mobility != Mobility::Vehicle) continue;
    constexpr float kBeside = 24;
    const Bounds box = arrangement.boundsOf(body);
    for (const float x : {box.low.x - kBeside, box.centre().x, box.high.x + kBeside}) {
      for (const float y : {box.low.y - kBeside, box.centre().y, box.high.y + kBeside}) add({x, y, box.high.z});
    }
  }
  return seeds;
}

}  // namespace nodescope::sectors
