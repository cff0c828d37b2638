#include "core/systems/nodegraph/system/questions.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/agents/monsters.h"
#include "core/base/io/text.h"
#include "core/systems/nodegraph/explain/journey_story.h"
#include "core/systems/nodegraph/explain/level_views.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/explain/table_views.h"

namespace nodescope {
namespace {

constexpr std::string_view kNoMonster = "by hull";

/// Reads a question's arguments, and throws an InputError for a wrong one.
class Form {
 public:
  Form(const MapGraphs& graphs, const Arguments& arguments, GraphSource fallback)
      : graphs_(graphs), arguments_(arguments) {
    const std::string_view wanted = text("graph");
    source_ = wanted.empty()                          ? fallback
              : wanted == nameOf(GraphSource::Stored) ? GraphSource::Stored
                                                      : GraphSource::Rebuilt;
    if (source_ == GraphSource::Stored && graphs.stored() == nullptr) refuse("there is no stored graph");
    if (source_ == GraphSource::Rebuilt && graphs.recording() == nullptr) refuse("a rebuilt graph needs the map");
  }

  const MapGraphs& graphs() const { return graphs_; }
  GraphSource source() const { return source_; }
  std::string_view text(std::string_view id) const {
    const auto found = arguments_.find(id);
    return found == arguments_.end() ? std::string_view{} : found->second;
  }
  Location place(std::string_view id) const { return locateIn(graphs_, source_, text(id)).value(); }

