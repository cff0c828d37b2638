#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

Form routeForm(const View& view);
/// Searches, and tells the search step by step. Throws an InputError for a wrong argument.
Answer tellRoute(const View& view, const Values& values);

std::vector<std::string> travellerTitles(const View& view);

}  // namespace nodescope::waypoints
