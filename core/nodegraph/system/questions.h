#pragma once

#include "core/nodegraph/map_graphs.h"
#include "core/system/navigation_system.h"

namespace nodescope {

/// Those that can be answered from what was found on disk.
std::vector<Question> graphQuestions(const MapGraphs& graphs);
Result<Answer> answerGraphQuestion(const MapGraphs& graphs, std::string_view question, const Arguments& arguments);

}  // namespace nodescope
