#include "core/systems/nodegraph/journeys/journey_story.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/agents/journeys/travel.h"
#include "core/base/io/text.h"
#include "core/model/item_key.h"
#include "core/systems/nodegraph/journeys/diagnosis.h"
#include "core/systems/nodegraph/journeys/journey_drawing.h"
#include "core/systems/nodegraph/journeys/table_story.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostDecisionRows = 200;

std::string_view tellWay(Way way) {
  return std::array{"the straight way is clear", "a detour leads round what is in the way", "it turns to the nodes",
                    "it finds no route"}[static_cast<std::size_t>(way)];
}

class Narrator {
 public:
  Narrator(const Habitat& habitat, const Journey& journey) : habitat_(habitat), journey_(journey) {}

  std::string tell(const Decision& decision) const {
    const Leg& leg = journey_.legs[decision.leg];
    const std::string entity = !decision.entity                  ? "a change of floor"
                               : decision.entity == kWorldEntity ? "a wall or an edge"
                                                                 : habitat_.entity(decision.entity).describe();
    const std::string_view way =
        leg.order.kind == OrderKind::Patrol ? "it heads for the same corner" : tellWay(decision.way);
    switch (decision.choice) {
      case Choice::SetsOut:
        return tellStart(leg);
      case Choice::Rebuilds:
        return fmt::format("It keeps only 8 waypoints in mind, so it plans the rest now: {}.", way);
      case Choice::Reaches:
        return fmt::format("It reaches {}.", nameWaypoint(habitat_, leg.order, decision.waypoint));
      case Choice::UsesDoor:
        return fmt::format("It uses {}{}.", entity,
                           decision.seconds > 0 ? ", and waits " + secondsText(decision.seconds) : "");
      case Choice::CannotUseDoor:
        return fmt::format("It cannot open {}.", entity);
      case Choice::Detours:
        return fmt::format("It sees {} ahead, and finds a detour.", entity);
      case Choice::WaitsForBlocker:
        return fmt::format("It waits {} for {} to move on.", secondsText(decision.seconds), entity);
      case Choice::TriesAgain:
        return fmt::format("It sees {} ahead and no detour, so it plans again: {}.", entity, way);
      case Choice::RetriesScript:
        return fmt::format("After standing for 2 s it tries again: {}.", way);
      case Choice::FiresTrigger:
        return fmt::format("It sets off {}, whose target is \"{}\".", entity,
                           displayText(habitat_.entity(decision.entity).text("target")));
      case Choice::IsTeleported:
        return fmt::format("It is teleported by {}.", entity);
      case Choice::IsPushed:
        return fmt::format("It is pushed by {}.", entity);
      case Choice::IsHurt:
        return fmt::format("It is hurt by {}.", entity);
      case Choice::Ends:
        break;
    }
    return tellEnd(leg);
  }

  Tone toneOf(const Decision& decision) const {
    if (decision.choice == Choice::Ends) return journey_.legs[decision.leg].arrives() ? Tone::Good : Tone::Bad;
    const bool usual = decision.choice <= Choice::UsesDoor || decision.choice == Choice::FiresTrigger;
    return usual ? Tone::Plain : Tone::Warning;
  }

 private:
  std::string goalOf(const Leg& leg) const { return nameWaypoint(habitat_, leg.order, {.isGoal = true}); }

  std::string tellStart(const Leg& leg) const {
    if (leg.order.kind == OrderKind::Patrol) return "It sets out along its path corners, which need no nodes.";
    if (leg.plan.way != Way::Nodes) return fmt::format("It is sent to {}: {}.", goalOf(leg), tellWay(leg.plan.way));
    return fmt::format(
        "It is sent to {}: neither the straight way nor a detour is clear, so it goes from node {} to node {}.",
        goalOf(leg), habitat_.graph()->label(leg.plan.firstNode), habitat_.graph()->label(leg.plan.lastNode));
  }

