#pragma once

#include "core/agents/monsters.h"
#include "core/level/world/wiring.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// A trigger that does something to a monster that touches it.
struct MonsterTrigger {
  enum class Kind : std::uint8_t { Fires, Teleports, Pushes, Hurts };
  Kind kind = Kind::Fires;
  PlacedModel placed;
};

/// Something solid that the graph knows nothing of.
struct Creature {
  EntityId entity;
  Bounds bounds;
};

/// A map as living monsters find it: all that journeys in it share. Any thread may use it. It refers to the graphs,
/// which must come with their site.
class Habitat {
 public:
  Habitat(const MapGraphs& graphs, GraphSource source);

  const MapGraphs& graphs() const { return graphs_; }
  GraphSource source() const { return source_; }
  /// Null if the build stops.
  const Graph* graph() const { return graphs_.graph(source_); }
  const Site& site() const { return *graphs_.site(); }
  const Entity& entity(EntityId id) const { return site().level->entity(id); }
  const Wiring& wiring() const { return wiring_; }
  const std::vector<Monster>& monsters() const { return monsters_; }
  std::span<const Creature> plants() const { return plants_; }
  std::span<const MonsterTrigger> triggers() const { return triggers_; }
  /// Whether it is a `func_door` or a `func_door_rotating`, or a mod's class that routing treats as one.
  bool isDoor(EntityId id) const { return leadsThroughDoor(site().profile.passage(entity(id).className())); }

 private:
  const MapGraphs& graphs_;
  GraphSource source_;
  Wiring wiring_;
  std::vector<Monster> monsters_;
  std::vector<Creature> plants_;
  std::vector<MonsterTrigger> triggers_;
};

}  // namespace nodescope
