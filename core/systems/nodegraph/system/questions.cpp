#include "core/systems/nodegraph/system/questions.h"

#include <fmt/format.h>

#include "core/agents/routes/nearest_node.h"
#include "core/base/io/text.h"
#include "core/model/routing_form.h"
#include "core/systems/nodegraph/explain/level_views.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/explain/table_views.h"
#include "core/systems/nodegraph/system/asked.h"
#include "core/systems/nodegraph/system/journey_questions.h"
#include "core/systems/nodegraph/system/reports.h"

namespace nodescope {
namespace {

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
  const AskedPlace start = asked.end("from");
  const NodeNumber node =
      start.node ? start.node
                 : nearestNode(view.graph(), &asked.graphs().site()->world, NodeKind::Land, raised(start.point, 1));
  if (!node) return {"No land node is in sight of the start, so no cover can be found.", Tone::Bad};
  return answerCover(view, node, asked.end("threat").point);
}

Answer answerComparison(const NodeGraphSystem& system, const Progress& progress) {
  const NodeGraphFiles& files = system.files();
  files.requireMap();
  const StoredGraph& stored = files.requireStored();
  const MapGraphs& graphs = *system.graphs(progress);
  if (graphs.comparison() != nullptr) return reportComparison(graphs, progress);
  return reportComparison({files.mapFile, files.site, stored, *graphs.recording()}, progress);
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
  std::vector<Question> questions = journeyQuestions(system);
  questions.insert(
      questions.end(),
      {question({"why", "Why is there no link?", "Click any two nodes, linked or not.", {from, to}}, Needs::Rebuild,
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
        [&system](const Values&, const Progress&) { return reportFiles(system.files(), system.edits()); }}});
  return questions;
}

}  // namespace nodescope
