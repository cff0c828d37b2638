#include "core/systems/senses/map_uses.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/level/spawn_poses.h"
#include "core/level/world/running_map.h"

namespace nodescope::senses {
namespace {

constexpr int kPushableBreaks = 128;
constexpr int kExplosionRepeats = 2;

bool canBreak(const Entity& entity) {
  return entity.integer("material") != kUnbreakableGlass &&
         (entity.className() != "func_pushable" || entity.hasFlag(kPushableBreaks));
}

std::vector<Effect::Kind> effectsOfSettingOff(const Site& site, EntityId id) {
  using enum Effect::Kind;
  const Usage usage = usageOf(site, id);
  if (usage == Usage::Maker) return {Monster};
  if (usage == Usage::Explosion) return {Explosion};
  if (usage != Usage::Breakable) return {};
  if (site.level->entity(id).integer("explodemagnitude") > 0) return {Breaks, Explosion};
  return {Breaks};
}

bool repeats(const Entity& entity) {
  return entity.className() == "env_explosion" && entity.hasFlag(kExplosionRepeats);
}

void addEffects(const Habitat& habitat, const Use& use, UseId id, double until, std::vector<Effect>& effects) {
  std::set<EntityId> spent;
  RunningMap map(habitat.wiring(), use.entity, [&](EntityId entity, float after) {
    if (!repeats(habitat.entity(entity)) && !spent.insert(entity).second) return;
    // The map's clock is a float, whose 0.1 would fall into the next tick.
    constexpr double kPerSecond = 1000;
    for (const Effect::Kind kind : effectsOfSettingOff(habitat.site(), entity))
      effects.push_back({kind, use.time + std::round(after * kPerSecond) / kPerSecond, entity, id});
  });
  map.runUntil(static_cast<float>(until - use.time));
}

}  // namespace

Usage usageOf(const Site& site, EntityId id) {
  const Entity& entity = site.level->entity(id);
  const std::string_view className = entity.className();
  if (makesMonsters(entity)) return Usage::Maker;
  if (className == "env_explosion") return Usage::Explosion;
  if (className == "func_button" || className == "func_rot_button") return Usage::Button;
  const BrushClass* rules = site.profile.brushClass(className);
  if (rules != nullptr && rules->role == ModelRole::Door) return Usage::Door;
  if (rules != nullptr && rules->role == ModelRole::Breakable)
    return canBreak(entity) ? Usage::Breakable : Usage::Unbreakable;
  constexpr std::array<std::string_view, 4> kTriggers{"trigger_once", "trigger_multiple", "trigger_relay",
                                                      "multi_manager"};
  return std::ranges::count(kTriggers, className) > 0 ? Usage::Trigger : Usage::None;
}

std::vector<Effect> effectsOf(const Habitat& habitat, std::span<const Use> uses, double until,
                              const Progress& progress) {
  std::vector<Effect> effects;
  for (UseId id(0); id.index() < uses.size(); ++id.value) {
    progress.checkCancelled();
    const Use& use = uses[id.index()];
    const Usage usage = use.entity ? usageOf(habitat.site(), use.entity) : Usage::None;
    const auto comesEarlier = [&](const Use& other) {
      return other.entity == use.entity && std::pair(other.time, &other) < std::pair(use.time, &use);
    };
    const bool isBroken = usage == Usage::Breakable && std::ranges::any_of(uses, comesEarlier);
    if (usage == Usage::None || usage == Usage::Unbreakable || isBroken) continue;
    addEffects(habitat, use, id, until, effects);
    if (effects.size() > Scenario::kMostEvents) {
      refuse(fmt::format("{} sets off more than {} explosions; shorten the scenario",
                         habitat.entity(use.entity).describe(), Scenario::kMostEvents));
    }
  }
  std::ranges::stable_sort(effects, {}, &Effect::time);
  std::vector<Effect> kept;
  std::set<std::pair<EntityId, Effect::Kind>> spent;
  for (const Effect& effect : effects) {
    if (repeats(habitat.entity(effect.entity)) || spent.emplace(effect.entity, effect.kind).second)
      kept.push_back(effect);
  }
  return kept;
}

}  // namespace nodescope::senses
