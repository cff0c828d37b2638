#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

Form whyForm(const View& view);
/// Whether the shown graph links two nodes, and how the rebuild decides it. Throws InputError, or Cancelled if asked
/// to stop.
Answer tellWhy(const View& view, const Values& values, const Progress& progress);
/// In a clause, for a list.
std::string whyNotLinked(const View& view, NodeId from, NodeId to, std::size_t hull, const Progress& progress);

/// Buttons that force or forbid the link between two nodes, or leave it to the build again.
void offerLinkOrders(const View& view, NodeId from, NodeId to, std::size_t hull, Answer& answer);

}  // namespace nodescope::waypoints
