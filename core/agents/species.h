#pragma once

#include "core/level/collision/collision_world.h"
#include "core/nodegraph/data/graph.h"

namespace nodescope {

enum class Motion : std::uint8_t {
  Walks,
  Scurries,  ///< As a cockroach does: to its first waypoint, without looking ahead.
  Flies,
  Swims,
};

enum class Pace : std::uint8_t { Run, Walk };

/// All that decides how a monster gets about. Routes, checks and senses share it.
struct Species {
  MonsterClass rules;
  bool known = true;        ///< Otherwise the rules are a guess.
  bool obeysClips = false;  ///< Spawn flag 4: `func_monsterclip` stops it.

  /// A class that the profile lacks is human-sized and opens no doors, as the game treats a size that it does not know.
  static Species of(const GameProfile& profile, std::string_view className);
  /// A monster that fills a hull.
  static Species of(Hull hull, bool opensDoors = false);
  /// The builder's walker of a hull, which monster clips stop.
  static Species asBuilt(Hull hull);

  TableId table() const { return {rules.hull, rules.opensDoors}; }
  Motion motion() const;
  bool isOnFoot() const { return rules.nodes == NodeKind::Land; }
  /// Its own box, about its origin. The table's hull may be larger or smaller.
  Bounds box() const;
  SweepFilter filter() const { return obeysClips ? SweepFilter::ClippedMonster : SweepFilter::Monster; }
  /// What stops it with every door open and every breakable gone.
  SweepFilter wallFilter() const { return obeysClips ? SweepFilter::WorldBrushes : SweepFilter::Walls; }

  bool hasKnownSpeeds() const { return rules.walkSpeed > 0; }
  bool canRun() const { return rules.runSpeed > 0 || !hasKnownSpeeds(); }
  /// In units a second. One that cannot run walks.
  float speed(Pace pace) const;
};

/// Where a walker that is put at `origin` comes to stand. One that starts in solid stays, as do flyers and swimmers.
Vec3 dropToFloor(const CollisionWorld& world, const Species& species, Vec3 origin);
/// Whether a walker's box is in solid where it stands, and a step's height above that too. Doors do not count.
bool isStuck(const CollisionWorld& world, const Species& species, Vec3 origin);

}  // namespace nodescope
