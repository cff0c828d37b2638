#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/answer_output.h"
#include "app/cli/system_options.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

void list(const std::vector<Question>& questions, const char* heading, const char* key, Invocation& call) {
  call.json()[key] = Json::array();
  if (!questions.empty()) call.say(heading);
  for (const Question& question : questions) {
    call.say(fmt::format("  {}: {}", question.id, question.title));
    Json parameters = Json::array();
    for (const Parameter& parameter : question.parameters) {
      call.say(fmt::format("      {}=  {}{}", parameter.id, parameter.title,
                           parameter.choices.empty() ? "" : ": " + listed(parameter.choices)));
      parameters.push_back({{"id", parameter.id}, {"title", parameter.title}, {"choices", parameter.choices}});
    }
    call.json()[key].push_back({{"id", question.id}, {"title", question.title}, {"parameters", parameters}});
  }
}

ExitStatus runAsk(Invocation& call) {
  const MapFiles files = call.load(call.value("MAP"));
  const OpenedSystem opened = openChosen(chosenSystem(call, files), files, GraphSource::Stored, call);
  const std::vector<std::string> words = call.values("QUESTION");
  if (words.empty()) {
    list(opened.system->questions(), "Questions", "questions", call);
    list(opened.system->tools(), "Tools, for --change", "tools", call);
    return ExitStatus::Fine;
  }
  Arguments arguments = argumentsFrom(call, {"graph"});
  requireQuestion(*opened.system, words[0], std::span(words).subspan(1));
  addArguments(std::span(words).subspan(1), "ask", arguments);
  return statusOf(askAndPrint(opened, words[0], arguments, call));
}

}  // namespace

Command askCommand() {
  return {"ask",
          "Answer any of the window's questions, or list them",
          "ask maps/c1a0.bsp cover from=12 threat=20",
          {{"MAP", "A map, a graph or a mesh", CommandOption::Kind::Required},
           {"QUESTION", "A question, and then its NAME=VALUE arguments", CommandOption::Kind::Several},
           graphOption("the stored one")},
          runAsk,
          Command::Systems::Any};
}

}  // namespace nodescope
