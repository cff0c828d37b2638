#pragma once

#include "core/agents/journeys/journey.h"
#include "core/model/answer.h"

namespace nodescope {

/// The drawing's step that shows a think.
constexpr PlaybackPosition stepOf(ThinkIndex think) {
  return think + 1;
}

/// The monster, its trail, waypoints, look-ahead and doors, think by think. The captions are left to the caller.
void drawJourney(const Habitat& habitat, const Journey& journey, Overlay& overlay);
/// The whole trail and where it ends, with no steps.
void drawJourneyAtRest(const Habitat& habitat, const Journey& journey, Overlay& overlay);

}  // namespace nodescope
