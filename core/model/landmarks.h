#pragma once

#include <span>

#include "core/level/level.h"
#include "core/level/placed_model.h"
#include "core/model/overlay/overlay.h"

namespace nodescope {

inline constexpr Colour kDoorColour = Colour::fromHex(0xC6963F);

/// Adds the level's doors and player starts, each as a layer if there are any.
void addLandmarks(const Level& level, std::span<const PlacedModel> models, Overlay& overlay);

}  // namespace nodescope
