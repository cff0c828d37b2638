#pragma once

#include "core/base/graph/a_star.h"
#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

struct RouteSearch {
  RouteSearch(const Network& network, const Traveller& traveller, NodeId from, NodeId to);

  AStar result;
  std::vector<SearchStep> steps;
  std::vector<std::uint32_t> path;  ///< Empty if there is no route.
};

enum class RouteEnd : std::uint8_t { Start, Goal };

/// It prefers nodes that suit the traveller, and for a goal those that are not locked. The graph must have nodes.
NodeId nearestNode(const View& view, Vec3 point, const Traveller& traveller, RouteEnd end = RouteEnd::Start);
/// The node that stands for what the user named. Throws an InputError if that is nothing.
NodeId findEnd(const View& view, const std::string& text, RouteEnd end, const Traveller& traveller,
               std::vector<std::string>& notes);

}  // namespace nodescope::waypoints
