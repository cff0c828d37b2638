#pragma once

#include "core/agents/journeys/journey.h"

namespace nodescope {

enum class Reach : std::uint8_t { Arrives, Fails, NoRoute };

Reach reachOf(const Journey& journey);

/// What becomes of a monster that is sent to each part of the map.
struct ReachSurvey {
  struct Sample {
    Vec3 place{};
    Reach reach = Reach::NoRoute;
    EntityId culprit;  ///< What stops it, if it fails.
    Vec3 goal{};       ///< Of the journey that stands for it.
  };
  std::vector<Sample> samples;  ///< The floor that its box fits, cell by cell. For a flyer or a swimmer, its nodes.
  std::size_t journeys = 0;
  float patchSize = 0;  ///< Connected floor within a square of this size shares one journey. 0 for nodes.
};

/// The request's orders are not used. Throws Cancelled if asked to stop.
ReachSurvey surveyReach(const Habitat& habitat, const JourneyRequest& traveller, const Progress& progress);

}  // namespace nodescope
