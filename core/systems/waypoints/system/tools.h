#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

std::vector<Question> toolsOf(const View& view);
/// The network after a change. Throws an InputError for a wrong argument.
Network applyChange(const View& view, const Change& change);

/// Buttons that reverse the present state.
Offer offerToSwitch(const View& view, const LinkSwitch& which);
Offer offerToFlag(const View& view, LinkId link, const FlagName& flag);

}  // namespace nodescope::waypoints
