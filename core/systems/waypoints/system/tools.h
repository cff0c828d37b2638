#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

/// Something that happens while the game runs. It changes the network, and never the graph or the map. After an edit
/// of the nodes it is done again on the new network.
struct PlayTool {
  Form form;
  /// The view is of the network that it changes. Throws InputError before it has changed anything.
  void (*apply)(const View& view, const Values& values, Network& network) = nullptr;
  /// As `Tool::newKey`.
  std::string (*newKey)(const View& view, const Values& values) = nullptr;
};

/// It builds nothing.
std::vector<PlayTool> playTools(const LiveGraph& live);

Parameter secondsParameter(std::string title);
/// The `entity` and the `output` that a form names. Throws InputError.
std::pair<EntityId, std::string> outputArgument(const View& view, const Values& values);

/// A button that reverses the present state.
Offer offerToFlag(const View& view, LinkId link, const FlagName& flag);
/// Unless the answer has one for the same change.
void addOffer(Answer& answer, Offer offer);

}  // namespace nodescope::waypoints
