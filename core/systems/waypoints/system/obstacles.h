#pragma once

#include "core/systems/waypoints/system/tools.h"

namespace nodescope::waypoints {

/// To put one down, to move it, and to take it away.
std::vector<PlayTool> obstacleTools();
/// Whether a key of this kind is an obstacle's.
bool isObstacleKind(std::string_view kindOfKey);

/// A turret in the middle of the link.
Offer offerObstacle(const View& view, LinkId link, std::size_t hull, std::string title);
Offer offerToRemove(const PlacedObstacle& obstacle);
Change dragObstacle(const View& view, const PlacedObstacle& obstacle, const Drag& drag);

/// The layer "obstacles", if there are any.
void addObstacles(const View& view, Overlay& overlay);
Answer inspectObstacle(const View& view, const PlacedObstacle& obstacle);

}  // namespace nodescope::waypoints
