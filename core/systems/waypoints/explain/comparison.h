#pragma once

#include "core/level/level.h"
#include "core/model/answer.h"
#include "core/systems/waypoints/graph.h"

namespace nodescope::waypoints {

enum class DifferenceKind : std::uint8_t { OnlyStored, OnlyRebuilt, HumanMoves };

struct LinkDifference {
  DifferenceKind kind = DifferenceKind::OnlyStored;
  LinkId stored;
  LinkId rebuilt;
  std::optional<std::size_t> prop;  ///< The solid static prop that is near enough to be the cause.
};

struct Comparison {
  std::size_t total = 0;          ///< Links in either graph.
  std::size_t agreeing = 0;       ///< Links in both.
  std::size_t humanAgreeing = 0;  ///< Links in both, with the same moves for the human hull.
  std::size_t unmatchedNodes = 0;
  std::vector<LinkDifference> differences;
};

/// Nodes are matched by their origins, so a graph from before an edit still compares.
Comparison compareGraphs(const Level& level, const Graph& stored, const Graph& rebuilt);
/// Rows lead to ItemKind::Link in the graph that is shown.
Answer explainComparison(const Level& level, const Graph& stored, const Graph& rebuilt, bool storedIsShown = false);

}  // namespace nodescope::waypoints
