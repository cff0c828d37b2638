#include "core/systems/nodegraph/system/questions.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/agents/monsters.h"
#include "core/base/io/text.h"
#include "core/model/routing_form.h"
#include "core/systems/nodegraph/explain/journey_story.h"
#include "core/systems/nodegraph/explain/level_views.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/explain/table_views.h"
#include "core/systems/nodegraph/system/reports.h"

namespace nodescope {
namespace {

constexpr std::string_view kNoMonster = "by hull";

/// Reads a question's nodes and places in one graph, and throws an InputError for a wrong one.
class Asked {
 public:
  Asked(const MapGraphs& graphs, const Values& values) : graphs_(graphs), values_(values), source_(graphs.inGame()) {}

  const MapGraphs& graphs() const { return graphs_; }
  GraphSource source() const { return source_; }
  std::string text(std::string_view id) const { return values_.text(id); }
  bool doors() const { return values_.flag("doors").value_or(false); }

  Location place(std::string_view id) const { return locateIn(graphs_, source_, text(id)).value(); }

  Hull hull() const {
    const auto* found = std::ranges::find(kHulls, text("hull"), [](Hull each) { return nameOf(each); });
    return found == kHulls.end() ? Hull::Human : *found;
  }
  TableView table() const {
    if (graphs_.graph(source_) == nullptr) refuse("the build stops, so there are no routing tables");
    return {graphs_, source_, {hull(), doors()}};
  }
  NodeNumber node(std::string_view id) const {
    const NodeNumber number = graphs_.numberIn(source_, place(id).item);
    if (!number) refuse(fmt::format("\"{}\" is not a node of the {} graph", displayText(text(id)), nameOf(source_)));
    return number;
  }
  JourneyEnd end(std::string_view id) const {
    const Location location = place(id);
    const NodeNumber number = graphs_.numberIn(source_, location.item);
    return {number ? graphs_.graph(source_)->node(number).origin : location.bounds.centre(), number};
  }

