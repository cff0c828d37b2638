#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

/// Something that happens while the game runs. It changes the network, and never the graph or the map. After an edit
/// of the nodes it is done again on the new network.
struct PlayTool {
  Form form;
  /// The view is of the network that it changes. Throws InputError before it has changed anything.
  void (*apply)(const View& view, const Values& values, Network& network) = nullptr;
};

/// It builds nothing.
std::vector<PlayTool> playTools(const LiveGraph& live);

/// Buttons that reverse the present state.
Offer offerToSwitch(const View& view, const LinkSwitch& which);
Offer offerToFlag(const View& view, LinkId link, const FlagName& flag);

}  // namespace nodescope::waypoints
