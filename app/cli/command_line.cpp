#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "app/cli/all_commands.h"
#include "app/cli/system_options.h"
#include "core/base/io/text.h"

namespace nodescope {

std::vector<Command> allCommands() {
  std::vector<Command> commands{infoCommand(),   buildCommand(),  compareCommand(), checkCommand(),
                                whyCommand(),    routeCommand(),  askCommand(),     suggestCommand(),
                                exportCommand(), listenCommand(), navmeshCommand(), sectorsCommand()};
  for (Command& command : commands) {
    if (command.systems == Command::Systems::Any)
      std::ranges::move(systemOptions(), std::back_inserter(command.options));
    if (command.name == "sectors" || command.name == "route" || command.name == "export")
      std::ranges::move(sectorOptions(), std::back_inserter(command.options));
    if (command.name == "sectors" || command.systems == Command::Systems::Any) {
      command.options.push_back(
          {"--scale", "For a mesh that is the level: map units in one of its own. By default 39.37, for metres"});
      command.options.push_back({"--up", "For such a mesh: its upward axis, y or z. By default y"});
    }
    command.options.push_back({"--map", "Which map to take from an archive (.zip, .pk3, .pak) or a mod folder"});
    command.options.push_back({"--game", "A game profile's file, or one of " + listed(builtInProfileNames(), 99) +
                                             "; for Source, " + listed(sourceGameNames()) +
                                             ". By default the stored graph's version decides"});
    command.options.push_back({"--threads", "How many threads to use at most. The result is the same"});
    command.options.push_back({"--json", "Print one JSON object instead of text", CommandOption::Kind::Flag});
  }
  return commands;
}

namespace {

void declare(CLI::App& program, const Command& command) {
  using Kind = CommandOption::Kind;
  CLI::App* parser = program.add_subcommand(command.name, command.help);
  parser->footer("Example:\n  nodescope-cli " + command.example);
  for (const CommandOption& wanted : command.options) {
    if (wanted.kind == Kind::Flag) {
      parser->add_flag(wanted.names, wanted.help);
      continue;
    }
    CLI::Option* option = parser->add_option(wanted.names, wanted.help);
    option->required(wanted.kind == Kind::Required || wanted.kind == Kind::OneOrMore);
    if (wanted.kind == Kind::OneOrMore || wanted.kind == Kind::Several) option->expected(1, -1)->allow_extra_args();
    if (wanted.kind == Kind::Repeated) option->take_all();
    if (!wanted.choices.empty()) option->check(CLI::IsMember(wanted.choices));
  }
}

Invocation::Values valuesOf(const CLI::App& parser, const Command& command) {
  Invocation::Values values;
  for (const CommandOption& wanted : command.options) {
    const std::string name(split(wanted.names, ",").back());
    const CLI::Option* option = parser.get_option(name);
    if (option->count() > 0) values[name] = option->results();
  }
  return values;
}

}  // namespace

ExitStatus runCommandLine(std::vector<std::string> arguments, const Streams& streams) {
  const std::vector<Command> commands = allCommands();
  CLI::App program("Rebuilds, explains and checks the navigation graphs of game maps.", "nodescope-cli");
  program.set_version_flag("--version", "nodescope-cli " NODESCOPE_VERSION);
  program.footer("Example:\n  nodescope-cli " + commands.front().example +
                 "\n\nExit status: 0 fine; 1 the map has errors; 2 wrong usage; 3 a file cannot be read or written.");
  program.require_subcommand(0, 1);
  for (const Command& command : commands) declare(program, command);

  const bool wantsJson = std::ranges::find(arguments, "--json") != arguments.end();
  Json json = Json::object();
  const auto fail = [&](ExitStatus status, const std::string& message) {
    if (streams.showProgress) streams.errors << '\r';
    streams.errors << "error: " << message << '\n';
    json = {{"error", message}};
    return status;
  };
  ExitStatus status = ExitStatus::Fine;
  try {
    std::ranges::reverse(arguments);
    program.parse(arguments);
    if (program.get_subcommands().empty()) failUsage("a command is needed\n\n" + program.help());
    const CLI::App& parser = *program.get_subcommands().front();
    const Command& command = *std::ranges::find(commands, parser.get_name(), &Command::name);
    Invocation invocation(valuesOf(parser, command), streams, json);
    status = command.run(invocation);
    invocation.clearProgress();
  } catch (const CLI::Success& request) {
    program.exit(request, streams.out, streams.errors);
    return ExitStatus::Fine;
  } catch (const CLI::ParseError& error) {
    status = fail(ExitStatus::WrongUsage, std::string(error.what()) + "; see --help");
  } catch (const UsageError& error) {
    status = fail(ExitStatus::WrongUsage, error.message);
  } catch (const InputError& error) {
    status = fail(ExitStatus::FileProblem, error.what());
  }
  if (wantsJson) streams.out << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
  if (!streams.out.flush()) return fail(ExitStatus::FileProblem, "standard output cannot be written");
  return status;
}

}  // namespace nodescope
