#include "core/systems/nodegraph/system/journey_questions.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/agents/journeys/errands.h"
#include "core/agents/journeys/travel.h"
#include "core/agents/scripts.h"
#include "core/base/io/text.h"
#include "core/model/routing_form.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/journeys/journey_story.h"
#include "core/systems/nodegraph/journeys/reach_story.h"
#include "core/systems/nodegraph/journeys/soak_story.h"
#include "core/systems/nodegraph/journeys/table_story.h"
#include "core/systems/nodegraph/system/asked.h"

namespace nodescope {
namespace {

constexpr std::string_view kByHull = "by hull";
constexpr std::string_view kAsClicked = "as clicked, or by hull";
constexpr std::string_view kOwnMonsters = "the map's own";

/// Who is to go, as the question gives it: one of the map's monsters, a class, or only a hull.
struct Chosen {
  std::string who;
  Species species;
  std::optional<Monster> own;  ///< The map's monster, also where it only gives the start.
  bool byHull = false;
};

std::optional<Monster> ownMonsterIn(const Asked& asked, std::string_view id) {
  const Result<Location> place = locateIn(asked.graphs(), asked.source(), asked.text(id));
  if (!place || place->item.kind != ItemKind::Entity) return std::nullopt;
  return monsterOf(*asked.graphs().site(), EntityId(place->item.index));
}

Chosen readClass(const Asked& asked) {
  const Site* site = asked.graphs().site();
  const GameProfile profile = site != nullptr
                                  ? site->profile
                                  : loadGameProfile(writerOf(asked.graphs().stored()->graph.version).profile).value();
  std::string className = lowerCase(asked.text("monster"));
  if (!className.starts_with("monster_") && profile.monsterClass(className) == nullptr) className.insert(0, "monster_");
  const bool inMap = site != nullptr && std::ranges::count(findMonsters(*site), className, &Monster::className) > 0;
  if (profile.monsterClass(className) == nullptr && !inMap) {
    refuse(fmt::format("\"{}\" is neither a monster of this map nor a class of the {} profile",
                       displayText(asked.text("monster")), profile.title));
  }
  Chosen chosen{displayText(className), Species::of(profile, className)};
  if (!chosen.species.rules.routes) refuse(chosen.who + " never uses the node graph");
  return chosen;
}

/// "monster" takes a class, or one of the map's monsters, which then is the start too.
Chosen readChosen(const Asked& asked) {
  const std::optional<Monster> named = ownMonsterIn(asked, "monster");
  const std::optional<Monster> own = named ? named : ownMonsterIn(asked, "from");
  const bool classGiven = !named && asked.values().has("monster") && !isSameName(asked.text("monster"), kByHull) &&
                          !isSameName(asked.text("monster"), kAsClicked);
  Chosen chosen = classGiven ? readClass(asked)
                  : own      ? Chosen{own->describe(), own->species}
                             : Chosen{fmt::format("The {} hull", nameOf(asked.hull())),
                                 Species::of(asked.hull(), asked.flag("doors")),
                                 {},
                                 true};
  chosen.own = own;
  chosen.species.obeysClips |= asked.flag("monster-clip");
  if (!asked.values().has("from") && !own) refuse("a start is needed: a node, a point or one of the map's monsters");
  return chosen;
}

JourneyRequest readTraveller(const Asked& asked, const Chosen& chosen) {
  const CollisionWorld& world = asked.graphs().site()->world;
  JourneyRequest request{.species = chosen.species,
                         .self = chosen.own ? chosen.own->entity : EntityId{},
                         .othersBlock = asked.flag("others")};
  const Vec3 start = asked.values().has("from") ? asked.end("from").point : chosen.own->origin;
  if (chosen.byHull && !request.species.isOnFoot() && world.contentsAt(start) == Contents::Water)
    request.species.rules.nodes = NodeKind::Water;
  request.start = dropToFloor(world, request.species, start);
  return request;
}

void showWhatWasUsed(const Chosen& chosen, Answer& answer) {
  if (chosen.byHull) return;
  const TableId table = chosen.species.table();
  answer.used = {{"hull", std::string(nameOf(table.hull))}, {"doors", table.doors ? "yes" : "no"}};
  if (chosen.own && chosen.own->species.obeysClips && chosen.species.obeysClips) answer.used["monster-clip"] = "yes";
  if (chosen.own && chosen.who != chosen.own->describe())
    answer.notes.push_back(
        fmt::format("It only starts where {} stands, since a class is chosen.", chosen.own->describe()));
  answer.keepsStart = true;
}

/// Why the nearest misses are no links, only a rebuild can tell.
const MapGraphs& graphsToExplain(const NodeGraphSystem& system, const MapGraphs& used, RouteOutcome outcome,
                                 const Progress& progress) {
  return outcome == RouteOutcome::NoRoute ? *system.graphs(progress) : used;
}

Answer answerByTable(const NodeGraphSystem& system, const Asked& asked, const Chosen& chosen,
                     const Progress& progress) {
  const MapGraphs& graphs = asked.graphs();
  const auto nodeAt = [&](std::string_view id) {
    const AskedPlace end = asked.end(id);
    return end.node ? end.node
                    : nearestNode(*graphs.graph(asked.source()), nullptr, chosen.species.rules.nodes, end.point);
  };
  const TableLookup lookup = lookUpRoute(graphs, asked.source(), chosen.species.table(), nodeAt("from"), nodeAt("to"));
  return answerTableRoute(graphsToExplain(system, graphs, lookup.outcome, progress), chosen.who, lookup);
}

Answer tellJourney(const NodeGraphSystem& system, const Habitat& habitat, const std::string& who,
                   JourneyRequest request, const Progress& progress) {
  const Journey journey = travel(habitat, std::move(request), progress);
  const RouteOutcome outcome = outcomeOf(habitat, journey.request.species, journey.last());
  const MapGraphs& graphs = graphsToExplain(system, habitat.graphs(), outcome, progress);
  return &graphs == &habitat.graphs() ? answerJourney(habitat, who, journey)
                                      : answerJourney({graphs, habitat.source()}, who, journey);
}

Answer answerRoute(const NodeGraphSystem& system, const Asked& asked, const Progress& progress) {
  const AskedPlace goal = asked.end("to");
  const Chosen chosen = readChosen(asked);
  Answer answer;
  if (asked.graphs().site() == nullptr || (chosen.byHull && goal.node && asked.end("from").node)) {
    answer = answerByTable(system, asked, chosen, progress);
  } else {
    const Habitat habitat(asked.graphs(), asked.source());
    JourneyRequest request = readTraveller(asked, chosen);
    Order order{goal.point, asked.values().choice<Pace>("pace").value_or(Pace::Run)};
    if (goal.entity && isScript(habitat.entity(goal.entity))) {
      const Order own = scriptOrder(habitat, request.species, goal.entity);
      if (own.kind == OrderKind::Script) order = own;
    }
    request.orders = {order};
    answer = tellJourney(system, habitat, chosen.who, std::move(request), progress);
    if (order.kind == OrderKind::Script) answer.notes.emplace_back("It goes as the script tells it to.");
  }
  showWhatWasUsed(chosen, answer);
  return answer;
}

Answer answerReachQuestion(const NodeGraphSystem& /*system*/, const Asked& asked, const Progress& progress) {
  Chosen chosen = readChosen(asked);
  const Habitat habitat(asked.graphs(), asked.source());
  Answer answer = answerReach(habitat, chosen.who, readTraveller(asked, chosen), asked.values().arguments(), progress);
  showWhatWasUsed(chosen, answer);
  answer.keepsStart = false;
  answer.framing = AnswerFraming::Everything;
  return answer;
}

void offerOtherChains(const Habitat& habitat, const Monster& monster, std::span<const Order> played, Answer& answer) {
  Table table{"Its other scripts, which these do not set off (click to play)"};
  for (const EntityId start : chainStartsOf(habitat, monster)) {
    if (std::ranges::count(played, start, &Order::entity) > 0) continue;
    table.rows.push_back({.cells = {habitat.entity(start).describe()},
                          .followUp = FollowUp{{}, "play", {{"from", fmt::format("ent:{}", start.value)}}}});
  }
  if (!table.rows.empty()) answer.tables.insert(answer.tables.begin(), std::move(table));
}

Answer answerPlay(const NodeGraphSystem& system, const Asked& asked, const Progress& progress) {
  const Habitat habitat(asked.graphs(), asked.source());
  const std::optional<Employment> job = employmentOf(habitat.site(), habitat.monsters(), asked.end("from").entity);
  if (!job) {
    refuse(
        fmt::format("\"{}\" is neither a monster with a script or a path, nor a script or a corner that has a monster",
                    displayText(asked.text("from"))));
  }
  const Monster& monster = habitat.monsters()[job->monster];
  const std::vector<Order> orders = ordersOf(habitat, *job, progress);
  JourneyRequest request = requestFor(monster, orders);
  request.othersBlock = asked.flag("others");
  Answer answer = tellJourney(system, habitat, monster.describe(), std::move(request), progress);
  offerOtherChains(habitat, monster, orders, answer);
  answer.framing = AnswerFraming::Drawing;
  return answer;
}

Answer answerSoakQuestion(const NodeGraphSystem& /*system*/, const Asked& asked, const Progress& progress) {
  const Habitat habitat(asked.graphs(), asked.source());
  std::vector<Monster> monsters;
  if (const std::optional<Monster> own = ownMonsterIn(asked, "monster")) {
    monsters = {*own};
  } else if (asked.values().has("monster") && !isSameName(asked.text("monster"), kOwnMonsters)) {
    const Chosen chosen = readClass(asked);
    monsters = {{.className = chosen.who, .species = chosen.species}};
  } else {
    std::ranges::copy_if(habitat.monsters(), std::back_inserter(monsters), &Monster::roams);
  }
  const SoakOptions usual;
  return answerSoak(
      habitat, monsters,
      {static_cast<std::size_t>(asked.values().number("journeys").value_or(usual.journeys)),
       static_cast<std::uint32_t>(asked.values().number("seed").value_or(usual.seed)), asked.flag("others")},
      progress);
}

/// The map's own classes come first.
Parameter monsterParameter(const Site* site, std::string_view none) {
  Parameter parameter{"monster", "Monster", ParameterKind::OpenChoice, {std::string(none)}};
  if (site == nullptr) return parameter;
  for (const MonsterCount& each : countMonsters(*site)) parameter.choices.push_back(each.className);
  for (const auto& [name, rules] : site->profile.monsters) {
    if (rules.routes && rules.makes.empty() && name.find('*') == std::string::npos &&
        std::ranges::count(parameter.choices, name) == 0) {
      parameter.choices.push_back(name);
    }
  }
  return parameter;
}

}  // namespace

std::vector<Question> journeyQuestions(const NodeGraphSystem& system) {
  using enum ParameterKind;
  using Answerer = Answer (*)(const NodeGraphSystem&, const Asked&, const Progress&);
  const Site* site = system.files().site.get();
  const auto question = [&](Form form, Answerer answer) {
    const bool needsMap = answer != answerRoute;
    form.offered = site != nullptr || !needsMap;
    return Question{routingForm(std::move(form)),
                    [&system, answer, needsMap](const Values& values, const Progress& progress) {
                      if (needsMap) system.files().requireMap();
                      return answer(system, {graphsFor(system, values, progress), values}, progress);
                    }};
  };
  const Parameter from{"from", "From", Place};
  const Parameter monster = monsterParameter(site, kAsClicked);
  const Parameter hull{"hull", "Hull", Choice, {"human", "small", "large", "fly"}};
  const Parameter doors = switchParameter("doors", "Opens doors");
  const Parameter clip = switchParameter("monster-clip", "Monster clips stop it");
  const Parameter others = switchParameter("others", "Other monsters block");
  const SoakOptions usual;
  return {
      question(
          {"route",
           "Route: will it get there?",
           "Click a monster, and then where it should go. Or choose a class, and click its start and its goal.",
           {from, {"to", "To", Place}, monster, hull, {"pace", "Pace", Choice, {"run", "walk"}}, doors, clip, others}},
          answerRoute),
      question({"reach",
                "Where can it go?",
                "Click a monster. Or choose a class, and click its start.",
                {from, monster, hull, doors, clip, others}},
               answerReachQuestion),
      question({"play",
                "Play a script, a patrol or the Gonarch's path",
                "Click a script, a path corner, or the monster that it is for. The Outliner lists the map's scripts: "
                "choose one there, and play it from the Inspector.",
                {{"from", "Script or monster", Entity}, others}},
               answerPlay),
      question({"soak",
                "Soak test: where do monsters fail?",
                {},
                {monsterParameter(site, kOwnMonsters),
                 numberParameter("journeys", "Journeys", 1, 100'000, static_cast<double>(usual.journeys)),
                 numberParameter("seed", "Seed", 0, 1e9, usual.seed), others}},
               answerSoakQuestion)};
}

}  // namespace nodescope
