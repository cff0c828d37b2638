#pragma once

#include "core/level/level.h"
#include "core/level/placed_model.h"

namespace nodescope {

/// The world, then each brush entity of a Source map where the editor left it. Solid ones are `Solidity::Brushes`.
std::vector<PlacedModel> placeSourceModels(const Level& level);

}  // namespace nodescope
