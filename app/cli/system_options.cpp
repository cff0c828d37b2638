#include "app/cli/system_options.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/answer_output.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

Parameter graphParameter() {
  return {"graph", "Graph", ParameterKind::Choice, {"rebuilt", "stored"}};
}

Arguments namedValues(std::span<const std::string> words) {
  Arguments arguments;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) refuse(fmt::format("a question is followed by NAME=VALUE, not by \"{}\"", word));
    arguments[lowerCase(word.substr(0, equals))] = word.substr(equals + 1);
  }
  return arguments;
}

/// A word without "=" names a tool, and begins the next change. "nodes:move" is another system's tool.
Changes changesOf(const Invocation& call, SystemId chosen) {
  Changes changes;
  const std::vector<std::string> words = call.values("--change");
  for (auto word = words.begin(); word != words.end();) {
    const auto next = std::find_if(word + 1, words.end(), [](const auto& each) { return each.find('=') == each.npos; });
    const std::size_t colon = word->find(':');
    const std::optional<SystemId> other =
        colon == word->npos ? std::nullopt : systemNamed(lowerCase(word->substr(0, colon)));
    changes.push_back(
        {other.value_or(chosen), {other ? word->substr(colon + 1) : *word, namedValues({word + 1, next})}});
    word = next;
  }
  return changes;
}

Arguments sectorArguments(const Invocation& call) {
  std::vector<std::string> ids;
  for (const Parameter& parameter : typeOf(SystemId::Sectors).settings()) ids.push_back(parameter.id);
  return argumentsFrom(call, ids);
}

}  // namespace

std::vector<CommandOption> systemOptions() {
  std::vector<std::string> names;
  for (const SystemType& type : systemTypes()) names.emplace_back(type.name);
  return {{"--system", "By default the one that the file's game uses", CommandOption::Kind::Optional, names},
          {"--scenario", "A scenario of sounds and scents, which chooses that system"},
          changeOption()};
}

CommandOption changeOption() {
  return {"--change", "First use one of the tools that ask lists: TOOL NAME=VALUE... It can be repeated",
          CommandOption::Kind::Several};
}

CommandOption graphOption() {
  return {"--graph", "Which graph to use; by default the one that the game would", CommandOption::Kind::Optional,
          graphParameter().choices};
}

CommandOption settingOption(SystemId id, std::string_view setting, std::string help) {
  using Kind = CommandOption::Kind;
  const Parameter parameter = *typeOf(id).settingsForm().parameter(setting);
  if (parameter.kind == ParameterKind::Number)
    help += fmt::format(", from {} to {}. By default {}", parameter.least, parameter.most, parameter.initial);
  const Kind kind = parameter.kind == ParameterKind::Switch   ? Kind::Flag
                    : parameter.kind == ParameterKind::Points ? Kind::Repeated
                                                              : Kind::Optional;
  return {"--" + parameter.id, std::move(help), kind, parameter.choices};
}

CommandOption samplingOption() {
  return settingOption(SystemId::NavMesh, "sampling",
                       "For a bot mesh: the game's own lines (GoldSrc's default), or the player's box");
}

std::vector<CommandOption> sectorOptions() {
  std::vector<CommandOption> options;
  for (const Parameter& parameter : typeOf(SystemId::Sectors).settings())
    options.push_back(settingOption(SystemId::Sectors, parameter.id, "For sectors: " + lowerCase(parameter.title)));
  return options;
}

SystemId chosenSystem(const Invocation& call, const Workspace& workspace) {
  return systemNamed(call.value("--system")).value_or(workspace.naturalSystem());
}

std::optional<GraphSource> chosenGraph(const Invocation& call) {
  Arguments arguments = argumentsFrom(call, {"graph"});
  for (const char* option : {"QUESTION", "--ask"}) {
    for (const std::string& word : call.values(option)) {
      if (lowerCase(word).starts_with("graph=")) arguments["graph"] = word.substr(word.find('=') + 1);
    }
  }
  return Values(commandForm({}, {graphParameter()}), arguments).choice<GraphSource>("graph");
}

Workspace withRequiredGraph(const Workspace& workspace, SystemId id, GraphSource source) {
  workspace.requireGraph(id, source);
  return workspace.withGraph(source);
}

Workspace withOptions(Workspace workspace, SystemId id, const Invocation& call) {
  if (id == SystemId::Sectors) {
    workspace = workspace.withSettings(id, sectorArguments(call));
  } else if (call.has("--radius") || !sectorArguments(call).empty()) {
    refuse("--radius, --split, --reachable, --step and the slopes, headrooms and limits need --system sectors");
  }
  if (const auto source = chosenGraph(call)) workspace = withRequiredGraph(workspace, id, *source);
  for (const auto& [system, change] : changesOf(call, id))
    workspace = workspace.withChange(system, change, call.progress()).value();
  return workspace;
}

OpenSystem openSystem(const Workspace& workspace, SystemId id, Invocation& call) {
  OpenSystem open = workspace.system(id, call.progress()).value();
  // Its questions need the graph for their forms, and only here can building it show progress.
  if (id == SystemId::Waypoints) open.system->prepare(call.progress());
  for (const std::string& note : open.notes) call.note(note);
  return open;
}

OpenSystem openChosen(const Workspace& workspace, Invocation& call) {
  const SystemId id = chosenSystem(call, workspace);
  return openSystem(withOptions(workspace, id, call), id, call);
}

Arguments argumentsFrom(const Invocation& call, const std::vector<std::string>& ids) {
  Arguments arguments;
  for (const std::string& id : ids) {
    for (const std::string& value : call.values("--" + id)) {
      if (id == "seed" && value.empty()) refuse("--seed takes x,y,z");
      arguments[id] += (arguments[id].empty() ? "" : ";") + value;
    }
  }
  return arguments;
}

Arguments routeArguments(const Invocation& call, const NavigationSystem& system) {
  Arguments arguments = argumentsFrom(call, {"from", "to", "hull", "monster", "abilities", "costs", "radius", "doors",
                                             "monster-clip", "pace", "others"});
  // Where all may open doors, saying so is no mistake.
  if (const Result<Form> form = system.formOf("route"); form && form->parameter("doors") == nullptr)
    arguments.erase("doors");
  return arguments;
}

Arguments argumentsOfWords(std::span<const std::string> words) {
  Arguments arguments = namedValues(words);
  arguments.erase("graph");
  return arguments;
}

Answer askAndPrint(const NavigationSystem& system, std::string_view question, const Arguments& arguments,
                   Invocation& call) {
  Answer answer = system.ask(question, arguments, call.progress()).value();
  printAnswer(answer, call);
  return answer;
}

void writeSystemFile(const NavigationSystem& system, Invocation& call) {
  if (!call.has("--output")) return;
  const std::string output = call.value("--output");
  const Result<Bytes> bytes = system.encode(call.progress());
  if (!bytes) throw InputError({output, {}, "cannot be written: " + bytes.error().cause});
  call.write(output, *system.fileType(), *bytes);
  if (const std::string warning = system.warningOnSaving(); !warning.empty()) call.note(warning);
}

void requireOutputOf(FileType type, const Invocation& call) {
  const std::string_view extension = factsOf(type).extension;
  if (call.has("--output") && !lowerCase(call.value("--output")).ends_with(extension))
    refuse(fmt::format("-o must end in {}", extension));
}

}  // namespace nodescope
