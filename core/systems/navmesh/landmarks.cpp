#include "core/systems/navmesh/landmarks.h"

#include <algorithm>

#include "core/model/level_places.h"

namespace nodescope::navmesh {
namespace {

std::optional<Landmark::Kind> kindOf(const Entity& entity, bool hasSourceTeams) {
  using enum Landmark::Kind;
  constexpr std::array<std::string_view, 7> kObjectives{
      "func_bomb_target",    "info_bomb_target",    "hostage_entity", "func_hostage_rescue",
      "info_hostage_rescue", "func_vip_safetyzone", "func_escapezone"};
  const std::string_view name = entity.className();
  if (name == "info_player_counterterrorist" || name == "info_vip_start") return CounterTerrorist;
  if (name == "info_player_terrorist") return Terrorist;
  if (name == "info_player_start" && !hasSourceTeams) return CounterTerrorist;
  if (name == "info_player_deathmatch" && !hasSourceTeams) return Terrorist;
  if (name == "info_player_teamspawn") return entity.integer("team_no") == 1 ? CounterTerrorist : Terrorist;
  if (std::ranges::count(kObjectives, name) > 0) return Objective;
  return std::nullopt;
}

}  // namespace

std::vector<Landmark> findLandmarks(const Space& space) {
  const Level& level = space.level();
  const bool hasSourceTeams =
      level.source && std::ranges::count(level.entities, "info_player_terrorist", &Entity::className) > 0;
  std::vector<Landmark> landmarks;
  for (std::size_t index = 0; index < level.entities.size(); ++index) {
    if (const auto kind = kindOf(level.entities[index], hasSourceTeams))
      landmarks.push_back({*kind, EntityId(index), boundsOfEntity(level, space.models(), EntityId(index))});
  }
  return landmarks;
}

std::optional<Vec3> floorOf(const Landmark& landmark, const Network& network) {
  const Vec3 centre = landmark.bounds.centre();
  // A point may hang well above the floor, and the mesh ends up to a grid step from a wall.
  constexpr float kHover = 1000;
  if (const AreaIndex below = network.grid().under(raised(centre, kStep), landmark.isSpawn() ? kHover : 2 * kHeight)) {
    if (landmark.bounds.low == landmark.bounds.high) return network.area(below).nearestTo(centre);
  }
  Bounds reach = landmark.bounds.grown(landmark.bounds.low == landmark.bounds.high ? 1.5F * kGrid : kHalfWidth);
  reach.low.z -= kHeight;
  std::optional<Vec3> best;
  for (const Area& area : network.mesh.areas) {
    const Vec3 point = area.nearestTo(centre);
    if (area.has(attribute::kJump) || !reach.contains(point)) continue;
    if (!best || glm::distance(point, centre) < glm::distance(*best, centre)) best = point;
  }
  return best;
}

AreaIndex areaOf(const Landmark& landmark, const Network& network) {
  const auto floor = floorOf(landmark, network);
  return floor ? network.areaNear(*floor, kGrid) : AreaIndex();
}

bool isNeededBy(Landmark::Kind team, const Entity& objective) {
  if (objective.className().ends_with("_bomb_target")) return true;
  return (objective.className() == "func_escapezone") == (team == Landmark::Kind::Terrorist);
}

}  // namespace nodescope::navmesh
