#include "app/cli/command_line.h"

#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "app/cli/all_commands.h"
#include "app/cli/system_options.h"
#include "app/process/quotes.h"
#include "core/base/io/parallel.h"
#include "core/base/io/text.h"

namespace nodescope {

std::vector<Command> allCommands() {
  std::vector<Command> commands{infoCommand(),   buildCommand(),   compareCommand(), checkCommand(),   fixCommand(),
                                whyCommand(),    routeCommand(),   askCommand(),     suggestCommand(), exportCommand(),
                                listenCommand(), navmeshCommand(), sectorsCommand(), setupCommand()};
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
    if (command.name != "setup") {
      command.options.push_back({"--map", "Which map to take from an archive (.zip, .pk3, .pak) or a mod folder"});
      command.options.push_back(
          {"--models",
           "More folders or VPKs to look for the models of Source props in, such as the game's, with ; between them"});
    }
    command.options.push_back({"--game", "A game profile's file, or one of " + listed(builtInProfileNames(), 99) +
                                             "; for Source, " + listed(sourceGameNames()) +
                                             ". By default the stored graph's version decides"});
    command.options.push_back(
        CommandOption::number("--threads", "How many threads to use at most. The result is the same", 0, 1024));
    command.options.push_back({"--json", "Print one JSON object instead of text", CommandOption::Kind::Flag});
  }
  return commands;
}

namespace {

/// CLI11 would take "nan", and read "010" as octal.
CLI::Validator decimal() {
  return {[](std::string& text) -> std::string {
            const std::optional<double> number = parseNumber(text);
            if (!number) return '"' + text + "\" is not a number";
            text = fmt::format("{}", *number);
            return {};
          },
          ""};
}

bool takesPaths(const CommandOption& option) {
  constexpr std::array kNames{"MAP",   "FILE",     "GRAPH",      "SCENARIO", "SECTORS", "-o,--output",
                              "--zip", "--source", "--scenario", "--wads",   "--game",  "--models"};
  return std::ranges::count(kNames, option.names) > 0;
}

/// As a script gives it when one of its variables is not set.
CLI::Validator notEmpty() {
  return {[](const std::string& text) -> std::string { return text.empty() ? "the file's name is empty" : ""; }, ""};
}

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
    if (takesPaths(wanted)) option->transform(withoutQuotes);
    const bool mayBeEmpty = wanted.names == "--wads" || wanted.names == "--models" || wanted.names == "--game";
    if (takesPaths(wanted) && !mayBeEmpty) option->check(notEmpty());
    if (!wanted.choices.empty()) option->transform(CLI::IsMember(wanted.choices, CLI::ignore_case));
    if (const auto* whole = std::get_if<std::pair<int, int>>(&wanted.range))
      option->transform(decimal())->check(CLI::Range(whole->first, whole->second));
    if (const auto* real = std::get_if<std::pair<double, double>>(&wanted.range))
      option->transform(decimal())->check(CLI::Range(real->first, real->second));
  }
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
    streams.errors << "error: " << displayText(message) << '\n';
    json = {{"error", message}};
    return status;
  };
  ExitStatus status = ExitStatus::Fine;
  try {
    std::ranges::reverse(arguments);
    program.parse(arguments);
    if (program.get_subcommands().empty()) {
      streams.errors << program.help() << '\n';
      refuse("a command is needed");
    }
    const CLI::App& parser = *program.get_subcommands().front();
    const Command& command = *std::ranges::find(commands, parser.get_name(), &Command::name);
    Invocation invocation(parser, streams, json);
    withThreads(invocation.integer("--threads").value_or(0), [&] { status = command.run(invocation); });
    invocation.clearProgress();
  } catch (const CLI::Success& request) {
    program.exit(request, streams.out, streams.errors);
    return ExitStatus::Fine;
  } catch (const CLI::ParseError& error) {
    status = fail(ExitStatus::WrongUsage, std::string(error.what()) + "; see --help");
  } catch (const InputError& error) {
    status = fail(statusOf(error.error()), error.what());
  } catch (const std::bad_alloc&) {
    status = fail(ExitStatus::FileProblem, "there is not enough memory for this");
  } catch (const std::runtime_error& error) {
    // As when there is no memory left for another thread.
    status = fail(ExitStatus::FileProblem, error.what());
  }
  // In ASCII, so that a name stays exact and its control codes are escaped.
  if (wantsJson) streams.out << json.dump(2, ' ', true, Json::error_handler_t::replace) << '\n';
  if (!streams.out.flush()) return fail(ExitStatus::FileProblem, "standard output cannot be written");
  return status;
}

}  // namespace nodescope
