#pragma once

#include "app/cli/command.h"

namespace nodescope {

/// --system, --scenario and --change.
std::vector<CommandOption> systemOptions();
CommandOption changeOption();
CommandOption graphOption();
/// One for each of the sectors' settings.
std::vector<CommandOption> sectorOptions();
/// An option that gives a value to one of a system's settings.
CommandOption settingOption(SystemId id, std::string_view setting, std::string help);
CommandOption samplingOption();

/// From --system, or else from the files.
SystemId chosenSystem(const Invocation& call, const Workspace& workspace);
/// Fails if the workspace lacks that graph.
Workspace withRequiredGraph(const Workspace& workspace, SystemId id, GraphSource source);
/// As --graph, the sectors' settings and --change have it.
Workspace withOptions(Workspace workspace, SystemId id, const Invocation& call);
/// Passes the system's notes on.
OpenSystem openSystem(const Workspace& workspace, SystemId id, Invocation& call);
/// The chosen system, with the options.
OpenSystem openChosen(const Workspace& workspace, Invocation& call);
/// From --graph, or from graph= among a question's words.
std::optional<GraphSource> chosenGraph(const Invocation& call);

/// The options with these names, as an operation's arguments. A flag gives "yes".
Arguments argumentsFrom(const Invocation& call, const std::vector<std::string>& ids);
/// From --from, --to, --hull and the like.
Arguments routeArguments(const Invocation& call, const NavigationSystem& system);
/// A question's words of the form NAME=VALUE, but for graph=.
Arguments argumentsOfWords(std::span<const std::string> words);

/// Asks, and prints the answer.
Answer askAndPrint(const NavigationSystem& system, std::string_view question, const Arguments& arguments,
                   Invocation& call);
/// Writes the system's own file, if there is an -o.
void writeSystemFile(const NavigationSystem& system, Invocation& call);
/// Fails if there is an -o that does not end as the type's files do.
void requireOutputOf(FileType type, const Invocation& call);

inline ExitStatus statusOf(const Answer& answer) {
  return answer.tone == Tone::Bad ? ExitStatus::MapHasErrors : ExitStatus::Fine;
}

}  // namespace nodescope
