#include "core/level/world/first_seconds.h"

#include <algorithm>
#include <map>

#include "core/base/io/text.h"
#include "core/level/collision/tree_sweep.h"
#include "core/level/spawn_poses.h"
#include "core/level/world/mover.h"
#include "core/level/world/pushables.h"

namespace nodescope {
namespace {

/// Triggers can set each other off for ever.
constexpr std::size_t kMostActions = 50'000;

UseType triggerStateOf(const Entity& entity) {
  const int state = entity.integer("triggerstate");
  return state == 0 ? UseType::Off : state == 2 ? UseType::Toggle : UseType::On;
}

class RunningMap final : public MapClock {
 public:
  RunningMap(const Level& level, const GameProfile& profile, const std::vector<PlacedModel>& spawned)
      : level_(level), spawned_(spawned), movers_(level.entities.size()), removed_(level.entities.size()) {
    for (std::size_t index = 0; index < level.entities.size(); ++index) {
      const Entity& entity = level.entities[index];
      if (!entity.name().empty()) named_.emplace(entity.name(), index);
    }
    for (const PlacedModel& placed : spawned) {
      if (const BrushClass* rules = profile.brushClass(level.entity(placed.entity).className())) {
        movers_[placed.entity.index()] = makeMover(rules->behaviour, level, placed, *this);
      }
    }
  }

  std::vector<PlacedModel> run() {
    after(kFirstThink, [this] { fireAutos(); });
    touchTriggers();
    while (!agenda_.empty()) {
      auto next = agenda_.extract(agenda_.begin());
      now_ = next.key();
      next.mapped()();
    }
    now_ = kBuildTime;
    std::vector<PlacedModel> models = spawned_;
    for (PlacedModel& placed : models) pose(placed);
    return models;
  }

  float now() const override { return now_; }

  void after(float seconds, std::function<void()> action) override {
    const float time = now_ + std::max(seconds, 0.0F);
    if (time < kBuildTime && ++actions_ < kMostActions) agenda_.emplace(time, std::move(action));
  }

  void fire(std::string_view name, UseType use) override {
    for (auto [entry, end] = named_.equal_range(name); entry != end && actions_ < kMostActions; ++entry) {
      after(0, [this, index = entry->second, use] { useEntity(index, use); });
    }
  }

  void fireTargetsOf(const Entity& entity, UseType use) override {
    after(entity.number("delay"), [this, &entity, use] {
      for (auto [entry, end] = named_.equal_range(entity.text("killtarget")); entry != end; ++entry) {
        removed_[entry->second] = true;
      }
      fire(entity.text("target"), use);
    });
  }

 private:
  /// A global state is off on a fresh start, unless this map sets it.
  bool isGlobalOn(std::string_view state) const {
    return std::ranges::any_of(level_.entities, [&](const Entity& entity) {
      return entity.className() == "env_global" && entity.text("globalstate") == state && entity.hasFlag(1) &&
             entity.integer("initialstate") == 1;
    });
  }

  void fireAutos() {
    for (const Entity& entity : level_.entities) {
      if (entity.className() != "trigger_auto") continue;
      if (entity.text("globalstate").empty() || isGlobalOn(entity.text("globalstate"))) {
        fireTargetsOf(entity, triggerStateOf(entity));
      }
    }
  }

  const Entity* findArrival() const {
    for (const char* className : {"info_player_start", "info_player_deathmatch", "info_landmark"}) {
      const auto found = std::ranges::find(level_.entities, className, &Entity::className);
      if (found != level_.entities.end()) return &*found;
    }
    return nullptr;
  }

  void touchTriggers() {
    constexpr int kNoPlayers = 2;
    const Entity* arrival = findArrival();
    if (arrival == nullptr) return;
    const Vec3 player = raised(arrival->origin(), 1);
    for (const PlacedModel& placed : spawned_) {
      const Entity& entity = level_.entity(placed.entity);
      if (entity.className() != "trigger_once" && entity.className() != "trigger_multiple") continue;
      if (removed_[placed.entity.index()] || entity.hasFlag(kNoPlayers) || !entity.text("master").empty()) continue;
      const Tree hull{level_.hullNodes.data(), level_.models[placed.model].root(ClipHull::Standing)};
      if (placed.reach.touches(clipHullBox(ClipHull::Standing).moved(player)) &&
          hull.contentsAt(player - placed.origin) == Contents::Solid) {
        fireTargetsOf(entity, UseType::Toggle);
      }
    }
  }

  /// Every key that means nothing else names a target, and "#2" tells repeats apart.
  void runManager(const Entity& manager) {
    static constexpr std::array<std::string_view, 7> kOwnKeys{"classname", "targetname", "origin", "angles",
                                                              "angle",     "spawnflags", "wait"};
    for (const KeyValue& pair : manager.keys) {
      if (actions_ >= kMostActions) return;
      if (std::ranges::find(kOwnKeys, pair.key) != kOwnKeys.end()) continue;
      const std::string_view target = std::string_view(pair.key).substr(0, pair.key.find('#'));
      const double delay = std::clamp<double>(leadingNumber(pair.value), 0, kBuildTime);
      after(static_cast<float>(delay), [this, target] { fire(target, UseType::Toggle); });
    }
  }

  void useEntity(std::size_t index, UseType use) {
    const Entity& entity = level_.entities[index];
    if (removed_[index]) return;
    if (movers_[index]) {
      movers_[index]->use(use);
    } else if (entity.className() == "multi_manager") {
      runManager(entity);
    } else if (entity.className() == "trigger_relay") {
      fireTargetsOf(entity, triggerStateOf(entity));
      removed_[index] = entity.hasFlag(1);
    } else if (entity.className() == "func_button" && entity.text("master").empty()) {
      fireTargetsOf(entity, UseType::Toggle);
    }
  }

  void pose(PlacedModel& placed) const {
    const PlacedModel spawned = placed;
    if (const auto& mover = movers_[placed.entity.index()]) mover->pose(placed);
    if (removed_[placed.entity.index()] && placed.entity != kWorldEntity) {
      placed.role = ModelRole::Trigger;
      placed.solidity = Solidity::None;
      placed.contents = 0;
    }
    const bool displaced = placed.origin != spawned.origin || placed.angles != spawned.angles;
    if (displaced) placed.reach = reachOf(level_.models[placed.model], placed.origin, placed.angles);
    placed.moved = displaced || placed.solidity != spawned.solidity;
  }

  const Level& level_;
  const std::vector<PlacedModel>& spawned_;
  std::multimap<std::string_view, std::size_t> named_;
  std::vector<std::unique_ptr<Mover>> movers_;  ///< By entity.
  std::vector<bool> removed_;
  std::multimap<float, std::function<void()>> agenda_;
  std::size_t actions_ = 0;
  float now_ = 0;
};

}  // namespace

std::vector<PlacedModel> runFirstSeconds(const Level& level, const GameProfile& profile,
                                         const std::vector<PlacedModel>& spawned) {
  std::vector<PlacedModel> models = RunningMap(level, profile, spawned).run();
  settlePushables(level, models);
  return models;
}

}  // namespace nodescope
