#pragma once

#include "core/level/level.h"
#include "core/level/placed_model.h"

namespace nodescope {

/// Lets every pushable fall until it lands or floats.
void settlePushables(const Level& level, std::vector<PlacedModel>& models);

}  // namespace nodescope
