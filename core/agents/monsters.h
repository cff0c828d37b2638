#pragma once

#include "core/agents/species.h"
#include "core/level/world/site.h"

namespace nodescope {

/// A monster that uses the node graph, or the maker of one.
struct Monster {
  EntityId entity;
  std::string className;
  std::string name;  ///< What scripts call it.
  Species species;
  Vec3 origin{};        ///< After it has dropped to the floor.
  bool isMade = false;  ///< The entity is its maker, so it is not there as the map starts.

  TableId table() const { return species.table(); }
  /// Nobody notices where a cockroach fails to go.
  bool matters() const { return species.motion() != Motion::Scurries; }
  /// Whether it goes anywhere by itself. What perceives nothing moves only when a script says so.
  bool roams() const { return matters() && species.rules.senses.mask != SoundTypes{0}; }
  bool answersTo(std::string_view wanted) const { return !wanted.empty() && (wanted == name || wanted == className); }
  /// monster_barney "guard", fit to show.
  std::string describe() const;
};

/// The monsters of one class in a map.
struct MonsterCount {
  std::string className;  ///< Fit to show.
  MonsterClass rules;
  std::size_t count = 0;
  EntityId first;
};

bool makesMonsters(const Entity& entity);
/// None if the entity neither is nor makes a monster that uses the graph.
std::optional<Monster> monsterOf(const Site& site, EntityId id);
/// By class name.
std::vector<MonsterCount> countMonsters(const Site& site);
std::vector<Monster> findMonsters(const Site& site);

}  // namespace nodescope