  std::string tellEnd(const Leg& leg) const {
    if (!leg.arrives()) return fmt::format("It {}.", tellEnding(habitat_, journey_));
    if (leg.order.kind == OrderKind::Patrol) return "It has passed every corner.";
    if (leg.order.kind == OrderKind::Performance) return fmt::format("It plays {} where it stands.", goalOf(leg));
    if (leg.order.kind == OrderKind::Placement) return fmt::format("It is put on {} without walking.", goalOf(leg));
    if (!leg.endsOnAnotherFloor()) return fmt::format("It arrives at {}.", goalOf(leg));
    const float gap = leg.order.goal.z - leg.end.z;
    return fmt::format("It stops {:.0f} units {} {}, and is put on the mark from there.", std::abs(gap),
                       gap > 0 ? "below" : "above", goalOf(leg));
  }

  const Habitat& habitat_;
  const Journey& journey_;
};

/// The table, and for the timeline each think's caption: the latest decisions.
void addDecisions(const Habitat& habitat, const Journey& journey, Answer& answer) {
  const Narrator narrator(habitat, journey);
  Table table{"What it does", {"Time", "What happens"}};
  GameClock clock{kThinksPerSecond};
  std::vector<std::string>& captions = answer.drawing.steps;
  for (const Decision& decision : journey.decisions) {
    if (decision.choice == Choice::Reaches && decision.waypoint.node && decision.waypoint.isDetour) continue;
    const std::string sentence = narrator.tell(decision);
    const Tone tone = narrator.toneOf(decision);
    const PlaybackPosition step = stepOf(decision.think);
    if (captions.size() == step) {
      captions.back() += ' ' + sentence;
      clock.milestones.back().tone = std::max(clock.milestones.back().tone, tone);
    } else {
      captions.resize(step - 1, captions.empty() ? "" : captions.back());
      captions.push_back(sentence);
      clock.milestones.push_back({step, tone});
    }
    if (table.rows.size() < kMostDecisionRows || decision.choice == Choice::Ends)
      table.rows.push_back({{secondsText(secondsOf(decision.think)), sentence}, tone, {}, step});
  }
  for (const Think& think : journey.thinks) {
    clock.places.push_back(journey.request.species.box().moved(think.origin));
    if (answer.path.empty() || answer.path.back() != think.origin) answer.path.push_back(think.origin);
  }
  if (journey.thinks.size() == 1) return captions.clear();
  answer.drawing.clock = std::move(clock);
  answer.tables.push_back(std::move(table));
}

/// A click can land on a wall or a crate, where no monster could be.
std::string remarkOnGoal(const Habitat& habitat, const Journey& journey) {
  const Order& order = journey.last().order;
  const Species& species = journey.request.species;
  if (journey.arrives() || order.kind != OrderKind::Place || !species.isOnFoot()) return {};
  if (isStuck(habitat.site().world, species, order.goal)) return "Its box does not fit at the goal itself.";
  const float height = order.goal.z - dropToFloor(habitat.site().world, species, order.goal).z;
  return height > kArrivalDistance ? fmt::format("The goal is {:.0f} units above the floor.", height) : "";
}

Fact blockerFact(const Habitat& habitat, const Leg& leg) {
  if (leg.block && leg.block->outcome == MoveOutcome::WrongHeight) return {"blocker", std::string("height")};
  if (!leg.culprit) return {"blocker", Fact::Null{}};
  return {"blocker", leg.culprit == kWorldEntity ? "world" : habitat.entity(leg.culprit).describe()};
}

void addJourneyFacts(const Habitat& habitat, const Journey& journey, std::vector<Fact>& facts) {
  constexpr std::array kEndings{"arrives",    "no-route", "gives-up", "shuttles",
                                "never-ends", "dies",     "hurt",     "elsewhere"};
  const Leg& leg = journey.last();
  std::vector<Vec3> waypoints;
  float length = 0;
  for (const Waypoint& waypoint : leg.waypoints) {
    length += planDistance(waypoints.empty() ? leg.start : waypoints.back(), waypoint.place);
    waypoints.push_back(waypoint.place);
  }
  if (leg.plan.way < Way::Nodes) facts.push_back(Fact::number("length", length));
  facts.insert(facts.end(), {{"way", std::string(nameOf(leg.plan.way))},
                             {"waypoints", waypoints},
                             {"arrives", leg.arrives()},
                             {"ending", std::string(kEndings[static_cast<std::size_t>(leg.ending)])},
                             Fact::number("seconds", static_cast<double>(leg.lastThink) / kThinksPerSecond),
                             {"end", leg.end},
                             blockerFact(habitat, leg),
                             {"guess", !journey.request.species.known}});
}

}  // namespace

