#pragma once

#include "core/model/navigation_system.h"

namespace nodescope {

/// The id of the layer that `shownWith` adds.
inline constexpr std::string_view kCompanionLayer = "companion";

/// The same system, with the finished picture of another as one more layer, which cannot be picked.
SystemPtr shownWith(SystemPtr system, const NavigationSystem& companion);

/// A hull as a user would type it: in any case, with _ or - for a space, and without the remark in brackets.
std::optional<int> hullNamed(const NavigationSystem& system, std::string_view name);

}  // namespace nodescope