  Hull hull() const {
    if (text("hull").empty()) return Hull::Human;
    const auto* found = std::ranges::find(kHulls, text("hull"), [](Hull each) { return nameOf(each); });
    if (found == kHulls.end()) refuse("the hull must be small, human, large or fly");
    return *found;
  }
  TableView table() const {
    if (graphs_.graph(source_) == nullptr) refuse("the build stops, so there are no routing tables");
    return {graphs_, source_, {hull(), text("doors") == "yes"}};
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
  const Arguments& arguments_;
  GraphSource source_;
};

/// --monster takes a class, or one of the map's monsters, which then is the start too.
std::optional<Monster> findChosenMonster(const Form& form) {
  if (form.graphs().site() == nullptr) return std::nullopt;
  const std::vector<Monster> monsters = findMonsters(*form.graphs().site());
  for (const char* id : {"monster", "from"}) {
    const Result<Location> location = locateIn(form.graphs(), form.source(), form.text(id));
    for (const Monster& monster : monsters) {
      if (location && location->item == entityItem(monster.entity)) return monster;
    }
  }
  return std::nullopt;
}

void readMonsterClass(const Form& form, JourneyRequest& request) {
  const Site* site = form.graphs().site();
  const GameProfile profile = site != nullptr
                                  ? site->profile
                                  : loadGameProfile(writerOf(form.graphs().stored()->graph.version).profile).value();
  std::string className(form.text("monster"));
  if (!className.starts_with("monster_") && profile.monsterClass(className) == nullptr) className.insert(0, "monster_");
  const bool inMap = site != nullptr && std::ranges::count(findMonsters(*site), className, &Monster::className) > 0;
  if (profile.monsterClass(className) == nullptr && !inMap) {
    refuse(fmt::format("\"{}\" is neither a monster of this map nor a class of the {} profile",
                       displayText(form.text("monster")), profile.title));
  }
  request.who = displayText(className);
  request.rules = rulesOf(profile, className);
  if (!request.rules.routes) refuse(request.who + " never uses the node graph");
}

JourneyRequest readJourney(const Form& form) {
  JourneyRequest request{form.source()};
  const std::optional<Monster> monster = findChosenMonster(form);
  const bool classGiven = !form.text("monster").empty() && form.text("monster") != kNoMonster &&
                          !(monster && locateIn(form.graphs(), form.source(), form.text("monster")));
  request.goal = form.end("to");
  if (form.text("from").empty() && !monster) refuse("a start is needed: a node, a point or one of the map's monsters");
  request.start = form.text("from").empty() ? JourneyEnd{monster->origin} : form.end("from");
  if (classGiven) {
    readMonsterClass(form, request);
  } else if (monster) {
    request.who = monster->describe();
    request.rules = monster->rules;
  } else {
    request.who = fmt::format("The {} hull", nameOf(form.hull()));
    request.rules = {true, form.hull(), form.text("doors") == "yes"};
    request.tableOnly = request.start.node && request.goal.node;
  }
  const Site* site = form.graphs().site();
  if (request.rules.hull == Hull::Fly && !classGiven && !monster) {
    const bool wet = site != nullptr && site->world.contentsAt(request.start.point) == Contents::Water;
    request.rules.nodes = wet ? NodeKind::Water : NodeKind::Air;
  }
  if (site != nullptr && request.rules.nodes == NodeKind::Land && !request.start.node) {
    request.start.point = dropToFloor(site->world, request.rules.body(), request.start.point);
  }
  return request;
}

WhyRequest readWhy(const Form& form) {
  if (form.graphs().recording() == nullptr) refuse("the reasons come from a rebuild, and that needs the map");
  const auto nodeIndex = [&](const char* id) {
    const Item item = form.place(id).item;
    const NodeIndex index = form.graphs().indexOf(item);
    if (!index) {
      refuse(fmt::format(
          "\"{}\" is {}", displayText(form.text(id)),
          isNode(item) ? "a node of the stored graph that the map no longer has" : "not a node that the game keeps"));
    }
    return index;
  };
  const WhyRequest request{form.source(), nodeIndex("from"), nodeIndex("to")};
  if (request.from == request.to) refuse("two different nodes are needed");
  return request;
}

Answer answerCoverForm(const Form& form) {
  const TableView view = form.table();
  const JourneyEnd start = form.end("from");
  const NodeNumber node =
      start.node ? start.node
                 : nearestVisibleNode(view.graph(), form.graphs().site(), NodeKind::Land, raised(start.point, 1));
  if (!node) return {"No land node is in sight of the start, so no cover can be found.", Tone::Bad};
  return answerCover(view, node, form.end("threat").point);
}

Answer answerForm(std::string_view id, const Form& form) {
  const MapGraphs& graphs = form.graphs();
  if (id == "why") {
    const WhyRequest request = readWhy(form);
    return answerWhy(graphs, request.numbers, request.from, request.to);
  }
  if (id == "route") return answerJourney(graphs, planJourney(graphs, readJourney(form)));
  if (id == "search") return answerSearch(form.table(), form.node("from"), form.node("to"));
  if (id == "row") return answerRow(form.table(), form.node("from"));
  if (id == "islands") return answerIslands(form.table());
  if (id == "cover") return answerCoverForm(form);
  if (id == "blind-floor") return answerBlindFloor(*graphs.site(), form.table().graph(), form.hull());
  if (id == "clip-hull") return answerClipHull(*graphs.site(), form.hull(), form.end("at").point);
  return answerFragileLinks(graphs);
}

Parameter monsterParameter(const MapGraphs& graphs) {
  std::set<std::string> classes;
  if (const Site* site = graphs.site()) {
    for (const auto& [name, rules] : site->profile.monsters) {
      if (rules.routes && name.find('*') == std::string::npos) classes.insert(name);
    }
    for (const Monster& monster : findMonsters(*site)) classes.insert(displayText(monster.className));
  }
  Parameter parameter{"monster", "Monster", ParameterKind::Choice, {std::string(kNoMonster)}};
  parameter.choices.insert(parameter.choices.end(), classes.begin(), classes.end());
  return parameter;
}

}  // namespace

std::vector<Question> graphQuestions(const MapGraphs& graphs) {
  using enum ParameterKind;
  const Parameter hull{"hull", "Hull", Choice, {"human", "small", "large", "fly"}};
  const Parameter walker{"hull", "Hull", Choice, {"human", "small", "large"}};
  const Parameter doors{"doors", "Opens doors", Switch};
  const Parameter from{"from", "From", Node};
  const Parameter to{"to", "To", Node};
  std::vector<Question> questions{
      {"route",
       "Route: will it get there?",
       "Click a node, a monster or the floor, and then the goal.",
       {{"from", "From", Place}, {"to", "To", Place}, monsterParameter(graphs), hull, doors}},
      {"islands", "Islands", "Choose a hull.", {hull, doors}},
      {"search",
       "Search, step by step",
       "Click two nodes to watch the game's search between them.",
       {from, to, hull, doors}},
      {"row",
       "A node's table row",
       "Click a node to read its row of the routing table.",
       {{"from", "Node", Node}, hull, doors}}};
  if (graphs.site() != nullptr) {
    questions.push_back({"cover",
                         "Cover from a threat",
                         "Click where the soldier stands, and then where the threat stands.",
                         {{"from", "Soldier", Place}, {"threat", "Threat", Place}, walker, doors}});
    questions.push_back({"blind-floor", "Floor with no node in sight", "Choose a hull.", {walker}});
  }
  if (graphs.comparison() != nullptr) {
    for (Question& question : questions)
      question.parameters.push_back({"graph", "Graph", Choice, {"stored", "rebuilt"}});
  }
  if (graphs.recording() != nullptr) {
    questions.insert(questions.begin() + 1,
                     {"why", "Why is there no link?", "Click any two nodes, linked or not.", {from, to}});
    questions.push_back({"clip-hull",
                         "Clip hull",
                         "Click the floor to see what really blocks a hull there.",
                         {{"at", "Round", Place}, hull}});
    questions.push_back({"fragile", "Fragile links", {}, {}});
  }
  return questions;
}

Result<Answer> answerGraphQuestion(const MapGraphs& graphs, std::string_view question, const Arguments& arguments) {
  return catchErrors([&] {
    if (std::ranges::count(graphQuestions(graphs), question, &Question::id) == 0) {
      refuse(fmt::format("\"{}\" cannot be asked of this file", question));
    }
    return answerForm(question, Form(graphs, arguments, question == "why" ? GraphSource::Rebuilt : graphs.inGame()));
  });
}

Result<JourneyRequest> readJourneyRequest(const MapGraphs& graphs, const Arguments& arguments) {
  return catchErrors([&] { return readJourney(Form(graphs, arguments, graphs.inGame())); });
}

Result<WhyRequest> readWhyRequest(const MapGraphs& graphs, const Arguments& arguments) {
  return catchErrors([&] { return readWhy(Form(graphs, arguments, GraphSource::Rebuilt)); });
}

}  // namespace nodescope
