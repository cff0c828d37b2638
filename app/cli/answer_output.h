#pragma once

#include "app/cli/command.h"
#include "core/model/answer.h"
#include "core/model/question.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// Prints an answer as text, and puts it into the JSON as its facts, `message`, `details` and `tables`.
void printAnswer(const Answer& answer, Invocation& call);

/// The --graph option, and its value.
CommandOption graphOption(std::string_view fallback);
/// Rebuilds the map if there is one. Fails if --graph asks for a graph that is missing.
std::unique_ptr<const MapGraphs> rebuildGraphs(MapFiles files, Invocation& call);

/// A result whose error is the user's.
template <class T>
T orUsage(Result<T> result) {
  if (!result) failUsage(result.error().message());
  return std::move(*result);
}

}  // namespace nodescope
