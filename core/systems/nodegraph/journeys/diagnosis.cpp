#include "core/systems/nodegraph/journeys/diagnosis.h"

#include <fmt/format.h>

#include "core/agents/journeys/travel.h"
#include "core/agents/walk_story.h"
#include "core/base/io/text.h"
#include "core/level/spawn_poses.h"
#include "core/systems/nodegraph/journeys/table_story.h"

namespace nodescope {
namespace {

constexpr std::string_view kClipIt =
    "Move the obstacle out of the way. If it is meant to be there, cover it with a func_monsterclip: no link then "
    "leads through "
    "it, and monsters go another way or stay.";

std::string nameTerrain(const Site& site, const Species& species, const Step& failed) {
  if (failed.outcome == StepOutcome::LeavesWater) return "the water's edge";
  if (!species.isOnFoot()) return "a wall";
  // The world is the same in every run, so the builder's copy of it will do.
  const WalkStory story =
      retellStep(site, species.box(), SweepFilter::Walls, {failed.outcome, failed.origin, {}, failed.unsupported});
  switch (story.cause) {
    case WalkCause::Headroom:
      return "a low ceiling";
    case WalkCause::StepTooHigh:
      return fmt::format("a step of {:.3g} units", story.height.value_or(0));
    case WalkCause::Drop:
    case WalkCause::NoFloor:
      return "an edge";
    case WalkCause::ClipBrush:
      return "a clip brush";
    default:
      return "a wall";
  }
}

/// It may have been given a route, since the game's tests look only at where each step ends.
bool neverLeavesSolid(const Habitat& habitat, const Journey& journey) {
  const Leg& leg = journey.last();
  return !leg.arrives() && leg.end == leg.start && isStuck(habitat.site().world, journey.request.species, leg.start);
}

class Doctor {
 public:
  Doctor(const Habitat& habitat, const Journey& journey)
      : habitat_(habitat), journey_(journey), leg_(journey.last()), species_(journey.request.species) {}

  Diagnosis run() const {
    if (leg_.arrives()) return {};
    if (neverLeavesSolid(habitat_, journey_)) {
      return {Fault::Terrain, "a clip hull", "No step that it tries gets its box out of the solid.",
              "Move it away from the wall or the clip brush."};
    }
    if (leg_.ending == Ending::NoRoute) return ofNoRoute();
    if (leg_.ending == Ending::Elsewhere || (!leg_.block && !leg_.culprit)) return ofAimless();
    if (!leg_.block) return ofTrigger();
    Diagnosis diagnosis = !leg_.culprit || isTerrain(leg_.culprit) ? ofTerrain()
                          : habitat_.isDoor(leg_.culprit)          ? ofDoor(habitat_.entity(leg_.culprit))
                                                                   : ofObstacle(habitat_.entity(leg_.culprit));
    diagnosis.culprit = nameBlocker(habitat_, species_, *leg_.block);
    if (leg_.ending == Ending::GivesUp && leg_.block->distance > 4 * kStride)
      diagnosis.why +=
          fmt::format(" The monster looks ahead, and so gives up {:.0f} units short.", leg_.block->distance);
    if (leg_.ending == Ending::Shuttles)
      diagnosis.why += " Each new route leads it the same way, so it never gives up.";
    return diagnosis;
  }

 private:
  bool isTerrain(EntityId entity) const {
    const PlacedModel* placed = habitat_.site().placed(entity);
    return placed != nullptr && placed->solidity == Solidity::WorldBrush;
  }

  Diagnosis ofNoRoute() const {
    Diagnosis diagnosis{Fault::NoRoute, nameBlocker(habitat_, species_, leg_.plan.direct)};
    diagnosis.why = leg_.plan.direct.outcome == MoveOutcome::WrongHeight
                        ? "Going straight, it would end on another floor."
                        : fmt::format("Going straight, it meets {} after {:.0f} units, and no detour gets round.",
                                      diagnosis.culprit, leg_.plan.direct.distance);
    const std::string_view node = species_.rules.nodes == NodeKind::Air ? "info_node_air" : "info_node";
    switch (outcomeOf(habitat_, species_, leg_)) {
      case RouteOutcome::NoGraph:
        diagnosis.advice = fmt::format("Give the map a graph, with an {} at each turn of the way.", node);
        break;
      case RouteOutcome::NoNodeAtStart:
        diagnosis.advice = fmt::format("Place an {} that can be seen from the floor where it starts.", node);
        break;
      case RouteOutcome::NoNodeAtGoal:
        diagnosis.advice = fmt::format("Place an {} that can be seen from the goal.", node);
        break;
      case RouteOutcome::TableFails:
        diagnosis.advice = canRepair() ? "Make the links on the way two-way, or repair the graph."
                                       : "Make the links on the way two-way.";
        break;
      default:
        diagnosis.advice = "Join the two islands with nodes that its hull can walk between.";
    }
    return diagnosis;
  }

