#pragma once

#include "core/agents/journeys/habitat.h"
#include "core/agents/routes/router.h"
#include "core/base/io/progress.h"

namespace nodescope {

/// A monster thinks ten times a second.
inline constexpr int kThinksPerSecond = 10;
inline constexpr float kThinkSeconds = 1.0F / kThinksPerSecond;
/// Counted from the journey's start.
using ThinkIndex = std::uint32_t;

constexpr float secondsOf(ThinkIndex thinks) {
  return static_cast<float>(thinks) / kThinksPerSecond;
}

enum class OrderKind : std::uint8_t {
  Place,
  Script,       ///< It tries again after a failure, and is put exactly on the mark.
  Placement,    ///< A script puts it there without a walk.
  Performance,  ///< A script plays where it stands.
  Patrol,       ///< Along path corners, without nodes.
  GonarchNode,  ///< To within the node's radius.
};

/// One thing that a monster is told to do.
struct Order {
  Vec3 goal{};
  Pace pace = Pace::Run;
  OrderKind kind = OrderKind::Place;
  EntityId entity;                ///< The script or the Gonarch's node.
  std::vector<EntityId> corners;  ///< A patrol's, of which the last is at the goal.
  float patience = 2;             ///< In seconds. With none, it gives up at the first block that it cannot get round.
};

struct JourneyRequest {
  Species species;
  Vec3 start{};
  std::vector<Order> orders;     ///< In turn, until one fails.
  EntityId self;                 ///< Which of the map's monsters it is, if any.
  bool othersBlock = false;      ///< The map's other monsters stand where they start.
  std::vector<EntityId> absent;  ///< Brush entities to leave out, as if they had been opened or broken.
};

enum class Ending : std::uint8_t {
  Arrives,
  NoRoute,    ///< It never sets out.
  GivesUp,    ///< It is blocked, or finds no route on the way.
  Shuttles,   ///< It goes back and forth at an obstacle for ever.
  NeverEnds,  ///< Something else keeps it from its goal until the time is up.
  Dies,
  IsHurt,     ///< Which cancels its script.
  Elsewhere,  ///< It takes the move as done, far from the goal.
};

/// One order, as it went.
struct Leg {
  Order order;
  Vec3 start{};
  RoutePlan plan;                   ///< Of its first route.
  std::vector<Waypoint> waypoints;  ///< Likewise.
  Ending ending = Ending::NoRoute;
  ThinkIndex firstThink = 0;
  ThinkIndex lastThink = 0;
  Vec3 end{};                      ///< Before a script puts it on its mark.
  std::optional<LocalMove> block;  ///< The look-ahead, or else the real step, that stopped it.
  Way lastWay = Way::None;         ///< Of its last route.
  Waypoint aim;                    ///< Where it was heading at the end.
  EntityId culprit;                ///< What blocked, killed or carried it off. None if it arrives, or nothing did.

  bool hasWalk() const { return order.kind != OrderKind::Placement && order.kind != OrderKind::Performance; }
  bool arrives() const { return ending == Ending::Arrives; }
  /// A script takes an actor from above or below its mark.
  bool endsOnAnotherFloor() const {
    return arrives() && order.kind == OrderKind::Script && std::abs(end.z - order.goal.z) > kArrivalDistance;
  }
};

/// Where a monster is after one think, and what it has in mind.
struct Think {
  Vec3 origin{};
  std::optional<Vec3> lookedAt;  ///< The end of its look-ahead.
  bool blocked = false;
  std::uint32_t route = 0;  ///< An index into the journey's routes.
};

enum class Choice : std::uint8_t {
  SetsOut,
  Rebuilds,  ///< Its buffer has run out.
  Reaches,   ///< A waypoint.
  UsesDoor,
  CannotUseDoor,
  Detours,
  WaitsForBlocker,
  TriesAgain,     ///< Blocked, it builds its route anew.
  RetriesScript,  ///< After standing for two seconds.
  FiresTrigger,
  IsTeleported,
  IsPushed,
  IsHurt,
  Ends,
};

/// Something that a monster decides, or that happens to it.
struct Decision {
  Choice choice = Choice::SetsOut;
  EntityId entity;      ///< The door, the blocker or the trigger.
  Way way = Way::None;  ///< Of the route that it has built.
  float seconds = 0;    ///< Of the wait that it begins.
  Waypoint waypoint;    ///< The one that it has reached.
  ThinkIndex think = 0;
  std::size_t leg = 0;
};

/// A door, a train or a wall that has moved, appeared or gone.
struct Pose {
  ThinkIndex think = 0;
  PlacedModel placed;
};

/// A recording of one monster's thinks.
struct Journey {
  JourneyRequest request;
  std::vector<Leg> legs;  ///< At least one. Only the last can have failed.
  std::vector<Think> thinks;
  std::vector<std::vector<Waypoint>> routes;  ///< The waypoints ahead of it, whenever they changed.
  std::vector<Decision> decisions;
  std::vector<Pose> poses;  ///< Of the doors that it has used.

  const Leg& last() const { return legs.back(); }
  bool arrives() const { return last().arrives(); }
  float seconds() const { return secondsOf(last().lastThink); }
  /// Whether it gets to this script, on the script's own floor.
  bool plays(EntityId script) const;
  /// With this entity, or with any.
  bool did(Choice choice, EntityId entity = {}) const;
};

}  // namespace nodescope