 private:
  const MapGraphs& graphs_;
  const Values& values_;
  GraphSource source_;
};

/// --monster takes a class, or one of the map's monsters, which then is the start too.
std::optional<Monster> findChosenMonster(const Asked& asked) {
  if (asked.graphs().site() == nullptr) return std::nullopt;
  const std::vector<Monster> monsters = findMonsters(*asked.graphs().site());
  for (const char* id : {"monster", "from"}) {
    const Result<Location> location = locateIn(asked.graphs(), asked.source(), asked.text(id));
    for (const Monster& monster : monsters) {
      if (location && location->item == entityItem(monster.entity)) return monster;
    }
  }
  return std::nullopt;
}

void readMonsterClass(const Asked& asked, JourneyRequest& request) {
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
  request.who = displayText(className);
  request.rules = rulesOf(profile, className);
  if (!request.rules.routes) refuse(request.who + " never uses the node graph");
}

JourneyRequest readJourney(const Asked& asked) {
  JourneyRequest request{asked.source()};
  const std::optional<Monster> monster = findChosenMonster(asked);
  const bool classGiven = !asked.text("monster").empty() && !isSameName(asked.text("monster"), kNoMonster) &&
                          !(monster && locateIn(asked.graphs(), asked.source(), asked.text("monster")));
  request.goal = asked.end("to");
  if (asked.text("from").empty() && !monster) refuse("a start is needed: a node, a point or one of the map's monsters");
  request.start = asked.text("from").empty() ? JourneyEnd{monster->origin} : asked.end("from");
  request.byClass = classGiven || monster;
  if (classGiven) {
    readMonsterClass(asked, request);
  } else if (monster) {
    request.who = monster->describe();
    request.rules = monster->rules;
  } else {
    request.who = fmt::format("The {} hull", nameOf(asked.hull()));
    request.rules = {true, asked.hull(), asked.doors()};
    request.tableOnly = request.start.node && request.goal.node;
  }
  const Site* site = asked.graphs().site();
  if (request.rules.hull == Hull::Fly && !classGiven && !monster) {
    const bool wet = site != nullptr && site->world.contentsAt(request.start.point) == Contents::Water;
    request.rules.nodes = wet ? NodeKind::Water : NodeKind::Air;
  }
  if (site != nullptr && request.rules.nodes == NodeKind::Land && !request.start.node) {
    request.start.point = dropToFloor(site->world, request.rules.body(), request.start.point);
  }
  return request;
}

Answer answerPair(const Asked& asked) {
  const auto nodeIndex = [&](const char* id) {
    const Item item = asked.place(id).item;
    const NodeIndex index = asked.graphs().indexOf(item);
    if (!index) {
      refuse(fmt::format(
          "\"{}\" is {}", displayText(asked.text(id)),
          isNode(item) ? "a node of the stored graph that the map no longer has" : "not a node that the game keeps"));
    }
    return index;
  };
  const NodeIndex from = nodeIndex("from");
  const NodeIndex to = nodeIndex("to");
  if (from == to) refuse("two different nodes are needed");
  Answer answer = answerWhy(asked.graphs(), asked.source(), from, to);
  answer.facts = factsOfPair(asked.graphs(), from, to);
  if (asked.graphs().stored() != nullptr)
    answer.notes.push_back(fmt::format("Node numbers are the {} graph's.", nameOf(asked.source())));
  return answer;
}

Answer answerCoverQuestion(const Asked& asked) {
  const TableView view = asked.table();
  const JourneyEnd start = asked.end("from");
  const NodeNumber node =
      start.node ? start.node
                 : nearestVisibleNode(view.graph(), asked.graphs().site(), NodeKind::Land, raised(start.point, 1));
  if (!node) return {"No land node is in sight of the start, so no cover can be found.", Tone::Bad};
  return answerCover(view, node, asked.end("threat").point);
}

/// Only a rebuild knows which entity a stored node came from.
bool namesNodeByEntity(const MapGraphs& graphs, const std::string& text) {
  if (lowerCase(text).starts_with("nrp:")) return true;
  const Result<Location> place = locateIn(graphs, graphs.inGame(), text);
  if (!place) return lowerCase(text).starts_with("ent:");
  return place->item.kind == ItemKind::Entity && isNodeEntity(graphs.site()->level->entities[place->item.index]);
}

/// The stored graph alone, where that will do.
const MapGraphs& graphsFor(const NodeGraphSystem& system, const Values& values, const Progress& progress) {
  const MapGraphs& graphs = *system.routingGraphs(progress);
  for (const char* id : {"from", "to", "threat", "at"}) {
    if (graphs.recording() == nullptr && namesNodeByEntity(graphs, values.text(id))) return *system.graphs(progress);
  }
  return graphs;
}

Answer answerRoute(const NodeGraphSystem& system, const Values& values, const Progress& progress) {
  const MapGraphs* graphs = &graphsFor(system, values, progress);
  const Journey journey = planJourney(*graphs, readJourney({*graphs, values}));
  // Why the nearest misses are no links, only a rebuild can tell.
  if (journey.outcome == JourneyOutcome::NoRoute) graphs = system.graphs(progress).get();
  Answer answer = answerJourney(*graphs, journey);
  answer.facts = factsOfJourney(*graphs, journey);
  if (journey.request.byClass) {
    const TableId table = journey.request.table();
    answer.used = {{"hull", std::string(nameOf(table.hull))}, {"doors", table.doors ? "yes" : "no"}};
  }
  return answer;
}

Answer answerComparison(const NodeGraphSystem& system, const Progress& progress) {
  const NodeGraphFiles& files = system.files();
  files.requireMap();
  const StoredGraph& stored = files.requireStored();
  const MapGraphs& graphs = *system.graphs(progress);
  if (graphs.comparison() != nullptr) return reportComparison(graphs, progress);
  return reportComparison({files.mapFile, files.site, stored, *graphs.recording()}, progress);
}

Parameter monsterParameter(const Site* site) {
  std::set<std::string> classes;
  if (site != nullptr) {
    for (const auto& [name, rules] : site->profile.monsters) {
      if (rules.routes && name.find('*') == std::string::npos) classes.insert(name);
    }
    for (const Monster& monster : findMonsters(*site)) classes.insert(displayText(monster.className));
  }
  Parameter parameter{"monster", "Monster", ParameterKind::OpenChoice, {std::string(kNoMonster)}};
  parameter.choices.insert(parameter.choices.end(), classes.begin(), classes.end());
  return parameter;
}

}  // namespace

std::vector<Question> graphQuestions(const NodeGraphSystem& system) {
  using enum ParameterKind;
  using Answerer = Answer (*)(const Asked&, const Progress&);
  enum class Needs : std::uint8_t { Graph, Map, Rebuild };
  const auto question = [&system](Form form, Needs needs, Answerer answer) {
    form.offered = form.offered && (needs == Needs::Graph || system.files().site);
    return Question{
        std::move(form), [&system, needs, answer](const Values& values, const Progress& progress) {
          if (needs != Needs::Graph) system.files().requireMap();
          return answer(
              {needs == Needs::Rebuild ? *system.graphs(progress) : graphsFor(system, values, progress), values},
              progress);
        }};
  };
  const Parameter hull{"hull", "Hull", Choice, {"human", "small", "large", "fly"}};
  const Parameter walker{"hull", "Hull", Choice, {"human", "small", "large"}};
  const Parameter doors{"doors", "Opens doors", Switch};
  const Parameter from{"from", "From", Node};
  const Parameter to{"to", "To", Node};
  return {
      {routingForm(
           {"route",
            "Route: will it get there?",
            "Click a node, a monster or the floor, and then the goal.",
            {{"from", "From", Place}, {"to", "To", Place}, monsterParameter(system.files().site.get()), hull, doors}}),
       std::bind_front(answerRoute, std::cref(system))},
      question({"why", "Why is there no link?", "Click any two nodes, linked or not.", {from, to}}, Needs::Rebuild,
               [](const Asked& asked, const Progress&) { return answerPair(asked); }),
      question(routingForm({"islands", "Islands", "Choose a hull.", {hull, doors}}), Needs::Graph,
               [](const Asked& asked, const Progress&) { return answerIslands(asked.table()); }),
      question(routingForm({"search",
                            "Search, step by step",
                            "Click two nodes to watch the game's search between them.",
                            {from, to, hull, doors}}),
               Needs::Graph,
               [](const Asked& asked, const Progress&) {
                 return answerSearch(asked.table(), asked.node("from"), asked.node("to"));
               }),
      question(routingForm({"row",
                            "A node's table row",
                            "Click a node to read its row of the routing table.",
                            {{"from", "Node", Node}, hull, doors}}),
               Needs::Graph,
               [](const Asked& asked, const Progress&) { return answerRow(asked.table(), asked.node("from")); }),
      question({"cover",
                "Cover from a threat",
                "Click where the soldier stands, and then where the threat stands.",
                {{"from", "Soldier", Place}, {"threat", "Threat", Place}, walker, doors}},
               Needs::Map, [](const Asked& asked, const Progress&) { return answerCoverQuestion(asked); }),
      question({"blind-floor", "Floor with no node in sight", "Choose a hull.", {walker}}, Needs::Map,
               [](const Asked& asked, const Progress& progress) {
                 return answerBlindFloor(*asked.graphs().site(), asked.table().graph(), asked.hull(), progress);
               }),
      question({"clip-hull",
                "Clip hull",
                "Click the floor to see what really blocks a hull there.",
                {{"at", "Round", Place}, hull}},
               Needs::Map,
               [](const Asked& asked, const Progress&) {
                 return answerClipHull(*asked.graphs().site(), asked.hull(), asked.end("at").point);
               }),
      question(
          {"fragile", "Fragile links"}, Needs::Rebuild,
          [](const Asked& asked, const Progress& progress) { return answerFragileLinks(asked.graphs(), progress); }),
      question(commandForm("build"), Needs::Rebuild,
               [](const Asked& asked, const Progress&) { return reportBuild(asked.graphs()); }),
      {commandForm("compare"),
       [&system](const Values&, const Progress& progress) { return answerComparison(system, progress); }},
      {commandForm("info"),
       [&system](const Values&, const Progress&) { return reportFiles(system.files(), system.edits()); }}};
}

}  // namespace nodescope
