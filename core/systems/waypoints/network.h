#pragma once

#include "core/systems/waypoints/dynamic_links.h"
#include "core/systems/waypoints/npcs.h"
#include "core/systems/waypoints/outputs/output_queue.h"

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

/// Sums of delays are rounded, so what is due this soon after a moment counts as due then.
inline constexpr float kTimeSlack = 0.0005F;
inline constexpr float kForGood = std::numeric_limits<float>::infinity();

/// Times are seconds since the map began.
struct LinkWear {
  LinkFlags flags = 0;  ///< Never kStale.
  float staleUntil = 0;
  int danger = 0;  ///< How many dangerous things are at the link.
};

/// Something that the user has put down in the running game.
struct PlacedObstacle {
  int number = 0;  ///< From 1; it is never used again.
  std::string key;
  std::string_view kind;
  Vec3 size{0};
  Vec3 foot{0};
  float until = kForGood;

  Bounds bounds() const { return Bounds{-size * Vec3{0.5F, 0.5F, 0}, size * Vec3{0.5F, 0.5F, 1}}.moved(foot); }
};

struct Elapsed {
  std::vector<Arrival> arrivals;
  bool isEndless = false;  ///< Outputs kept firing each other, and were stopped.
};

enum class Refusal : std::uint8_t { None, Hull, Ability, Hint, Rise, Drop, Distance, Off, Stale, Bashable };

/// One link in one direction, for one traveller.
struct Passage {
  Moves move = 0;  ///< The one that it would use.
  Refusal refusal = Refusal::None;
  float length = 0;
  float cost = 0;

  explicit operator bool() const { return refusal == Refusal::None; }
};

/// A graph as the running game holds it: with the links that entities add, and all that happens to them in play.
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

  int hintTypeOf(NodeId node) const { return hints_[node.index()].type; }
  /// Whether its hull, its moves and its kind of node let it use the node at all.
  bool suits(NodeId node, const Traveller& traveller) const;
  /// The last of the link's entities to have acted, which at the start is the last in the map; null if it has none.
  const LinkSwitch* deciderOf(LinkId link) const;

  void setSwitch(EntityId entity, bool on);
  /// Clearing kOff also turns the link's entities on. Only kStale runs out.
  void setFlag(LinkId link, LinkFlags flag, bool set, float seconds = kForGood);
  /// With what the obstacles add.
  const LinkWear& wear(LinkId link) const { return wear_[link.index()]; }
  void setDanger(LinkId link, int count);
  /// No NPC picks a locked node as the place to go to.
  bool isLocked(NodeId node) const { return lockedUntil(node) > now_; }
  float lockedUntil(NodeId node) const { return lockedUntil_[node.index()]; }
  void lock(NodeId node, float seconds);

  const std::vector<PlacedObstacle>& obstacles() const { return obstacles_; }
  /// Null if it is gone.
  const PlacedObstacle* obstacle(int number) const;
  std::vector<const PlacedObstacle*> obstaclesAt(LinkId link) const;
  std::vector<LinkId> linksThrough(const PlacedObstacle& obstacle) const;
  /// One that has a number replaces the one of that number.
  void put(PlacedObstacle obstacle);
  void takeAway(int obstacle);

  float now() const { return now_; }
  /// Nothing arrives until time runs. It keeps referring to the connections, which must always be the same.
  void fire(const Connections& connections, EntityId entity, std::string_view output);
  /// When the next output arrives, and when that or anything else happens by itself; kForGood if nothing will.
  float nextOutput() const;
  float nextChange() const;
  Elapsed runUntil(float time);
  /// Time stops at the last output that arrives by then.
  void runUntilQuiet(float latest);

 private:
  /// What a node's entity says about jumping and striding.
  struct Hint {
    int type = 0;
    bool allowsJumpUp = false;
    std::optional<int> targetId;
  };

  void refresh();
  Elapsed deliverUntil(float time);
  void act(EntityId entity, bool on);
  bool passesWhileOff(LinkId link, const Traveller& traveller) const;
  bool isHintedJump(NodeId from, NodeId to) const;

  Graph graph_;
  std::vector<Hull> hulls_;
  std::vector<LinkSwitch> switches_;
  std::vector<std::vector<LinkId>> linksByNode_;
  std::vector<std::vector<std::size_t>> switchesByLink_;
  std::vector<EntityId> entities_;
  std::vector<Hint> hints_;

  float now_ = 0;
  int acts_ = 0;
  std::vector<LinkWear> byHand_;
  std::vector<float> lockedUntil_;
  std::vector<PlacedObstacle> obstacles_;
  int obstaclesPut_ = 0;
  std::optional<OutputQueue> outputs_;

  // These follow from the rest.
  std::vector<LinkWear> wear_;
  std::vector<LinkFlags> flags_;
  std::vector<Zone> zones_;
};

/// "for 2.5 s more", or "for good".
std::string timeLeft(const Network& network, float until);
/// "turret 1"
std::string nameOf(const PlacedObstacle& obstacle);
bool makesNode(const Entity& entity);
/// By node, found by editor id, so that a graph that is out of date still finds them. Repeated ids pair off in order.
std::vector<EntityId> entitiesOfNodes(const Graph& graph, const Level* level);
/// The zones that have links.
std::size_t countZones(std::span<const Zone> zones);

}  // namespace nodescope::waypoints
