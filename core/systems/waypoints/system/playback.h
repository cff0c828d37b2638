#pragma once

#include "core/systems/waypoints/build/recording.h"
#include "core/systems/waypoints/system/waypoint_overlay.h"

namespace nodescope::waypoints {

/// A rebuild as the timeline shows it. The default has nothing to play.
struct Playback {
  Playback() = default;
  /// The view is of the recording's graph.
  Playback(const View& view, const Recording& recording);

  std::vector<Stage> stages;
  Appearance appearance;
  /// The candidates that became no link. As items they are numbered on from the network's links.
  std::vector<std::pair<NodeId, NodeId>> rejected;
  std::vector<Item> subjects;  ///< By event.
};

EventFacts factsOfEvent(const View& view, const BuildEvent& event, Item subject);
std::string tellEvent(const View& view, const BuildEvent& event);
Drawing drawEvent(const View& view, const Recording& recording, EventIndex index);

}  // namespace nodescope::waypoints
