#pragma once

#include "core/systems/waypoints/system/tools.h"

// How the entities that switch links, and those whose outputs lead to them, are told and drawn.

namespace nodescope::waypoints {

Vec3 placeOf(const View& view, const LinkSwitch& which);
/// "on", or for a radial controller "parent at rest".
std::string stateOf(const LinkSwitch& which);
/// "Kept off by"
std::string roleOf(const Network& network, const LinkSwitch& which, LinkId link);
/// A button that reverses the present state of all that bear its name.
Offer offerToSwitch(const View& view, const LinkSwitch& which);

/// Buttons that fire what would reverse its present state.
void addCuesOf(const View& view, const LinkSwitch& which, Answer& answer);
/// The outputs that reach it, who may pass, and its buttons.
void addTriggers(const View& view, const LinkSwitch& which, Answer& answer);
/// For an entity that switches links, or has outputs that lead to one. Otherwise it adds nothing.
void addWiring(const View& view, EntityId entity, Answer& answer);
Table tableOfCues(const View& view);

/// The layer "wiring".
void addWires(const View& view, Overlay& overlay);

}  // namespace nodescope::waypoints
