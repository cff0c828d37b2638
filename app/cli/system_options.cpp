#include "app/cli/system_options.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/answer_output.h"
#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/systems/nodegraph/checks/run_checks.h"
#include "core/systems/nodegraph/system/node_graph_system.h"

namespace nodescope {
namespace {

const Question& requireOneOf(const std::vector<Question>& known, std::string_view id, std::string_view complaint) {
  const auto found = std::ranges::find(known, id, &Question::id);
  if (found != known.end()) return *found;
  std::vector<std::string> ids;
  for (const Question& each : known) ids.push_back(each.id);
  failUsage(fmt::format("\"{}\" {}; there are {}", id, complaint, ids.empty() ? "none" : listed(ids, 99)));
}

void requireParameters(const Question& question, const Arguments& arguments) {
  std::vector<std::string> ids;
  for (const Parameter& parameter : question.parameters) ids.push_back(parameter.id);
  for (const auto& entry : arguments) {
    if (std::ranges::find(ids, entry.first) != ids.end()) continue;
    failUsage(
        fmt::format("{} takes {}, not \"{}\"", question.id, ids.empty() ? "nothing" : listed(ids, 99), entry.first));
  }
}

/// A word without "=" names a tool, and begins the next change.
SystemPtr applyChanges(SystemPtr system, const Invocation& call) {
  const std::vector<std::string> words = call.values("--change");
  for (auto word = words.begin(); word != words.end();) {
    const auto next = std::find_if(word + 1, words.end(), [](const auto& each) { return each.find('=') == each.npos; });
    Change change{*word};
    addArguments({word + 1, next}, "--change", change.arguments);
    const std::vector<Question> tools = system->tools();
    requireParameters(requireOneOf(tools, change.tool, "is not a tool for this file"), change.arguments);
    system = orUsage(system->changed(change, call.progress()));
    word = next;
  }
  return system;
}

OpenedSystem openNodeGraph(const MapFiles& files, GraphSource preferred, Invocation& call) {
  const std::shared_ptr<const MapGraphs> graphs = rebuildGraphs(files, call);
  const bool wantsStored = call.has("--graph") ? call.value("--graph") == "stored" : preferred == GraphSource::Stored;
  const GraphSource shown = graphs->site() == nullptr || (wantsStored && graphs->stored() != nullptr)
                                ? GraphSource::Stored
                                : GraphSource::Rebuilt;
  return {applyChanges(std::make_shared<const NodeGraphSystem>(graphs, shown), call), shown};
}

}  // namespace

std::vector<CommandOption> systemOptions() {
  std::vector<std::string> ids{std::string(kNodeGraphId)};
  for (const SystemType& type : systemTypes()) ids.emplace_back(type.id);
  return {{"--system", "By default the one that the file's game uses", CommandOption::Kind::Optional, ids},
          {"--scenario", "A scenario of sounds and scents, which chooses that system"},
          changeOption()};
}

CommandOption changeOption() {
  return {"--change", "First use one of the window's tools: TOOL NAME=VALUE... It can be repeated",
          CommandOption::Kind::Several};
}

const SystemType* chosenSystem(const Invocation& call, const MapFiles& files) {
  const SystemType* type = call.has("--system") ? systemWithId(call.value("--system")) : naturalSystem(files);
  if (type == nullptr && call.has("--change")) failUsage("--change is not for the node graph, which has no tools");
  if (type != systemWithId("sectors") && (call.has("--radius") || !sectorSettings(call).empty()))
    failUsage("--radius, --split, --step and the slopes and headrooms need --system sectors");
  return type;
}

OpenedSystem openChosen(const SystemType* type, const MapFiles& files, GraphSource preferred, Invocation& call,
                        Arguments settings) {
  if (type == nullptr) return openNodeGraph(files, preferred, call);
  std::vector<std::string> notes;
  SystemInput input = inputFor(*type, files, notes);
  input.settings = std::move(settings);
  if (type->id == "sectors") input.settings = sectorSettings(call);
  if (call.has("--graph")) {
    input.shown = call.value("--graph") == "stored" ? GraphSource::Stored : GraphSource::Rebuilt;
  } else if (preferred == GraphSource::Rebuilt && input.level) {
    input.shown = preferred;
  }
  if (!input.level && files.mapError && input.shown == GraphSource::Rebuilt) throw InputError(*files.mapError);
  SystemPtr system;
  withThreads(call.openOptions().threads, [&] {
    Result<SystemPtr> opened = openSystem(*type, input, call.progress());
    // An error that names no file is about a setting.
    system = applyChanges(
        !opened && opened.error().file.empty() ? orUsage(std::move(opened)) : std::move(opened).value(), call);
  });
  std::ranges::move(system->notes(), std::back_inserter(notes));
  for (const std::string& note : notes) call.note(note);
  return {std::move(system), input.shown};
}

Arguments argumentsFrom(const Invocation& call, std::initializer_list<std::string> ids) {
  Arguments arguments;
  for (const std::string& id : ids) {
    if (call.has("--" + id)) arguments[id] = call.value("--" + id);
  }
  return arguments;
}

void addArguments(std::span<const std::string> words, std::string_view option, Arguments& arguments) {
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) {
      failUsage(fmt::format("{} takes NAME=VALUE after the question, not \"{}\"", option, word));
    }
    arguments[word.substr(0, equals)] = word.substr(equals + 1);
  }
}

void requireQuestion(const NavigationSystem& system, std::string_view id, std::span<const std::string> words) {
  const std::vector<Question> questions = system.questions();
  const Question& question = requireOneOf(questions, id, "cannot be asked of this file");
  Arguments arguments;
  addArguments(words, "ask", arguments);
  requireParameters(question, arguments);
}

std::vector<Finding> findingsOf(const OpenedSystem& opened, const Invocation& call) {
  const auto* nodeGraph = dynamic_cast<const NodeGraphSystem*>(opened.system.get());
  if (nodeGraph != nullptr && call.value("--graph") == "rebuilt")
    return runChecks(*nodeGraph->graphs(), GraphSource::Rebuilt);
  return opened.system->findings();
}

Answer askAndPrint(const OpenedSystem& opened, std::string_view question, const Arguments& arguments,
                   Invocation& call) {
  Result<Answer> result = opened.system->ask(question, arguments);
  if (!result && !result.error().file.empty()) throw InputError(result.error());
  Answer answer = orUsage(std::move(result));
  printAnswer(answer, call);
  return answer;
}

void writeSystemFile(const NavigationSystem& system, Invocation& call) {
  if (!call.has("--output")) return;
  const std::string output = call.value("--output");
  const std::optional<FileKind> kind = system.fileKind();
  if (!kind) failUsage("there is no file to write for " + lowerCase(system.name()));
  if (!lowerCase(output).ends_with(kind->extension)) failUsage("-o must end in " + kind->extension);
  const Result<Bytes> bytes = system.encode();
  if (!bytes) throw InputError({output, {}, "cannot be written: " + bytes.error().cause});
  call.write(output, *bytes);
  call.json()["output"] = output;
  call.say("Wrote " + output);
}

}  // namespace nodescope
