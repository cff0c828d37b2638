#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <variant>

#include "app/cli/command_line.h"
#include "core/exchange/collection.h"
#include "core/workspace/open_workspace.h"

namespace CLI {
class App;
}

namespace nodescope {

using Json = nlohmann::ordered_json;

/// One argument of a command, as --help shows it.
struct CommandOption {
  enum class Kind : std::uint8_t { Optional, Required, Flag, OneOrMore, Several, Repeated };

  std::string names;  ///< "MAP" for a positional one; "-o,--output". Values are looked up by the last name.
  std::string help;
  Kind kind = Kind::Optional;
  std::vector<std::string> choices;  ///< Taken in any letter case.
  /// For a number: the least and the most, whose type says whether it must be whole.
  std::variant<std::monostate, std::pair<int, int>, std::pair<double, double>> range;

  template <class Number>
  static CommandOption number(std::string names, std::string help, Number least, Number most) {
    return {std::move(names), std::move(help), Kind::Optional, {}, std::pair(least, most)};
  }
};

/// A command's arguments and its way to the user. Commands throw InputError, whose kind is the exit status.
class Invocation {
 public:
  Invocation(const CLI::App& parser, const Streams& streams, Json& json);

  /// False also for an option that the command does not have.
  bool has(const std::string& name) const;
  /// Empty if it was not given.
  std::string value(const std::string& name) const;
  /// A flag gives "yes".
  std::vector<std::string> values(const std::string& name) const;
  std::optional<int> integer(const std::string& name) const;
  std::optional<double> number(const std::string& name) const;

  /// From --game, --wads, --models, --scale, --up, and the arguments that name a graph or a scenario.
  OpenOptions openOptions() const;
  /// Makes `open` read the WADs too.
  void wantTextures() { textures_ = true; }
  /// The file itself, or the maps of an archive or a folder: all, or the one that --map names.
  std::vector<FileRef> mapsAt(const std::string& path);
  /// Opens a map, a graph or a project, and passes its notes on. In an archive or a folder, --map chooses.
  Workspace open(const FileRef& file);
  Workspace open(const std::string& path);
  /// Of the file last opened, if that was one.
  const std::optional<Project>& project() const { return project_; }
  /// Makes `write` refuse this file too.
  void protect(const FileRef& file) { maps_.push_back(file); }
  /// Saves, and tells of it under `key`. It refuses the map itself.
  void write(const std::string& path, FileType type, ByteSpan bytes, const char* key = "output");
  void tellOfBackup(const Saved& saved);

  const Progress& progress() const { return progress_; }

  /// A line of the result for people; with --json it is dropped.
  void say(std::string_view line) const;
  void note(const std::string& text);
  /// The result for programs; without --json it is dropped.
  Json& json() { return json_; }

  /// Removes the progress line before anything else is printed.
  void clearProgress() const;

 private:
  Collection collectionAt(const std::string& path);
  FileRef chooseMap(const Collection& collection) const;

  const CLI::App& parser_;
  bool textures_ = false;
  const Streams& streams_;
  Json& json_;
  Progress progress_;
  std::vector<FileRef> maps_;
  std::optional<Project> project_;
};

struct Command {
  /// Whether it takes --system and --change.
  enum class Systems : std::uint8_t { Own, Any };

  std::string name;
  std::string help;
  std::string example;                 ///< Without the program's name.
  std::vector<CommandOption> options;  ///< Besides --json, --map, --game, --models and --threads.
  std::function<ExitStatus(Invocation&)> run;
  Systems systems = Systems::Own;
};

Command infoCommand();
Command buildCommand();
Command compareCommand();
Command checkCommand();
Command fixCommand();
Command whyCommand();
Command routeCommand();
Command suggestCommand();
Command exportCommand();
Command askCommand();
Command navmeshCommand();
Command sectorsCommand();
Command listenCommand();
Command setupCommand();

/// For the commands that call `wantTextures`.
CommandOption wadsOption();

ExitStatus statusOf(const Error& error);

/// By its ending: a .bsp or a source.
bool namesAMap(const std::string& path);
Json pointToJson(Vec3 point);

}  // namespace nodescope
