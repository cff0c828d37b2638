#pragma once

#include "core/agents/monsters.h"

namespace nodescope {

/// A scripted sequence's `m_fMoveTo`.
enum class Approach : std::uint8_t { Stays, Walks, Runs, IsPutThere, Turns };

struct Script {
  EntityId entity;
  Vec3 origin{};
  Approach approach = Approach::Stays;
  std::vector<std::size_t> actors;  ///< The monsters that it may call, in the game's order, as indices into the list.

  bool makesActorWalk() const { return approach == Approach::Walks || approach == Approach::Runs; }
};

bool isScript(const Entity& entity);
Approach approachOf(const Entity& script);
/// Whether a script that calls by class finds a monster with this box. Walls do not matter.
bool isInRadius(const Entity& script, const Bounds& box);
std::vector<Script> findScripts(const Site& site, std::span<const Monster> monsters);
/// Whether it stands in a script's idle animation from the start, and so perceives nothing.
bool waitsInScript(const Site& site, EntityId monster);

/// Where scripts and teleporters can put a monster without its walking there.
std::vector<Vec3> findPlacements(const Site& site, const Monster& monster);

}  // namespace nodescope
