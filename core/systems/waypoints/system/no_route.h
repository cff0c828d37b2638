#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

struct RouteEnds {
  NodeId start;
  NodeId goal;
};

/// Adds the two zones, the nearest misses between them, and a tested change that gives the route, if one is found.
/// Throws Cancelled if asked to stop.
void explainNoRoute(const View& view, const Traveller& traveller, RouteEnds ends, Answer& answer, Overlay& overlay,
                    const Progress& progress);

}  // namespace nodescope::waypoints
