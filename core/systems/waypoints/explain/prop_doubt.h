#pragma once

#include <optional>
#include <span>

#include "core/level/level.h"
#include "core/level/source/source_data.h"

namespace nodescope::waypoints {

/// static prop models/barrel.mdl, fit to show.
std::string nameOfProp(const StaticProp& prop);

/// The solid props of unknown shape that may be in the way, nearest first. The way is a line through its points.
std::vector<PropId> unknownPropsAlong(std::span<const StaticProp> props, std::span<const Vec3> way);

/// A note for an answer that the rebuild gives about this way, if such props make it unsure.
std::optional<std::string> doubtAlong(std::span<const StaticProp> props, std::span<const Vec3> way);
std::optional<std::string> doubtAlong(const Level& level, std::span<const Vec3> way);

}  // namespace nodescope::waypoints
