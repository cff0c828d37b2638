#include "core/systems/waypoints/ticks.h"

#include <cmath>

namespace nodescope::waypoints {
namespace {

/// What a tick is compared with.
struct Snapshot {
  explicit Snapshot(const Network& network) : obstacles(network.obstacles()) {
    for (LinkId id(0); id.index() < network.graph().links.size(); ++id.value)
      links.emplace_back(network.flags(id), network.wear(id).danger);
    for (NodeId id(0); id.index() < network.graph().nodes.size(); ++id.value) locked.push_back(network.isLocked(id));
  }

  std::vector<std::pair<LinkFlags, int>> links;
  std::vector<bool> locked;
  std::vector<PlacedObstacle> obstacles;
};

void addDifferences(const Snapshot& before, const Snapshot& after, Tick& tick) {
  for (std::size_t index = 0; index < before.links.size(); ++index) {
    if (before.links[index] != after.links[index]) tick.changedLinks.emplace_back(index);
  }
  for (std::size_t index = 0; index < before.locked.size(); ++index) {
    if (before.locked[index] != after.locked[index]) tick.unlocked.emplace_back(index);
  }
  for (const PlacedObstacle& obstacle : before.obstacles) {
    if (std::ranges::count(after.obstacles, obstacle.number, &PlacedObstacle::number) == 0)
      tick.gone.push_back(obstacle);
  }
}

}  // namespace

RunEnd runByTicks(Network& network, float seconds, const std::function<void(const Tick&)>& report,
                  const Progress& progress) {
  const float start = network.now();
  Snapshot before(network);
  std::size_t arrivals = 0;
  for (Tick tick; tick.seconds() <= seconds; tick = {tick.number + 1}) {
    if (network.nextChange() == kForGood) return RunEnd::Quiet;
    if (network.nextChange() > start + tick.seconds() + kTimeSlack) continue;
    progress.checkCancelled();
    Elapsed elapsed = network.runUntil(start + tick.seconds());
    Snapshot after(network);
    tick.arrivals = std::move(elapsed.arrivals);
    addDifferences(before, after, tick);
    before = std::move(after);
    report(tick);
    arrivals += tick.arrivals.size();
    if (elapsed.isEndless || arrivals > kMostArrivals) return RunEnd::Endless;
  }
  return network.nextChange() == kForGood ? RunEnd::Quiet : RunEnd::OutOfTime;
}

}  // namespace nodescope::waypoints
