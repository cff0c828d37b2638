#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/program_folder.h"
#include "core/workspace/editor_setup.h"

namespace nodescope {
namespace {

void printSetup(const EditorSetup& setup, Invocation& call) {
  call.say(fmt::format("{}\n\n{}", setup.title, setup.directions));
  Json steps = Json::array();
  for (const CompileStep& step : setup.steps) {
    steps.push_back({{"purpose", step.purpose}, {"program", setup.program}, {"parameters", step.parameters}});
    call.say(fmt::format("\n{}. {}\n   {:<12}{}\n   Parameters: {}", steps.size(), step.purpose,
                         setup.programField + ":", setup.program, step.parameters));
  }
  call.say(fmt::format("\n{}", fmt::join(setup.remarks, "\n")));
  call.json()["editors"].push_back(
      {{"editor", setup.name}, {"directions", setup.directions}, {"steps", steps}, {"remarks", setup.remarks}});
}

ExitStatus runSetup(Invocation& call) {
  const std::filesystem::path folder = programFolder();
  const std::string game = call.openOptions().game;
  for (const Editor editor : kEditors) {
    const EditorSetup setup = editorSetup(editor, folder, game);
    if (call.has("EDITOR") && call.value("EDITOR") != setup.name) continue;
    if (!call.json().empty()) call.say("\n");
    printSetup(setup, call);
  }
  return ExitStatus::Fine;
}

}  // namespace

Command setupCommand() {
  std::vector<std::string> names;
  names.reserve(kEditors.size());
  for (const Editor editor : kEditors) names.push_back(editorSetup(editor, {}).name);
  return {"setup",
          "Print the compile steps to add to your editor, with this installation's paths",
          "setup hammer",
          {{"EDITOR", "By default all of them", CommandOption::Kind::Optional, names}},
          runSetup};
}

}  // namespace nodescope
