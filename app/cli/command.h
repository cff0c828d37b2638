#pragma once

#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>

#include "app/cli/command_line.h"
#include "core/exchange/collection.h"
#include "core/workspace/map_files.h"

namespace nodescope {

using Json = nlohmann::ordered_json;

/// One argument of a command, as --help shows it.
struct CommandOption {
  enum class Kind : std::uint8_t { Optional, Required, Flag, OneOrMore, Several, Repeated };

  std::string names;  ///< "MAP" for a positional one; "-o,--output". Values are looked up by the last name.
  std::string help;
  Kind kind = Kind::Optional;
  std::vector<std::string> choices;
};

/// A command's arguments and its way to the user. Commands throw InputError for a file, and `failUsage` otherwise.
class Invocation {
 public:
  using Values = std::map<std::string, std::vector<std::string>, std::less<>>;
  Invocation(Values values, const Streams& streams, Json& json);

  bool has(std::string_view name) const { return values_.contains(name); }
  /// Empty if it was not given.
  std::string value(std::string_view name) const;
  std::vector<std::string> values(std::string_view name) const;
  int integer(std::string_view name, int fallback, int least, int most) const;

  /// The same call, had these options not been given.
  Invocation without(std::initializer_list<std::string> names) const;

  /// From --game, --threads, --wads, --scale and --up.
  OpenOptions openOptions() const;
  /// Makes `load` read the WADs too.
  void wantTextures() { textures_ = true; }
  /// The file itself, or the maps of an archive or a folder: all, or the one that --map names.
  std::vector<FileRef> mapsAt(const std::string& path);
  /// Loads a map or graph with its partner, and passes its notes on. In an archive or a folder, --map chooses.
  MapFiles load(const FileRef& file, const std::optional<FileRef>& graphFile = {});
  MapFiles load(const std::string& path, const std::optional<FileRef>& graphFile = {});
  /// Refuses a path that is one of the inputs. Existing files are replaced only by whole new ones.
  void write(const std::string& path, ByteSpan bytes) const;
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

  Values values_;
  bool textures_ = false;
  const Streams& streams_;
  Json& json_;
  Progress progress_;
  std::vector<FileRef> maps_;
};

struct UsageError {
  std::string message;
};
[[noreturn]] void failUsage(std::string message);

struct Command {
  /// Whether it takes --system and --change.
  enum class Systems : std::uint8_t { Own, Any };

  std::string name;
  std::string help;
  std::string example;                 ///< Without the program's name.
  std::vector<CommandOption> options;  ///< Besides --json, --map, --game and --threads.
  std::function<ExitStatus(Invocation&)> run;
  Systems systems = Systems::Own;
};

Command infoCommand();
Command buildCommand();
Command compareCommand();
Command checkCommand();
Command whyCommand();
Command routeCommand();
Command suggestCommand();
Command exportCommand();
Command askCommand();
Command navmeshCommand();
Command sectorsCommand();
Command listenCommand();

/// For the commands that call `wantTextures`.
CommandOption wadsOption();

/// The GoldSrc map of loaded files; fails if there is none.
const Site& requireMap(const MapFiles& files);
void requireStoredGraph(const MapFiles& files);
Json pointToJson(Vec3 point);

}  // namespace nodescope
