#pragma once

#include "core/agents/walk_story.h"
#include "core/nodegraph/map_graphs.h"
#include "core/nodegraph/routing/route_rows.h"

namespace nodescope {

/// One end of a journey: a point, and the node that it is, if it was given as one.
struct JourneyEnd {
  Vec3 point{};
  NodeNumber node;
};

struct JourneyRequest {
  GraphSource source = GraphSource::Rebuilt;
  std::string who;  ///< "monster_zombie", "the human hull"
  MonsterClass rules;
  JourneyEnd start;
  JourneyEnd goal;
  bool tableOnly = false;  ///< From node to node, without the straight walk.
  bool byClass = false;    ///< The rules are a monster's, not a hull that was asked for.

  TableId table() const { return {rules.hull, rules.opensDoors}; }
};

enum class JourneyOutcome : std::uint8_t {
  Straight,
  ByTable,
  StuckAtStart,  ///< Its box starts in a clip hull.
  NoGraph,
  NoNodeAtStart,
  NoNodeAtGoal,
  NoRoute,     ///< The links allow none.
  TableFails,  ///< The links allow one, but the table denies it or is garbled.
};

struct Journey {
  JourneyRequest request;
  JourneyOutcome outcome = JourneyOutcome::NoGraph;
  std::optional<WalkStory> straight;
  NodeNumber firstNode;
  NodeNumber lastNode;
  TableRoute route;
  std::vector<NodeNumber> shortest;

  bool arrives() const { return outcome == JourneyOutcome::Straight || outcome == JourneyOutcome::ByTable; }
};

/// Follows the game: the straight walk, the nearest visible node at each end, then the table.
Journey planJourney(const MapGraphs& graphs, const JourneyRequest& request);

/// The nearest node of a kind whose peek position can be seen from a point. Without a map, the nearest.
NodeNumber nearestVisibleNode(const Graph& graph, const Site* site, NodeKind kind, Vec3 point);
/// Whether a monster's box is in solid where it stands, and a step's height above that too.
bool isStuck(const CollisionWorld& world, const MonsterClass& rules, Vec3 origin);
/// The walk, flight or swim that a monster tries before it turns to the graph.
WalkStory tryStraight(const Site& site, const MonsterClass& rules, Vec3 start, Vec3 goal, SweepFilter filter);

}  // namespace nodescope
