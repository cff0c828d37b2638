#pragma once

#include <set>

#include "core/level/world/mover.h"
#include "core/level/world/wiring.h"

namespace nodescope {

/// A map's triggers and movers, running from its start. The wiring must outlive it.
class RunningMap final : public MapClock {
 public:
  explicit RunningMap(const Wiring& wiring);
  /// A map in which nothing starts by itself, and one entity is set off at once, whatever its master. The watcher is
  /// told of that one, and of each that is set off in turn.
  using Watcher = std::function<void(EntityId entity, float time)>;
  RunningMap(const Wiring& wiring, EntityId setOff, Watcher watcher);
  RunningMap(const RunningMap&) = delete;
  RunningMap& operator=(const RunningMap&) = delete;

  /// Sets off the triggers that the player arrives in.
  void admitPlayer();
  void runUntil(float time);
  void remove(EntityId id);

  float now() const override { return now_; }
  void after(float seconds, std::function<void()> action) override;
  void fire(std::string_view name, UseType use) override;
  void fireTargetsOf(const Entity& entity, UseType use) override;
  bool isUnlocked(const Entity& entity) const override;

  /// Null for an entity that cannot move.
  Mover* moverOf(EntityId entity);
  bool isRemoved(EntityId entity) const { return removed_.contains(entity); }
  /// How often it has been set off. Each time switches a push or a hurt.
  int usesOf(EntityId entity) const;
  /// The models that may have left their spawn pose, as indices into the wiring's.
  const std::set<std::size_t>& stirred() const { return stirred_; }
  PlacedModel posed(std::size_t model) const;

 private:
  void useEntity(EntityId id, UseType use);

  const Wiring& wiring_;
  std::map<EntityId, std::unique_ptr<Mover>> movers_;  ///< Made when first needed, which keeps a run cheap.
  std::set<std::size_t> stirred_;
  std::set<EntityId> removed_;
  std::map<EntityId, int> uses_;
  std::multimap<float, std::function<void()>> agenda_;
  const Entity* forced_ = nullptr;
  Watcher watcher_;
  std::size_t actions_ = 0;
  float now_ = 0;
};

}  // namespace nodescope