Answer answerJourney(const Habitat& habitat, const std::string& who, const Journey& journey) {
  const Leg& leg = journey.last();
  const Species& species = journey.request.species;
  const bool hasNoRoute = leg.ending == Ending::NoRoute;
  const bool isOneMove = journey.request.orders.size() == 1;
  const std::string heading = isOneMove || leg.arrives()
                                  ? ""
                                  : fmt::format(", sent to {},", nameWaypoint(habitat, leg.order, {.isGoal = true}));
  Answer answer{fmt::format("{}{} {}.", who, heading, tellEnding(habitat, journey)), hasNoRoute      ? Tone::Bad
                                                                                     : leg.arrives() ? Tone::Good
                                                                                                     : Tone::Warning};
  const Diagnosis diagnosis = diagnose(habitat, journey);
  answer.cause = diagnosis.why;
  answer.advice = diagnosis.advice;
  if (std::string remark = remarkOnGoal(habitat, journey); !remark.empty()) answer.notes.push_back(std::move(remark));
  if (std::ranges::any_of(journey.legs, &Leg::endsOnAnotherFloor)) {
    answer.tone = std::max(answer.tone, Tone::Warning);
    answer.notes.emplace_back("It ends a walk on another floor than its script, and jumps to the mark from there.");
  }
  if (std::string guess = tellGuess(habitat, species); !guess.empty()) answer.notes.push_back(std::move(guess));
  drawJourney(habitat, journey, answer.drawing.overlay);
  addDecisions(habitat, journey, answer);

  const RouteOutcome outcome = outcomeOf(habitat, species, leg);
  const TableLookup lookup = lookUpRoute(habitat, species, leg);
  if (leg.hasWalk() && leg.plan.way >= Way::Nodes) addLookup(habitat.graphs(), lookup, answer);
  if (leg.plan.way == Way::Nodes && lookup.outcome != RouteOutcome::ByTable)
    answer.notes.emplace_back("The routing table is garbled on this route. The monster follows it all the same.");
  if (hasNoRoute) answer.path = {leg.start, leg.plan.direct.last.origin};
  answer.facts = factsOfLookup(habitat.graphs(), lookup, outcome);
  addJourneyFacts(habitat, journey, answer.facts);
  return answer;
}

std::string tellGuess(const Habitat& habitat, const Species& species) {
  const GameProfile& profile = habitat.site().profile;
  if (species.rules.guessed)
    return fmt::format("This is a guess: the {} profile only guesses at the class's size and skills.", profile.title);
  if (!species.known) {
    return fmt::format(
        "This is a guess: the {} profile does not know the class, so it is taken as human-sized, and as opening no "
        "doors.",
        profile.title);
  }
  if (profile.monstersGuessed)
    return fmt::format(
        "The route is read from the game's tables. That monsters in {} follow it as Half-Life's do is a guess.",
        profile.title);
  if (!species.isOnFoot())
    return "A flyer's or a swimmer's route is the game's, but its path and its time are estimates.";
  return species.hasKnownSpeeds() ? "" : "Its speed is a guess, and so are the times.";
}

FollowUp watchAgain(const Monster& monster, const JourneyRequest& request) {
  const Order& order = request.orders.front();
  const auto yesOrNo = [](bool on) { return std::string(on ? "yes" : "no"); };
  const bool fromHome = monster.entity && request.start == monster.origin;
  return {"Watch it walk",
          "route",
          {{"from", fromHome ? fmt::format("ent:{}", monster.entity.value) : exactText(request.start)},
           {"to", order.entity ? fmt::format("ent:{}", order.entity.value) : exactText(order.goal)},
           {"monster", fromHome ? std::string() : displayText(monster.className)},
           {"pace", order.pace == Pace::Run ? "run" : "walk"},
           {"monster-clip", yesOrNo(request.species.obeysClips)},
           {"others", yesOrNo(request.othersBlock)}}};
}

std::string exactText(Vec3 point) {
  return fmt::format("{},{},{}", point.x, point.y, point.z);
}

}  // namespace nodescope
