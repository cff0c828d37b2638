#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

Form routeForm(const View& view);
/// Searches, and tells the search step by step. Throws an InputError for a wrong argument.
Answer tellRoute(const View& view, const Values& values, const Progress& progress);

/// The nearest node with a link for the hull, preferring those of the traveller's element. The graph must have nodes.
NodeId nearestNode(const View& view, Vec3 point, const Traveller& traveller);

std::vector<std::string> travellerTitles(const View& view);

}  // namespace nodescope::waypoints
