#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

Form routeForm(const View& view);
/// Searches, and tells the search step by step. Throws an InputError for a wrong argument.
Answer tellRoute(const View& view, const Values& values, const Progress& progress);

/// The parameter `hull` of a form that has a `from`.
Parameter travellerParameter(const View& view);
std::vector<std::string> travellerTitles(const View& view);

}  // namespace nodescope::waypoints
