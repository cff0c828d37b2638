#pragma once

#include "app/cli/command.h"
#include "core/workspace/system_types.h"

namespace nodescope {

/// --system, --scenario and --change.
std::vector<CommandOption> systemOptions();
CommandOption changeOption();

/// --split, the slopes, the headrooms and --step.
std::vector<CommandOption> sectorOptions();
Arguments sectorSettings(const Invocation& call);

/// From --system, or else from the files. Null for Half-Life's node graph.
const SystemType* chosenSystem(const Invocation& call, const MapFiles& files);

struct OpenedSystem {
  SystemPtr system;
  GraphSource shown = GraphSource::Rebuilt;
};

/// Makes the system, with --change applied, and passes its notes on. A null type is the node graph. --graph decides
/// what is shown; without it, `preferred` does if the files allow.
OpenedSystem openChosen(const SystemType* type, const MapFiles& files, GraphSource preferred, Invocation& call,
                        Arguments settings = {});

/// The options with these names, as a system's arguments.
Arguments argumentsFrom(const Invocation& call, std::initializer_list<std::string> ids);
/// --seed, --sampling and --rules, as a bot mesh's settings.
Arguments meshSettings(const Invocation& call);
CommandOption samplingOption();
/// Reads words of the form NAME=VALUE.
void addArguments(std::span<const std::string> words, std::string_view option, Arguments& arguments);
/// Refuses a question that the system does not list, or an argument that the question does not have.
void requireQuestion(const NavigationSystem& system, std::string_view id, std::span<const std::string> words);

/// Those of the graph that monsters use, unless --graph says otherwise.
std::vector<Finding> findingsOf(const OpenedSystem& opened, const Invocation& call);
/// Asks, and prints the answer.
Answer askAndPrint(const OpenedSystem& opened, std::string_view question, const Arguments& arguments, Invocation& call);
/// Writes the system's own file, if there is an -o.
void writeSystemFile(const NavigationSystem& system, Invocation& call);

inline ExitStatus statusOf(const Answer& answer) {
  return answer.tone == Tone::Bad ? ExitStatus::MapHasErrors : ExitStatus::Fine;
}

}  // namespace nodescope
