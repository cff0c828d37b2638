#pragma once

#include <set>

#include "core/agents/journeys/journey.h"
#include "core/systems/nodegraph/checks/check_context.h"

namespace nodescope {

// What the checks that let monsters walk have in common.

/// monster_barney "guard" (ent:12), or the same for a maker.
std::string introduce(const Habitat& habitat, const Monster& monster);
std::string introduce(const Habitat& habitat, EntityId entity);

/// Which brush entities may be out of the way later in the game.
class Removables {
 public:
  explicit Removables(const Habitat& habitat);

  /// Something in the map opens, breaks, moves or kills it.
  bool isSwitched(EntityId entity) const;
  /// All doors, breakables and toggled walls that the map switches.
  const std::vector<EntityId>& byMap() const { return byMap_; }
  /// Those, and whatever a player can open, break or push.
  const std::vector<EntityId>& byAnyone() const { return byAnyone_; }

 private:
  const Habitat& habitat_;
  std::set<std::string_view> fired_;
  std::set<std::string_view> killed_;
  std::vector<EntityId> byMap_;
  std::vector<EntityId> byAnyone_;
};

/// Why a journey that fails at the map's start may work in play.
struct Doubt {
  Severity severity = Severity::Error;  ///< The most that the failure then deserves.
  std::string reason;                   ///< A clause; empty if there is no doubt.
};
Doubt findDoubt(const CheckContext& context, const Removables& removables, const Monster& monster,
                const Journey& failed);

/// In or above a push or a teleporter, even one that is off as yet.
bool awaitsTransport(const Habitat& habitat, const Monster& monster);
/// Whether a script plays an animation on it or puts it somewhere, so that where it starts says little.
bool isStagedBy(const Entity& script, const Monster& monster);
/// Gives a finding the journey's trail, its advice, and a button that plays it.
void showJourney(const CheckContext& context, const Journey& journey, FollowUp replay, Symptom& finding);

}  // namespace nodescope
