#pragma once

#include "core/level/level.h"

namespace nodescope::waypoints {

/// What an entity remembers between inputs.
struct EntityState {
  bool enabled = true;  ///< For a door or a button: unlocked.
  bool removed = false;
  bool set = false;  ///< A door is open or opening, a button is in, or a branch is true.
  float value = 0;   ///< A counter's.

  static EntityState atStart(const Entity& entity);
};

/// What an entity does with an input.
struct Response {
  enum class Kind : std::uint8_t { Taken, Ignored, Unknown, LinksOn, LinksOff };
  /// An output of its own, or with `isInput` an input to itself, some time from now.
  struct Sequel {
    std::string name;
    float delay = 0;
    bool isInput = false;
  };

  Kind kind = Kind::Taken;
  std::vector<Sequel> sequels;
  bool dropsEarlierSequels = false;  ///< As a door that turns round never arrives.
  bool dropsSentOutputs = false;     ///< As a relay does for CancelPending.
  std::string_view whyIgnored;       ///< "it is locked"
};

/// Knows relays, branches, counters, timers, buttons, doors, lifts, breakables and links. The input is in lower case.
Response respond(const Level& level, const Entity& entity, EntityState& state, std::string_view input,
                 std::string_view parameter);

/// Whether its outputs fire only when an input makes them, as a relay's do.
bool onlyPassesOn(const Entity& entity);
/// The outputs that a player sets off by pressing, touching or breaking it; none for any other class.
std::vector<std::string> usualOutputsOf(const Entity& entity);

}  // namespace nodescope::waypoints
