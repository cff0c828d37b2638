#pragma once

#include "core/agents/walk_story.h"
#include "core/nodegraph/map_graphs.h"
#include "core/nodegraph/stages/sight.h"

namespace nodescope {

enum class LinkVerdict : std::uint8_t {
  Linked,
  DifferentKinds,
  StartsInSolid,
  SightBlocked,
  TwoEntities,
  WalkRejected,
  InlineRejected,
  BuildStopped,
};

/// "sight-blocked", for scripts.
std::string_view codeOf(LinkVerdict verdict);

/// Why one node does or does not link to another, in one direction.
struct LinkStory {
  NodeIndex from;
  NodeIndex to;
  LinkVerdict verdict = LinkVerdict::Linked;
  Sight sight;
  const Candidate* candidate = nullptr;
  std::vector<WalkStory> tests;  ///< Those that the game runs: walkers up to the first failure, then the flyer.
  std::string reason;            ///< A clause without a full stop.
};

/// These need the rebuild. Node numbers in their text are those of the given graph.
LinkStory explainLink(const MapGraphs& graphs, GraphSource numbers, NodeIndex from, NodeIndex to);
Answer answerWhy(const MapGraphs& graphs, GraphSource numbers, NodeIndex from, NodeIndex to);
/// Why one table cannot go directly from one node to the other, as a clause.
std::string whyNotFor(const MapGraphs& graphs, GraphSource numbers, NodeIndex from, NodeIndex to, TableId table);

/// The walking hulls whose result changes with the way that the heading is rounded, as it does between engines.
HullBits fragileHulls(const Site& site, const PlacedNode& from, const PlacedNode& to);

/// The entity whose moving in the map's first seconds changes the link between two nodes, if any.
EntityId findDecidingMover(const Site& site, const PlacedNode& from, const PlacedNode& to);

std::string tellTiming(const Site& site, EntityId mover);

}  // namespace nodescope
