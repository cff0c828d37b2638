#pragma once

#include "core/model/editing/fix.h"
#include "core/systems/waypoints/editing/live_graph.h"
#include "core/systems/waypoints/fixing/bridge.h"

namespace nodescope::waypoints {

/// Changes to nodes, all of one sort. An added node has no entity yet.
struct Proposal {
  struct Step {
    EntityId entity;
    std::optional<Entity> becomes;
  };
  std::vector<Step> steps;

  static Proposal adding(const Bridge& bridge);
};

/// A proposal, built.
struct Trial {
  Proposal proposal;
  LiveGraphPtr after;
  std::vector<NodeId> numbers;  ///< By node of the graph before: what it is now, if it is still there.
  RouteBalance routes;
  /// It opens a way round a link that the map keeps switched off.
  bool bypassesSwitch = false;

  bool isHarmless() const { return !routes.losesAny && !bypassesSwitch; }
};

/// Throws Cancelled if asked to stop.
Trial tryProposal(const LiveGraph& before, Proposal proposal, const Progress& progress);
/// Between the nodes that both have. Links count whether they are on or off.
RouteBalance balanceOf(const Network& before, const Network& after);
/// Puts a trial into words, changes and a picture. The caller says which problem it is for.
Fix describeTrial(const LiveGraph& before, const Trial& trial);

}  // namespace nodescope::waypoints
