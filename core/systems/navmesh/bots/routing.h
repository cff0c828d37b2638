#pragma once

#include "core/base/graph/a_star.h"
#include "core/systems/navmesh/network.h"

namespace nodescope::navmesh {

enum class CostModel : std::uint8_t { Plain, Fastest, Safest };

/// What a step costs. The rest matters only to the bot's two models.
struct Costs {
  CostModel model = CostModel::Plain;
  float health = 100;
  float aggression = 0.5F;
  bool withHostages = false;
  std::vector<AreaIndex> danger;     ///< Each mention adds 1.
  std::vector<AreaIndex> teammates;  ///< One mention for each.

  /// Nothing if the step is forbidden.
  std::optional<float> of(const Network& network, AreaIndex from, const Link& link) const;
};

/// The link into each area; the first only names the start. Empty if there is no way.
using Route = std::vector<Link>;

/// A* over areas. One object serves one thread.
class Router {
 public:
  explicit Router(const Network& network) : network_(network) {}

  Route find(AreaIndex start, AreaIndex goal, const Costs& costs, std::vector<SearchStep>* steps = nullptr);
  /// To an area of the last route.
  float costTo(AreaIndex area) const { return search_.costTo(static_cast<std::uint32_t>(area.value)); }

 private:
  const Network& network_;
  AStar search_;
};

struct Waypoint {
  Vec3 position{0};
  AreaIndex area;
  const Ladder* ladder = nullptr;  ///< Climbed from here.
  bool upwards = false;
};

/// The points that a bot follows along a route, from `start` to `goal`.
std::vector<Waypoint> waypointsAlong(const Network& network, const Route& route, Vec3 start, Vec3 goal);

}  // namespace nodescope::navmesh
