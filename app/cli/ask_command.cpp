#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

void listForms(const std::vector<Form>& questions, const char* heading, const char* key, Invocation& call) {
  call.json()[key] = Json::array();
  if (!questions.empty()) call.say(heading);
  for (const Form& question : questions) {
    call.say(fmt::format("  {}: {}", question.id, question.title));
    Json parameters = Json::array();
    for (const Parameter& parameter : question.parameters) {
      call.say(
          fmt::format("      {}=  {}{}", parameter.id, parameter.title,
                      parameter.choices.empty() ? "" : ": " + fmt::format("{}", fmt::join(parameter.choices, " | "))));
      parameters.push_back({{"id", parameter.id}, {"title", parameter.title}, {"choices", parameter.choices}});
    }
    call.json()[key].push_back({{"id", question.id}, {"title", question.title}, {"parameters", parameters}});
  }
}

ExitStatus runAsk(Invocation& call) {
  const SystemPtr system = openChosen(call.open(call.value("MAP")), call).system;
  const std::vector<std::string> words = call.values("QUESTION");
  if (words.empty()) {
    listForms(offeredForms(system->questions()), "Questions", "questions", call);
    listForms(offeredForms(system->tools()), "Tools, for --change", "tools", call);
    return ExitStatus::Fine;
  }
  return statusOf(askAndPrint(*system, words[0], argumentsOfWords(std::span(words).subspan(1)), call));
}

}  // namespace

Command askCommand() {
  return {"ask",
          "Answer any of the window's questions, or list them",
          "ask maps/c1a0.bsp cover from=12 threat=20",
          {{"MAP", "A map, a graph, a mesh or a project", CommandOption::Kind::Required},
           {"QUESTION", "A question, and then its NAME=VALUE arguments", CommandOption::Kind::Several},
           graphOption()},
          runAsk,
          Command::Systems::Any};
}

}  // namespace nodescope
