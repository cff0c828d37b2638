#pragma once

#include <memory>

#include "core/agents/journeys/journey.h"
#include "core/model/finding.h"
#include "core/nodegraph/data/graph.h"

namespace nodescope {

/// One table has no way from one node to another, in the graph being checked.
struct Gap {
  TableId table;
  NodeNumber from;
  NodeNumber to;
};

/// What kind of change to nodes may mend a cause.
enum class Remedy : std::uint8_t {
  None,
  ThinOut,
  Replace,  ///< The node is in a useless place.
  DeleteTwin,
  MakeRoom,
  Connect,
  NodeInSight,
};

/// A finding of the node graph's, with what it takes to trace its cause and to try fixes.
struct Symptom : Finding {
  Item culprit;  ///< If that is not the finding's own item.
  std::vector<Gap> gaps;
  /// Its gaps only say which islands are apart, and not where they should meet.
  bool isVague = false;
  std::shared_ptr<const Journey> journey;  ///< One that fails.

  // These are set once all symptoms are known.
  std::string identity;  ///< The same for the same trouble after an edit.
  Remedy remedy = Remedy::None;
};

}  // namespace nodescope
