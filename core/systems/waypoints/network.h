#pragma once

#include "core/systems/waypoints/dynamic_links.h"
#include "core/systems/waypoints/npcs.h"

namespace nodescope::waypoints {

/// What the running game notes on a link. None of it is saved.
using LinkFlags = std::uint8_t;
inline constexpr LinkFlags kOff = 1;
inline constexpr LinkFlags kStale = 2;
inline constexpr LinkFlags kPrecise = 4;
inline constexpr LinkFlags kAvoid = 8;
inline constexpr LinkFlags kBashable = 16;

struct FlagName {
  LinkFlags flag = 0;
  std::string_view id;
  std::string_view title;
};
inline constexpr std::array<FlagName, 5> kFlagNames{{{kOff, "off", "off"},
                                                     {kStale, "stale", "stale"},
                                                     {kPrecise, "precise", "precise movement"},
                                                     {kAvoid, "avoid", "prefer to avoid"},
                                                     {kBashable, "bashable", "bashable"}}};
/// "off and stale", or "none".
std::string describeFlags(LinkFlags flags);

enum class Refusal : std::uint8_t { None, Hull, Ability, Rise, Drop, Distance, Off, Stale, Bashable };

/// One link in one direction, for one traveller.
struct Passage {
  Moves move = 0;  ///< The one that it would use.
  Refusal refusal = Refusal::None;
  float length = 0;
  float cost = 0;

  explicit operator bool() const { return refusal == Refusal::None; }
};

/// A graph as the running game holds it: with the links that entities add, and every link's flags.
class Network {
 public:
  /// The level may be null.
  Network(Graph loaded, const Level* level);

  const Graph& graph() const { return graph_; }
  const std::vector<Hull>& hulls() const { return hulls_; }
  const std::vector<LinkId>& linksAt(NodeId node) const { return linksByNode_[node.index()]; }
  Vec3 position(NodeId node, std::size_t hull) const { return standingPosition(graph_.node(node), hulls_, hull); }
  /// The node's entity, if the map still has it.
  EntityId entityOf(NodeId node) const { return entities_[node.index()]; }
  NodeId nodeOf(EntityId entity) const;
  LinkId findLink(NodeId a, NodeId b) const;

  const std::vector<LinkSwitch>& switches() const { return switches_; }
  std::vector<const LinkSwitch*> switchesOf(LinkId link) const;
  /// Those set by hand, with those that its entities give it.
  LinkFlags flags(LinkId link) const { return flags_[link.index()]; }
  /// Over the links that are not off.
  const std::vector<Zone>& zones() const { return zones_; }
  /// Over the links that the traveller can use in at least one direction.
  std::vector<Zone> zonesFor(const Traveller& traveller) const;

  Passage passage(LinkId link, NodeId from, const Traveller& traveller) const;
  /// The direction that it can use, if there is one.
  Passage eitherPassage(LinkId link, const Traveller& traveller) const;
  /// "it is switched off"
  std::string tell(Refusal refusal, LinkId link, NodeId from, const Traveller& traveller) const;

  void setSwitch(EntityId entity, bool on);
  /// Clearing kOff also turns the link's entities on.
  void setFlag(LinkId link, LinkFlags flag, bool set);

 private:
  void refresh();
  bool passesWhileOff(LinkId link, const Traveller& traveller) const;

  Graph graph_;
  std::vector<Hull> hulls_;
  std::vector<LinkSwitch> switches_;
  std::vector<std::vector<LinkId>> linksByNode_;
  std::vector<std::vector<std::size_t>> switchesByLink_;
  std::vector<EntityId> entities_;
  std::vector<LinkFlags> flagsByHand_;
  std::vector<LinkFlags> flags_;
  std::vector<Zone> zones_;
};

bool makesNode(const Entity& entity);
/// By node, found by editor id, so that a graph that is out of date still finds them. Repeated ids pair off in order.
std::vector<EntityId> entitiesOfNodes(const Graph& graph, const Level* level);
/// The zones that have links.
std::size_t countZones(std::span<const Zone> zones);

}  // namespace nodescope::waypoints
