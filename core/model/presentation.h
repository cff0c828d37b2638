#pragma once

#include "core/level/level.h"
#include "core/model/navigation_system.h"
#include "core/model/overlay/focus.h"

namespace nodescope {

/// The id of the layer that `shownWith` adds.
inline constexpr std::string_view kCompanionLayer = "companion";

/// The same system, with the finished picture of another as one more layer, which cannot be picked.
SystemPtr shownWith(SystemPtr system, const NavigationSystem& companion);

/// The colour mode of a first view: by stage, or the system's own colours.
inline constexpr std::string_view kFirstColourMode = "stage";

/// Modes by hull or monster speak of hulls themselves, and a filter would silently leave out some of what they say.
bool takesHullFilter(std::string_view colourMode);

/// The first, the system's own, and by island. Monsters come last.
std::vector<ColourMode> colourModesOf(const NavigationSystem& system, std::uint32_t hulls = ~0U);

/// The choices that make another overlay of a system's. The rest are in an OverlayFilter.
struct Presentation {
  std::string colourMode{kFirstColourMode};
  std::uint32_t hulls = ~0U;
  std::vector<Item> isolated;  ///< If there are any, all that does not belong to them is hidden.
  std::vector<Item> hidden;
};

/// What a view draws: the system's overlay with the level's doors and player starts. The system's layers keep their
/// numbers. The level may be null. Throws a usage error for a colour mode that the system lacks.
Overlay present(const NavigationSystem& system, const Level* level, std::span<const PlacedModel> models,
                const Presentation& presentation = {});

/// The event that is current at a position, for `spotlightOf`. Nothing before the first, and at the end of each stage,
/// where the whole result is what matters.
std::optional<Turn> turnAt(const NavigationSystem& system, PlaybackPosition position);

/// A hull as a user would type it: in any case, with _ or - for a space, and without the remark in brackets.
std::optional<int> hullNamed(const NavigationSystem& system, std::string_view name);

}  // namespace nodescope
