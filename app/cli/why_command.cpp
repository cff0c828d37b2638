#include <nlohmann/json.hpp>

#include "app/cli/answer_output.h"
#include "app/cli/system_options.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "core/systems/nodegraph/system/questions.h"

namespace nodescope {
namespace {

Json storyToJson(const LinkStory& story) {
  const bool tested = story.candidate != nullptr && story.candidate->fate != Fate::Untested;
  Json json{{"linked", story.verdict == LinkVerdict::Linked},
            {"verdict", codeOf(story.verdict)},
            {"reason", story.reason},
            {"bits", tested ? story.candidate->bits : 0},
            {"hulls", Json::object()}};
  for (const WalkStory& test : story.tests) {
    Json& hull = json["hulls"][std::string(nameOf(test.hull))];
    hull = {{"passes", test.passed()}, {"steps", test.footsteps.size()}};
    if (!test.passed()) hull["cause"] = nameOf(test.cause);
    if (!test.passed() && !test.footsteps.empty()) hull["position"] = pointToJson(test.footsteps.back().origin);
  }
  return json;
}

ExitStatus runWhy(Invocation& call) {
  MapFiles files = call.load(call.value("MAP"));
  if (const SystemType* type = chosenSystem(call, files)) {
    const OpenedSystem opened = openChosen(type, files, GraphSource::Rebuilt, call);
    call.json()["graph"] = nameOf(opened.shown);
    askAndPrint(opened, "why", {{"from", call.value("A")}, {"to", call.value("B")}}, call);
    return ExitStatus::Fine;
  }
  requireMap(files);
  const auto graphs = rebuildGraphs(std::move(files), call);
  const auto [numbers, from, to] = orUsage(
      readWhyRequest(*graphs, {{"from", call.value("A")}, {"to", call.value("B")}, {"graph", call.value("--graph")}}));
  call.json()["graph"] = nameOf(numbers);
  call.json().update(storyToJson(explainLink(*graphs, numbers, from, to)));
  call.json()["back"] = storyToJson(explainLink(*graphs, numbers, to, from));
  call.json()["fragile"] =
      !call.json()["hulls"].empty() &&
      fragileHulls(*graphs->site(), graphs->recording()->node(from), graphs->recording()->node(to)) != 0;
  Answer answer = answerWhy(*graphs, numbers, from, to);
  answer.notes.push_back("Node numbers are the " + std::string(nameOf(numbers)) + " graph's.");
  printAnswer(answer, call);
  return ExitStatus::Fine;
}

}  // namespace

Command whyCommand() {
  using Kind = CommandOption::Kind;
  return {"why",
          "Say why two nodes are or are not linked",
          "why maps/c1a0.bsp 12 21",
          {{"MAP", "A .bsp or .map", Kind::Required},
           {"A", "A node: its number in the .nod, nrp:N or ent:N", Kind::Required},
           {"B", "The other node", Kind::Required},
           graphOption("the rebuilt one")},
          runWhy,
          Command::Systems::Any};
}

}  // namespace nodescope
