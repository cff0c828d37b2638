#pragma once

#include "core/model/answer.h"
#include "core/model/editing/route_balance.h"
#include "core/model/finding.h"

namespace nodescope {

/// What a fix does to one node, or to one area of a bot mesh.
struct NodeEdit {
  int label = 0;
  std::optional<Vec3> from;  ///< None if it is added.
  std::optional<Vec3> to;    ///< None if it is deleted.
  Change change;
};

/// Changes that have been tried on the map. All text is plain UTF-8.
struct Fix {
  std::string problem;  ///< The title of its cause.
  std::string code;     ///< Of that cause's root.
  std::string title;    ///< "Move node 19 by 8 units, to 64 0 16"
  std::string gain;     ///< "+1,151 routes, none lost, no new problem"
  std::size_t routesGained = 0;
  std::vector<NodeEdit> edits;
  Overlay preview;

  std::vector<Change> changes() const;
};

/// For one cause.
struct FixChoices {
  std::vector<Fix> fixes;  ///< The best first.
  std::string otherwise;   ///< If there is none: why, and what to change instead.
};

/// An error or a warning that is left.
struct Unfixed {
  std::string problem;
  Severity severity = Severity::Warning;
  std::string advice;
};

/// Fixes that were each tried on top of those before.
struct FixChain {
  std::vector<Fix> fixes;
  std::vector<Unfixed> unfixed;
  RouteBalance routes;        ///< Between the nodes that there were before.
  bool reachedLimit = false;  ///< More changes might have fixed more.
  std::string gain;           ///< Of a bot mesh, in place of the routes: "200 of 200 bots arrive instead of 153"

  std::vector<Change> changes() const;
  /// "3 fixes change 4 nodes: 1,200 routes instead of 900 (+33%), none lost."
  std::string summary() const;
};

}  // namespace nodescope
