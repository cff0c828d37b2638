#include "app/cli/command.h"

#include <fmt/core.h>

#include <chrono>
#include <mutex>
#include <nlohmann/json.hpp>
#include <ostream>

#include "core/base/io/text.h"
#include "core/base/io/write_file.h"
#include "core/exchange/mesh_import.h"
#include "core/workspace/system_types.h"

namespace nodescope {
namespace {

constexpr std::size_t kProgressWidth = 32;

/// Rewrites one line, ten times a second at most, so that quick commands print nothing.
class ProgressLine {
 public:
  explicit ProgressLine(std::ostream& stream) : stream_(stream) {}

  void show(std::string_view task, float share) {
    const std::scoped_lock lock(mutex_);
    if (Clock::now() - last_ < std::chrono::milliseconds(100)) return;
    last_ = Clock::now();
    stream_ << fmt::format("\r{:<{}}", fmt::format("{} {:.0f}%", task, share * 100), kProgressWidth) << std::flush;
  }

 private:
  using Clock = std::chrono::steady_clock;
  std::ostream& stream_;
  std::mutex mutex_;
  Clock::time_point last_ = Clock::now();
};

}  // namespace

Invocation::Invocation(Values values, const Streams& streams, Json& json)
    : values_(std::move(values)), streams_(streams), json_(json) {
  if (streams.showProgress) {
    progress_.listener = [line = std::make_shared<ProgressLine>(streams.errors)](std::string_view task, float share) {
      line->show(task, share);
    };
  }
}

std::vector<std::string> Invocation::values(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::string Invocation::value(std::string_view name) const {
  const auto all = values(name);
  return all.empty() ? "" : all.back();
}

int Invocation::integer(std::string_view name, int fallback, int least, int most) const {
  if (!has(name)) return fallback;
  const auto number = parseInteger(value(name));
  if (!number || *number < least || *number > most) {
    failUsage(fmt::format("{} takes a whole number from {} to {}, not \"{}\"", name, least, most, value(name)));
  }
  return *number;
}

Invocation Invocation::without(std::initializer_list<std::string> names) const {
  Invocation rest = *this;
  for (const std::string& name : names) rest.values_.erase(name);
  return rest;
}

OpenOptions Invocation::openOptions() const {
  OpenOptions options;
  options.game = value("--game");
  options.threads = integer("--threads", 0, 0, 1024);
  options.textures = textures_;
  const Result<MeshSpace> space = parseMeshSpace(value("--scale"), value("--up"));
  if (!space) failUsage(space.error().message());
  options.readMesh = meshReader(*space);
  const std::string wads = value("--wads");
  for (const std::string_view folder : split(wads, ";")) options.wadFolders.push_back(pathFromUtf8(folder));
  if (!options.game.empty() && !isProfilePath(options.game) &&
      std::ranges::count(sourceGameNames(), options.game) == 0) {
    if (const auto profile = loadGameProfile(options.game); !profile) failUsage(profile.error().message());
  }
  return options;
}

Collection Invocation::collectionAt(const std::string& path) {
  Collection collection = openCollection(pathFromUtf8(path), progress_).value();
  for (const std::string& text : collection.notes) note(text);
  maps_.push_back(collection.root);
  return collection;
}

FileRef Invocation::chooseMap(const Collection& collection) const {
  const Result<FileRef> map = collection.choose(value("--map"));
  if (!map) failUsage(map.error().message());
  return *map;
}

std::vector<FileRef> Invocation::mapsAt(const std::string& path) {
  if (!isCollection(pathFromUtf8(path))) {
    if (has("--map")) failUsage(fmt::format("--map chooses from an archive or a folder, and {} is neither", path));
    return {fileNamed(path)};
  }
  const Collection collection = collectionAt(path);
  return has("--map") ? std::vector{chooseMap(collection)} : collection.maps;
}

MapFiles Invocation::load(const std::string& path, const std::optional<FileRef>& graphFile) {
  return load(isCollection(pathFromUtf8(path)) ? chooseMap(collectionAt(path)) : mapsAt(path).front(), graphFile);
}

MapFiles Invocation::load(const FileRef& file, const std::optional<FileRef>& graphFile) {
  MapFiles files = loadMapFiles(file, openOptions(), progress_, graphFile).value();
  if (has("--scenario")) files.named = fileNamed(value("--scenario"));
  for (const std::string& text : files.notes) note(text);
  if (files.level) maps_.push_back(files.mapFile);
  return files;
}

void Invocation::write(const std::string& path, ByteSpan bytes) const {
  for (const FileRef& map : maps_) {
    std::error_code ignored;
    if (std::filesystem::equivalent(pathFromUtf8(path), pathFromUtf8(map.path), ignored)) {
      failUsage(fmt::format("{} is the map itself; choose another name for the output", path));
    }
  }
  writeFile(pathFromUtf8(path), bytes).value();
}

void Invocation::clearProgress() const {
  if (streams_.showProgress) streams_.errors << '\r' << std::string(kProgressWidth, ' ') << '\r' << std::flush;
}

void Invocation::say(std::string_view line) const {
  if (has("--json")) return;
  clearProgress();
  streams_.out << line << '\n';
}

void Invocation::note(const std::string& text) {
  json_["notes"].push_back(text);
  clearProgress();
  streams_.errors << "note: " << text << '\n';
}

void failUsage(std::string message) {
  throw UsageError{std::move(message)};
}

CommandOption wadsOption() {
  return {"--wads", "More folders to look for WADs in, such as the game's, with ; between them"};
}

const Site& requireMap(const MapFiles& files) {
  if (files.site) return *files.site;
  if (files.mapError) throw InputError(*files.mapError);
  if (files.level) throw InputError({files.mapFile.describe(), {}, "Half-Life's node graph needs a GoldSrc map"});
  throw InputError({mainFile(files).describe(),
                    {},
                    fmt::format("this needs the map, and {}.bsp is neither beside the graph nor in the folder above",
                                mainFile(files).stem())});
}

void requireStoredGraph(const MapFiles& files) {
  if (files.stored) return;
  throw InputError(files.graphError.value_or(
      Error{files.mapFile.describe(),
            {},
            fmt::format("there is no stored graph: graphs/{}.nod was not found", files.mapFile.stem())}));
}

Json pointToJson(Vec3 point) {
  return Json::array({point.x, point.y, point.z});
}

}  // namespace nodescope
