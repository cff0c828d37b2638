#include "core/level/world/wiring.h"

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

bool mayStartByItself(Behaviour behaviour) {
  return behaviour == Behaviour::Train || behaviour == Behaviour::TrackTrain || behaviour == Behaviour::Rotating ||
         behaviour == Behaviour::Pendulum;
}

}  // namespace

Wiring::Wiring(const Level& level, const GameProfile& profile, std::vector<PlacedModel> spawned)
    : level_(level), spawned_(std::move(spawned)) {
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value) {
    const Entity& entity = level.entity(id);
    if (!entity.name().empty()) named_[entity.name()].push_back(id);
    if (entity.className() == "trigger_auto" && isGlobalOn(entity.text("globalstate"))) autos_.push_back(id);
  }
  for (const PlacedModel& placed : spawned_) {
    const BrushClass* rules = placed.held ? nullptr : profile.brushClass(level.entity(placed.entity).className());
    behaviours_.push_back(rules != nullptr ? rules->behaviour : Behaviour::AsPlaced);
    if (mayStartByItself(behaviours_.back())) selfStarters_.push_back(placed.entity);
  }
}

std::optional<std::size_t> Wiring::modelOf(EntityId entity) const {
  const auto found = std::ranges::lower_bound(spawned_, entity, {}, &PlacedModel::entity);
  if (found == spawned_.end() || found->entity != entity) return std::nullopt;
  return static_cast<std::size_t>(found - spawned_.begin());
}

Behaviour Wiring::behaviourOf(EntityId entity) const {
  const std::optional<std::size_t> model = modelOf(entity);
  return model ? behaviours_[*model] : Behaviour::AsPlaced;
}

std::span<const EntityId> Wiring::named(std::string_view name) const {
  const auto found = named_.find(name);
  return found == named_.end() ? std::span<const EntityId>() : found->second;
}

std::optional<int> Wiring::inputsOf(EntityId multisource) const {
  const Entity& source = level_.entity(multisource);
  if (!isGlobalOn(source.text("globalstate"))) return std::nullopt;
  return static_cast<int>(std::ranges::count_if(level_.entities, [&](const Entity& entity) {
    return entity.text("target") == source.name() ||
           (entity.className() == "multi_manager" && entity.has(source.name()));
  }));
}

/// A global state is off on a fresh start, unless this map sets it. No state at all counts as on.
bool Wiring::isGlobalOn(std::string_view state) const {
  return state.empty() || std::ranges::any_of(level_.entities, [&](const Entity& entity) {
           return entity.className() == "env_global" && entity.text("globalstate") == state && entity.hasFlag(1) &&
                  entity.integer("initialstate") == 1;
         });
}

/// Every key that means nothing else names a target, and "#2" tells repeats apart.
std::vector<ManagedTarget> targetsOfManager(const Entity& manager) {
  static constexpr std::array<std::string_view, 7> kOwnKeys{"classname", "targetname", "origin", "angles",
                                                            "angle",     "spawnflags", "wait"};
  constexpr double kLongestDelay = 1e6;
  std::vector<ManagedTarget> targets;
  for (const KeyValue& pair : manager.keys) {
    if (std::ranges::find(kOwnKeys, pair.key) != kOwnKeys.end()) continue;
    targets.push_back({std::string_view(pair.key).substr(0, pair.key.find('#')),
                       static_cast<float>(std::clamp(leadingNumber(pair.value), 0.0, kLongestDelay))});
  }
  return targets;
}

}  // namespace nodescope
