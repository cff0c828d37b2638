#pragma once

#include "core/agents/journeys/journey.h"
#include "core/model/answer.h"

namespace nodescope {

/// The outcome, what to do about it, a sentence for each decision, and the walk to play. It is bad only if the monster
/// gets no route for its last order.
Answer answerJourney(const Habitat& habitat, const std::string& who, const Journey& journey);

/// Says what the answer takes on trust about a class; empty if nothing.
std::string tellGuess(const Habitat& habitat, const Species& species);
/// Asks for a journey of one order again, to watch it.
FollowUp watchAgain(const Monster& monster, const JourneyRequest& request);
/// A point as a question takes it, to the last bit.
std::string exactText(Vec3 point);

}  // namespace nodescope
