#pragma once

#include "core/agents/journeys/journey.h"
#include "core/model/answer.h"

namespace nodescope {

/// Shades the floor by what becomes of a monster that is sent there. `route` holds the arguments with which the
/// question "route" sends the same monster from the same start. Throws Cancelled if asked to stop.
Answer answerReach(const Habitat& habitat, const std::string& who, const JourneyRequest& traveller,
                   const Arguments& route, const Progress& progress);

}  // namespace nodescope
