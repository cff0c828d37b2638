#pragma once

#include "core/agents/journey.h"
#include "core/model/navigation_system.h"

namespace nodescope {

/// Those that can be answered from what was found on disk.
std::vector<Question> graphQuestions(const MapGraphs& graphs);
Result<Answer> answerGraphQuestion(const MapGraphs& graphs, std::string_view question, const Arguments& arguments);

/// The arguments of "route" and of "why", resolved. An error is the user's.
Result<JourneyRequest> readJourneyRequest(const MapGraphs& graphs, const Arguments& arguments);
struct WhyRequest {
  GraphSource numbers = GraphSource::Rebuilt;
  NodeIndex from;
  NodeIndex to;
};
Result<WhyRequest> readWhyRequest(const MapGraphs& graphs, const Arguments& arguments);

}  // namespace nodescope
