#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

/// They change a copy of the view's network, and hand that to `systemOf`.
std::vector<Tool> toolsOf(const View& view, const std::function<SystemPtr(Network)>& systemOf);

/// Buttons that reverse the present state.
Offer offerToSwitch(const View& view, const LinkSwitch& which);
Offer offerToFlag(const View& view, LinkId link, const FlagName& flag);

}  // namespace nodescope::waypoints