  Diagnosis ofAimless() const {
    if (leg_.ending == Ending::Elsewhere) {
      return {Fault::Aimless, "the wrong place",
              species_.motion() == Motion::Scurries ? "Vermin go only as far as their first waypoint."
                                                    : "A monster that is above or below its goal counts as there.",
              "Move the goal to where it can go straight, or put a node on the goal's own floor."};
    }
    return {Fault::Aimless, "the routing table", "Its routes end before the goal, or lead in a circle.",
            canRepair() ? "Repair the graph, or keep the map to 256 nodes." : "Keep the map to 256 nodes."};
  }

  Diagnosis ofTrigger() const {
    return {Fault::Trigger, habitat_.entity(leg_.culprit).describe(),
            "Routes take no notice of triggers, but they hurt, push and teleport a monster all the same.",
            std::string(kClipIt)};
  }

  Diagnosis ofTerrain() const {
    Diagnosis diagnosis{Fault::Terrain};
    const std::string aim = nameWaypoint(habitat_, leg_.order, leg_.aim);
    const bool rebuiltNone = leg_.lastWay == Way::None;
    if (leg_.order.kind == OrderKind::Patrol) {
      diagnosis.why = "A patrol goes straight from corner to corner, and uses no nodes.";
      const Vec3 corner = habitat_.entity(leg_.order.corners[leg_.aim.corner]).origin();
      const bool hasWay = travel(habitat_, {species_, leg_.end, {{corner}}}).arrives();
      diagnosis.advice =
          hasWay
              ? fmt::format("Add a path_corner before {}, so that each leg is a clear straight walk near the floor.",
                            aim)
              : fmt::format(
                    "Nodes do not get it to {} either. Open a way and put corners along it, or move that corner.", aim);
    } else if (journey_.did(Choice::IsPushed) || journey_.did(Choice::IsTeleported)) {
      diagnosis.why = "A trigger has carried it off its route.";
      diagnosis.advice = "Keep its way clear of the trigger, or put nodes where the trigger leaves it.";
    } else if (leg_.ending == Ending::NeverEnds) {
      diagnosis.why = "Its look ahead passes, but its real steps, which are shorter, do not. So it treads on the spot.";
      diagnosis.advice = "Give it more room there.";
    } else if (rebuiltNone) {
      diagnosis.why = "Its first look at the way passed, but a closer one fails, and from there it has no route.";
      diagnosis.advice = "Put nodes along the way, so that it has a route to fall back on.";
    } else if (leg_.aim.isGoal) {
      diagnosis.why = "The game never tests the walk from the last node to the goal: it only has to be in sight.";
      diagnosis.advice = "Put a node near the goal, from which this monster can walk straight to it.";
    } else if (leg_.aim.node && leg_.aim.node == nearestToEnd()) {
      diagnosis.why =
          fmt::format("The game never tests the walk to the nearest node, {}: it only has to be in sight.", aim);
      diagnosis.advice = "Put a node nearer to where it stops, which it can walk straight to.";
    } else {
      diagnosis.why = fmt::format("Its route leads on to {}, but its own box cannot walk there.", aim);
      diagnosis.advice = "Move that node and the one before it into the open, or add one between them.";
      if (canRepair()) diagnosis.advice += " If Problems tells of a garbled table, repair the graph instead.";
    }
    return diagnosis;
  }

  /// A repaired graph is of use only to a game that loads it.
  bool canRepair() const { return !habitat_.site().profile.ownGraphFormat; }

  NodeNumber nearestToEnd() const {
    return nearestNode(*habitat_.graph(), &habitat_.site().world, species_.rules.nodes, leg_.end);
  }

  Diagnosis ofDoor(const Entity& door) const {
    if (!species_.rules.opensDoors) {
      return {Fault::Obstacle,
              {},
              "It cannot open doors, and the graph does not know that this one is in its way.",
              "Put a node on each side of the door, with the door between them in a straight line, or open it for the "
              "monster."};
    }
    if (refusesMonsters(door)) {
      return {Fault::Impassable,
              {},
              "The door has the flag \"Monsters can't\", but routes lead through it all the same.",
              "Clear the flag if monsters may pass. If not, cover the door with a func_monsterclip, so that no link "
              "leads through it."};
    }
    if (journey_.did(Choice::UsesDoor, leg_.culprit)) {
      return {Fault::DoorInTheWay,
              {},
              "The monster uses the door, but the door is in its way again when it goes on.",
              "Keep the nodes clear of where the door moves, and give the door a longer wait."};
    }
    if (journey_.did(Choice::CannotUseDoor, leg_.culprit)) {
      return {Fault::Impassable,
              {},
              fmt::format("The door stays shut until its master \"{}\" is on.", displayText(door.text("master"))),
              "Turn the master on before the monster sets out, or keep links away from the door."};
    }
    return {Fault::DoorNotOpened,
            {},
            "The monster does not try to open the door. Monsters open one only on the way from one node to the next, "
            "when the link between those leads through it.",
            "Put a node close to each side of the door, square to it, and no other node nearer to the doorway. "
            "Or open the door by a trigger_multiple with the flag \"Monsters\"."};
  }

