#pragma once

#include <optional>

#include "core/level/entity.h"
#include "core/systems/waypoints/hulls.h"

namespace nodescope::waypoints {

/// The node that this game makes of the entity, if any.
std::optional<NodeType> nodeTypeOf(const Entity& entity, Game game);

}  // namespace nodescope::waypoints
