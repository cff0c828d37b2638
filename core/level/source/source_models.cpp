#include "core/level/source/source_models.h"

#include <algorithm>

namespace nodescope {
namespace {

struct ClassRule {
  std::string_view prefix;
  ModelRole role;
  bool solid;
};

using enum ModelRole;
/// The first match wins. Any other class is a volume that marks a region, as triggers do.
constexpr auto kRules = std::to_array<ClassRule>({
    {"func_door", Door, true},
    {"func_lookdoor", Door, true},
    {"func_breakable", Breakable, true},
    {"func_physbox", Breakable, true},
    {"func_pushable", Breakable, true},
    {"func_brush", Wall, true},
    {"func_wall", Wall, true},
    {"func_button", Wall, true},
    {"func_rot_button", Wall, true},
    {"momentary_rot_button", Wall, true},
    {"func_conveyor", Wall, true},
    {"func_monitor", Wall, true},
    {"func_lod", Wall, true},
    {"func_reflective_glass", Wall, true},
    {"func_healthcharger", Wall, true},
    {"func_recharge", Wall, true},
    {"func_movelinear", Mover, true},
    {"func_rotating", Mover, true},
    {"func_plat", Mover, true},
    {"func_elevator", Mover, true},
    {"func_traincontrols", Trigger, false},
    {"func_train", Mover, true},
    {"func_track", Mover, true},
    {"func_tank", Mover, true},
    {"func_water", Liquid, false},
    {"func_ladder", Ladder, false},
    {"func_simpleladder", Ladder, false},
    {"func_illusionary", Decoration, false},
    {"func_clip_vphysics", Clip, false},
    {"func_vehicleclip", Clip, false},
    {"func_playerinfected_clip", Clip, false},
});

bool isSwitchedOff(const Entity& entity) {
  constexpr int kPassableDoor = 8;
  if (entity.className().starts_with("func_door")) return entity.hasFlag(kPassableDoor);
  if (entity.className() != "func_brush") return false;
  const int solidity = entity.integer("solidity");  // 0 while enabled, 1 never, 2 always.
  return solidity == 1 || (solidity == 0 && entity.integer("startdisabled") != 0);
}

Bounds reachOf(const PlacedModel& placed, const Bounds& local) {
  Bounds reach;
  for (int corner = 0; corner < 8; ++corner) {
    reach.add(placed.toWorld(glm::mix(local.low, local.high, glm::bvec3(corner & 1, corner & 2, corner & 4))));
  }
  return reach;
}

}  // namespace

std::vector<PlacedModel> placeSourceModels(const Level& level) {
  std::vector<PlacedModel> models{
      {.entity = kWorldEntity, .role = World, .solidity = Solidity::WorldBrush, .reach = level.models[0].bounds}};
  for (std::size_t index = 1; index < level.entities.size(); ++index) {
    const Entity& entity = level.entities[index];
    const int model = entity.brushModel().value_or(0);
    if (model <= 0 || model >= std::ssize(level.models)) continue;
    const auto rule = std::ranges::find_if(
        kRules, [&](const ClassRule& candidate) { return entity.className().starts_with(candidate.prefix); });
    const bool known = rule != kRules.end();
    PlacedModel placed{.entity = EntityId(index),
                       .model = static_cast<std::size_t>(model),
                       .role = known ? rule->role : Trigger,
                       .solidity = known && rule->solid && !isSwitchedOff(entity) ? Solidity::Brushes : Solidity::None,
                       .origin = entity.origin(),
                       .angles = entity.angles()};
    placed.reach = reachOf(placed, level.models[placed.model].bounds);
    models.push_back(placed);
  }
  return models;
}

}  // namespace nodescope
