#pragma once

#include "core/level/game_profile.h"
#include "core/level/level.h"

namespace nodescope {

/// Runs the map's triggers and movers from its start, and returns the models where they stand at the build.
std::vector<PlacedModel> runFirstSeconds(const Level& level, const GameProfile& profile,
                                         const std::vector<PlacedModel>& spawned);

}  // namespace nodescope
