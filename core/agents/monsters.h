#pragma once

#include "core/level/world/site.h"
#include "core/nodegraph/data/graph.h"

namespace nodescope {

/// A monster that uses the node graph, or the maker of one.
struct Monster {
  EntityId entity;
  std::string className;
  std::string name;  ///< What scripts call it.
  MonsterClass rules;
  Vec3 origin{};  ///< After it has dropped to the floor.

  TableId table() const { return {rules.hull, rules.opensDoors}; }
  /// Nobody notices where a cockroach fails to go.
  bool matters() const { return rules.size != BodySize::Tiny; }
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

/// A scripted sequence that makes a monster walk or run to it.
struct WalkScript {
  EntityId entity;
  Vec3 origin{};
  std::vector<std::size_t> actors;  ///< The monsters that it may call, as indices into the map's list.
};

/// A class that the profile lacks is human-sized and opens no doors, as the game treats a size that it does not know.
MonsterClass rulesOf(const GameProfile& profile, std::string_view className);
/// None if the entity neither is nor makes a monster that uses the graph.
std::optional<Monster> monsterOf(const Site& site, EntityId id);
/// By class name.
std::vector<MonsterCount> countMonsters(const Site& site);
std::vector<Monster> findMonsters(const Site& site);
std::vector<WalkScript> findWalkScripts(const Site& site, const std::vector<Monster>& monsters);

/// Where scripts and teleporters can put a monster without its walking there.
std::vector<Vec3> findPlacements(const Site& site, const Monster& monster);

/// Where a box put at `origin` comes to stand. One that starts in solid stays.
Vec3 dropToFloor(const CollisionWorld& world, Hull hull, Vec3 origin);

}  // namespace nodescope
