#pragma once

#include "core/agents/journeys/journey.h"

namespace nodescope {

// The orders that a map's own entities give its monsters.

Order scriptOrder(const Habitat& habitat, const Species& species, EntityId script);
/// The script for the same monster that this one sets off, also through managers and relays; none if there is none.
EntityId nextScript(const Habitat& habitat, const Monster& monster, EntityId script);
/// The scripts that lead to this one, this one, and those that follow from it.
std::vector<Order> scriptChain(const Habitat& habitat, const Monster& monster, EntityId script);
/// The same chain; or, if the monster fails on the way to this script, with another of its chains first, if that helps.
/// The player decides which comes when, and an earlier chain may move the monster or open its way.
std::vector<Order> workingChain(const Habitat& habitat, const Monster& monster, EntityId script,
                                const Progress& progress);
/// The first script of each of its chains that has a walk in it.
std::vector<EntityId> chainStartsOf(const Habitat& habitat, const Monster& monster);
/// Once along the `path_corner` entities that its `target` names, and back to where they loop. Empty if it has none.
std::vector<Order> patrolOf(const Habitat& habitat, const Monster& monster);
/// Along the `info_bigmomma` entities that its `netname` names. Empty if it has none.
std::vector<Order> gonarchPathOf(const Habitat& habitat, const Monster& monster);

/// Who is meant by a monster, a script, a path corner or a node of the Gonarch's.
struct Employment {
  std::size_t monster = 0;  ///< An index into those that were given.
  EntityId script;          ///< None for a path.
};
/// A monster stands for its path, or else for its first script that moves it. Nothing if the entity is none of these.
std::optional<Employment> employmentOf(const Site& site, std::span<const Monster> monsters, EntityId entity);
std::vector<Order> ordersOf(const Habitat& habitat, const Employment& employment, const Progress& progress);

inline JourneyRequest requestFor(const Monster& monster, std::vector<Order> orders) {
  return {monster.species, monster.origin, std::move(orders), monster.entity};
}

/// If they loop, the last one is there twice.
std::vector<EntityId> cornersOf(const Level& level, const Monster& monster);
std::vector<EntityId> gonarchNodesOf(const Level& level, const Monster& monster);

}  // namespace nodescope