  Diagnosis ofObstacle(const Entity& entity) const {
    const PlacedModel* placed = habitat_.site().placed(leg_.culprit);
    if (habitat_.site().profile.passage(entity.className()) == Passage::Always) {
      return {Fault::Impassable,
              {},
              "Routes lead through breakables, but monsters break nothing.",
              entity.name().empty() ? std::string(kClipIt)
                                    : fmt::format("If monsters should pass, trigger \"{}\" before they get there. If "
                                                  "not, cover it with a func_monsterclip.",
                                                  displayText(entity.name()))};
    }
    if (placed != nullptr && placed->solidity == Solidity::MonsterClip) {
      return {Fault::Obstacle,
              {},
              "It has the flag \"MonsterClip\", so this clip stops it.",
              "Clear the monster's flag, or put a node on its own side of the clip."};
    }
    if (placed == nullptr && entity.className().starts_with("monster_"))
      return {Fault::Obstacle, {}, "The other monster stands in its way.", "Move that one, or leave room to pass it."};
    return {
        Fault::Obstacle, {}, "The graph's walks take no notice of it, so routes lead into it.", std::string(kClipIt)};
  }

  const Habitat& habitat_;
  const Journey& journey_;
  const Leg& leg_;
  const Species& species_;
};

std::string tellArrival(const Journey& journey) {
  const Leg& leg = journey.last();
  const std::string time = secondsText(journey.seconds());
  if (journey.legs.size() > 1)
    return fmt::format("gets through {} in {}",
                       counted(journey.legs.size(), leg.order.kind == OrderKind::GonarchNode ? "node" : "script"),
                       time);
  if (leg.order.kind == OrderKind::Patrol) return fmt::format("walks its patrol in {}", time);
  if (!leg.hasWalk())
    return leg.order.kind == OrderKind::Placement ? "is put on its mark without walking" : "plays where it stands";
  constexpr std::array kWays{"goes straight there", "takes a detour", "follows the nodes"};
  return fmt::format("{}, and arrives after {}", kWays[static_cast<std::size_t>(leg.plan.way)], time);
}

}  // namespace

Diagnosis diagnose(const Habitat& habitat, const Journey& journey) {
  return Doctor(habitat, journey).run();
}

std::string tellEnding(const Habitat& habitat, const Journey& journey) {
  const Leg& leg = journey.last();
  const Species& species = journey.request.species;
  const std::string time = secondsText(journey.seconds());
  const std::string culprit = leg.block     ? nameBlocker(habitat, species, *leg.block)
                              : leg.culprit ? habitat.entity(leg.culprit).describe()
                                            : "";
  if (neverLeavesSolid(habitat, journey)) return "cannot move: its box starts inside a clip hull";
  switch (leg.ending) {
    case Ending::Arrives:
      return tellArrival(journey);
    case Ending::NoRoute:
      return tellLookup(habitat.graphs(), lookUpRoute(habitat, species, leg), species.rules.nodes);
    case Ending::GivesUp:
      if (leg.block && leg.block->outcome == MoveOutcome::WrongHeight)
        return fmt::format("stops after {}, with {} on another floor", time, nameWaypoint(habitat, leg.order, leg.aim));
      return leg.block ? fmt::format("stops at {} after {}", culprit, time)
                       : fmt::format("loses its route after {}", time);
    case Ending::Shuttles:
      return fmt::format("goes back and forth at {} for ever", culprit);
    case Ending::NeverEnds:
      return fmt::format("has still not arrived after {}{}", time, leg.culprit ? ", held back by " + culprit : "");
    case Ending::Dies:
      return fmt::format("dies in {} after {}", culprit, time);
    case Ending::IsHurt:
      return fmt::format("is hurt by {} after {}, which cancels its script", culprit, time);
    case Ending::Elsewhere:
      break;
  }
  return fmt::format("stops after {}, {:.0f} units from the goal", time, glm::distance(leg.end, leg.order.goal));
}

std::string nameBlocker(const Habitat& habitat, const Species& species, const LocalMove& block) {
  if (block.outcome == MoveOutcome::WrongHeight) return "a change of floor";
  return block.blocker() == kWorldEntity ? nameTerrain(habitat.site(), species, block.last)
                                         : habitat.entity(block.blocker()).describe();
}

std::string nameWaypoint(const Habitat& habitat, const Order& order, const Waypoint& waypoint) {
  // A goal's slot can hold the marks of an earlier route.
  if (waypoint.purpose == Purpose::Corner && (waypoint.isGoal || !waypoint.isDetour))
    return habitat.entity(order.corners[waypoint.corner]).describe();
  if (waypoint.isGoal) return order.entity ? habitat.entity(order.entity).describe() : "the goal";
  if (!waypoint.node) return "a detour point";
  return fmt::format("{}node {}", waypoint.isDetour ? "a short cut past " : "", habitat.graph()->label(waypoint.node));
}

std::string secondsText(float seconds) {
  return fmt::format("{:.1f} s", seconds);
}

}  // namespace nodescope
