#pragma once

#include "core/base/io/progress.h"
#include "core/systems/waypoints/network.h"

namespace nodescope::waypoints {

inline constexpr float kTicksPerSecond = 10;

/// What happens in one tick of the running game.
struct Tick {
  int number = 0;  ///< From 0, which is the moment at which the run starts.
  std::vector<Arrival> arrivals;
  std::vector<LinkId> changedLinks;  ///< In their flags or their danger count.
  std::vector<NodeId> unlocked;
  std::vector<PlacedObstacle> gone;

  float seconds() const { return static_cast<float>(number) / kTicksPerSecond; }
};

enum class RunEnd : std::uint8_t { Quiet, OutOfTime, Endless };

/// Runs the network for at most so long, and reports each tick in which something happens, once it has happened.
/// Throws Cancelled if asked to stop.
RunEnd runByTicks(Network& network, float seconds, const std::function<void(const Tick&)>& report,
                  const Progress& progress);

}  // namespace nodescope::waypoints
