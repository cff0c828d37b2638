#include "core/agents/journeys/habitat.h"

#include "core/level/spawn_poses.h"

namespace nodescope {
namespace {

Bounds column(float half, float low, float high) {
  return {{-half, -half, low}, {half, half, high}};
}

/// About its origin.
std::vector<Bounds> boxesOfPlant(const Entity& entity) {
  const std::string_view className = entity.className();
  if (className == "xen_tree") return {column(30, 0, 188)};
  if (className == "xen_spore_small") return {column(16, 0, 64)};
  if (className == "xen_spore_medium") return {column(40, 0, 120)};
  if (className != "xen_spore_large") return {};
  std::vector<Bounds> boxes{column(48, 110, 240)};
  const Frame frame = Frame::fromAngles(entity.angles());
  for (const Vec2 leg : {Vec2{90, -25}, Vec2{25, 75}, Vec2{-15, -100}, Vec2{-90, -35}, Vec2{-90, 60}})
    boxes.push_back(column(12, 0, 120).moved(frame.forward * leg.x - frame.left * leg.y));
  return boxes;
}

std::optional<MonsterTrigger::Kind> effectOnMonsters(const Entity& entity) {
  using enum MonsterTrigger::Kind;
  constexpr int kHurtsOnlyPlayers = 32;
  const std::string_view className = entity.className();
  if (className == "trigger_push") return Pushes;
  if (className == "trigger_hurt" && entity.number("dmg") > 0 && !entity.hasFlag(kHurtsOnlyPlayers)) return Hurts;
  if (!entity.hasFlag(kTriggerTakesMonsters)) return std::nullopt;
  if (className == "trigger_teleport") return Teleports;
  if (className == "trigger_once" || className == "trigger_multiple") return Fires;
  return std::nullopt;
}

/// Pushables have landed by the time that any monster moves.
std::vector<PlacedModel> startingModels(const Site& site) {
  std::vector<PlacedModel> models = site.spawned;
  for (std::size_t index = 0; index < models.size(); ++index) {
    if (site.models[index].solidity == Solidity::Box) models[index] = site.models[index];
  }
  return models;
}

}  // namespace

Habitat::Habitat(const MapGraphs& graphs, GraphSource source)
    : graphs_(graphs),
      source_(source),
      wiring_(*site().level, site().profile, startingModels(site())),
      monsters_(findMonsters(site())) {
  for (EntityId id(0); id.index() < site().level->entities.size(); ++id.value) {
    for (const Bounds& box : boxesOfPlant(entity(id))) plants_.push_back({id, box.moved(entity(id).origin())});
  }
  for (const PlacedModel& placed : wiring_.spawned()) {
    const auto kind = placed.held ? std::nullopt : effectOnMonsters(entity(placed.entity));
    if (kind) triggers_.push_back({*kind, placed});
  }
}

}  // namespace nodescope
