#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"
#include "core/systems/waypoints/editing/live_graph.h"

namespace nodescope::waypoints {

/// In the key of a node that has no entity.
inline constexpr std::string_view kLoneNodeKind = "node";
/// Before an obstacle's number.
inline constexpr std::string_view kObstaclePrefix = "obstacle:";
/// The choice of hull that leaves it to the route's start.
inline constexpr std::string_view kNpcAtStart = "the NPC at From, else human";

/// One graph of a map in its present state, and who looks at it. Its items are Node and Link by their numbers in the
/// network, Entity, Object for a static prop, and Spot for an obstacle by its number. Link numbers beyond the network's
/// are a rebuild's rejected pairs.
struct View {
  /// As the map starts. It refers to the graph. Throws Cancelled if asked to stop.
  static View of(const LiveGraph& live, const Progress& progress = {});

  const LiveGraph* live = nullptr;
  std::shared_ptr<const SystemInput> input;  ///< With the edited entities.
  std::shared_ptr<const Graph> stored;       ///< Null if there is none.
  GraphSource source = GraphSource::Stored;
  std::shared_ptr<const Network> network;
  std::optional<Traveller> seenBy;

  const Level* level() const { return input->level.get(); }
  const Graph& graph() const { return network->graph(); }
  Game game() const { return gameOfVersion(graph().version); }
  /// Where a node is drawn: clear of the floor, and with a climb's exits apart.
  Vec3 at(NodeId node) const;
  std::string nameOfLink(LinkId link) const;

  /// Null if the item is none.
  const PlacedObstacle* obstacleOf(Item item) const;
  bool has(Item item) const;
  Bounds boundsOf(Item item) const;
  Result<Location> locate(std::string_view text) const;
  /// A node has its entity's key, which it keeps when it is moved.
  KeyTable keys(KeyFamily family) const;
  /// These throw an InputError for a wrong argument.
  NodeId nodeArgument(const Values& values, std::string_view id) const;
  LinkId linkArgument(const Values& values) const;
  /// From `hull`, `monster`, `abilities` and the jump limits; without any, the NPC at `from`, whoever looks, or else
  /// a human.
  Traveller travellerArgument(const Values& values) const;
  /// The NPC that an entity is or makes, if its class is known.
  std::optional<Traveller> travellerOf(const Entity& entity) const;
};

inline Item itemOf(NodeId node) {
  return node ? Item{ItemKind::Node, static_cast<std::uint32_t>(node.value)} : Item{};
}
inline Item itemOf(const PlacedObstacle& obstacle) {
  return {ItemKind::Spot, static_cast<std::uint32_t>(obstacle.number)};
}
inline Item itemOf(LinkId link) {
  return link ? Item{ItemKind::Link, static_cast<std::uint32_t>(link.value)} : Item{};
}

}  // namespace nodescope::waypoints
