#include "core/level/world/running_map.h"

#include <algorithm>

#include "core/level/collision/collision_world.h"
#include "core/level/spawn_poses.h"

namespace nodescope {
namespace {

/// Triggers can set each other off for ever.
constexpr std::size_t kMostActions = 50'000;

UseType triggerStateOf(const Entity& entity) {
  const int state = entity.integer("triggerstate");
  return state == 0 ? UseType::Off : state == 2 ? UseType::Toggle : UseType::On;
}

const Entity* findArrival(const Level& level) {
  for (const char* className : {"info_player_start", "info_player_deathmatch", "info_landmark"}) {
    const auto found = std::ranges::find(level.entities, className, &Entity::className);
    if (found != level.entities.end()) return &*found;
  }
  return nullptr;
}

}  // namespace

RunningMap::RunningMap(const Wiring& wiring) : wiring_(wiring) {
  for (const EntityId id : wiring.selfStarters()) moverOf(id);
  after(kFirstThink, [this] {
    for (const EntityId id : wiring_.autos()) {
      const Entity& entity = wiring_.level().entity(id);
      fireTargetsOf(entity, triggerStateOf(entity));
    }
  });
}

RunningMap::RunningMap(const Wiring& wiring, EntityId setOff, Watcher watcher)
    : wiring_(wiring), forced_(&wiring.level().entity(setOff)), watcher_(std::move(watcher)) {
  useEntity(setOff, UseType::Toggle);
  // The others answer to a touch or a blow, and not to a trigger.
  const std::string_view className = forced_->className();
  if (moverOf(setOff) == nullptr && className != "trigger_relay" && className != "func_button")
    fireTargetsOf(*forced_, UseType::Toggle);
}

void RunningMap::admitPlayer() {
  constexpr int kNoPlayers = 2;
  const Level& level = wiring_.level();
  const Entity* arrival = findArrival(level);
  if (arrival == nullptr) return;
  for (const PlacedModel& placed : wiring_.spawned()) {
    const Entity& entity = level.entity(placed.entity);
    if (entity.className() != "trigger_once" && entity.className() != "trigger_multiple") continue;
    if (!entity.hasFlag(kNoPlayers) && isUnlocked(entity) &&
        touchesBrushes(level, placed, clipHullBox(ClipHull::Standing), raised(arrival->origin(), 1))) {
      fireTargetsOf(entity, UseType::Toggle);
    }
  }
}

void RunningMap::runUntil(float time) {
  while (!agenda_.empty() && agenda_.begin()->first < time) {
    auto next = agenda_.extract(agenda_.begin());
    now_ = next.key();
    next.mapped()();
  }
  now_ = time;
}

void RunningMap::after(float seconds, std::function<void()> action) {
  if (++actions_ < kMostActions) agenda_.emplace(now_ + std::max(seconds, 0.0F), std::move(action));
}

void RunningMap::fire(std::string_view name, UseType use) {
  for (const EntityId id : wiring_.named(name)) {
    if (actions_ >= kMostActions) return;
    after(0, [this, id, use] { useEntity(id, use); });
  }
}

void RunningMap::fireTargetsOf(const Entity& entity, UseType use) {
  after(entity.number("delay"), [this, &entity, use] {
    for (const EntityId id : wiring_.named(entity.text("killtarget"))) remove(id);
    fire(entity.text("target"), use);
  });
}

bool RunningMap::isUnlocked(const Entity& entity) const {
  if (&entity == forced_ || entity.text("master").empty()) return true;
  const std::span<const EntityId> masters = wiring_.named(entity.text("master"));
  if (masters.empty()) return true;
  if (wiring_.level().entity(masters.front()).className() != "multisource") return false;
  const std::optional<int> inputs = wiring_.inputsOf(masters.front());
  return inputs && usesOf(masters.front()) >= *inputs;
}

Mover* RunningMap::moverOf(EntityId entity) {
  const std::optional<std::size_t> model = wiring_.modelOf(entity);
  if (!model) return nullptr;
  const auto [entry, isNew] = movers_.try_emplace(entity);
  if (isNew) {
    entry->second = makeMover(wiring_.behaviourOf(entity), wiring_.level(), wiring_.spawned()[*model], *this);
    if (entry->second) stirred_.insert(*model);
  }
  return entry->second.get();
}

int RunningMap::usesOf(EntityId entity) const {
  const auto found = uses_.find(entity);
  return found == uses_.end() ? 0 : found->second;
}

PlacedModel RunningMap::posed(std::size_t model) const {
  const PlacedModel& spawned = wiring_.spawned()[model];
  PlacedModel placed = spawned;
  if (const auto mover = movers_.find(placed.entity); mover != movers_.end() && mover->second)
    mover->second->pose(placed);
  if (isRemoved(placed.entity)) {
    placed.role = ModelRole::Trigger;
    placed.solidity = Solidity::None;
    placed.contents = 0;
  }
  const bool displaced = placed.origin != spawned.origin || placed.angles != spawned.angles;
  if (displaced) placed.reach = reachOf(wiring_.level().models[placed.model], placed.origin, placed.angles);
  placed.moved = displaced || placed.solidity != spawned.solidity;
  return placed;
}

void RunningMap::useEntity(EntityId id, UseType use) {
  if (isRemoved(id)) return;
  const Entity& entity = wiring_.level().entity(id);
  ++uses_[id];
  if (watcher_) watcher_(id, now_);
  if (Mover* mover = moverOf(id)) {
    mover->use(use);
  } else if (entity.className() == "multi_manager") {
    if (actions_ >= kMostActions) return;
    for (const ManagedTarget& target : targetsOfManager(entity))
      after(target.delay, [this, name = target.name] { fire(name, UseType::Toggle); });
  } else if (entity.className() == "trigger_relay") {
    fireTargetsOf(entity, triggerStateOf(entity));
    if (entity.hasFlag(1)) remove(id);
  } else if (entity.className() == "func_button" && isUnlocked(entity)) {
    fireTargetsOf(entity, UseType::Toggle);
  }
}

void RunningMap::remove(EntityId id) {
  if (id == kWorldEntity) return;
  removed_.insert(id);
  if (const std::optional<std::size_t> model = wiring_.modelOf(id)) stirred_.insert(*model);
}

}  // namespace nodescope
