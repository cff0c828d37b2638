#pragma once

#include "core/systems/waypoints/outputs/connections.h"

namespace nodescope::waypoints {

/// An output that starts a chain, as a button's does, and that switches links when it is fired as the map starts.
struct Cue {
  struct Effect {
    EntityId target;  ///< An entity that switches links.
    bool on = false;
    float delay = 0;
  };

  EntityId source;
  std::string output;
  std::vector<Effect> effects;  ///< The first for each target.
};

std::vector<Cue> findCues(const Connections& connections);

/// The output that is named, in lower case, or without a name the likeliest. Throws a usage error unless it leads to
/// links.
std::string chooseOutput(const Connections& connections, EntityId entity, std::string_view named);

}  // namespace nodescope::waypoints
