#include "app/cli/command.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <mutex>
#include <nlohmann/json.hpp>
#include <ostream>

#include "core/base/io/text.h"
#include "core/exchange/mesh_import.h"
#include "core/level/loaders/map_source_loader.h"
#include "core/workspace/samples.h"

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
    stream_ << fmt::format("\r{:<{}}", fmt::format("{} {:.0f}%", displayText(task), share * 100), kProgressWidth)
            << std::flush;
  }

 private:
  using Clock = std::chrono::steady_clock;
  std::ostream& stream_;
  std::mutex mutex_;
  Clock::time_point last_ = Clock::now();
};

}  // namespace

Invocation::Invocation(const CLI::App& parser, const Streams& streams, Json& json)
    : parser_(parser), streams_(streams), json_(json) {
  if (streams.showProgress) {
    progress_.listener = [line = std::make_shared<ProgressLine>(streams.errors)](std::string_view task, float share) {
      line->show(task, share);
    };
  }
}

bool Invocation::has(const std::string& name) const {
  const CLI::Option* option = parser_.get_option_no_throw(name);
  return option != nullptr && option->count() > 0;
}

std::vector<std::string> Invocation::values(const std::string& name) const {
  if (!has(name)) return {};
  const CLI::Option& option = *parser_.get_option(name);
  return option.get_expected_min() == 0 ? std::vector<std::string>{"yes"} : option.results();
}

std::string Invocation::value(const std::string& name) const {
  return has(name) ? values(name).back() : "";
}

std::optional<int> Invocation::integer(const std::string& name) const {
  return has(name) ? std::optional(parser_.get_option(name)->as<int>()) : std::nullopt;
}

std::optional<double> Invocation::number(const std::string& name) const {
  return has(name) ? std::optional(parser_.get_option(name)->as<double>()) : std::nullopt;
}

OpenOptions Invocation::openOptions() const {
  OpenOptions options{.game = value("--game"), .findMap = findMap};
  if (!isProfilePath(options.game)) options.game = lowerCase(options.game);
  if (has("GRAPH") && !namesAMap(value("GRAPH"))) options.graph = fileNamed(value("GRAPH"));
  if (has("SECTORS")) options.graph = fileNamed(value("SECTORS"));
  for (const char* name : {"SCENARIO", "--scenario"}) {
    if (has(name)) options.scenario = fileNamed(value(name));
  }
  options.textures = textures_;
  options.readMesh = meshReader(parseMeshSpace(value("--scale"), value("--up")).value());
  for (const char* name : {"--wads", "--models"}) {
    const std::string folders = value(name);
    for (const std::string_view folder : split(folders, ";")) options.assetFolders.push_back(pathFromUtf8(folder));
  }
  if (!options.game.empty() && !isProfilePath(options.game) &&
      std::ranges::count(sourceGameNames(), options.game) == 0) {
    if (const auto profile = loadGameProfile(options.game); !profile) refuse(profile.error().message());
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
  if (!map) refuse(map.error().message());
  return *map;
}

std::vector<FileRef> Invocation::mapsAt(const std::string& path) {
  if (!isCollection(pathFromUtf8(path))) {
    if (has("--map")) refuse(fmt::format("--map chooses from an archive or a folder, and {} is neither", path));
    return {fileNamed(path)};
  }
  const Collection collection = collectionAt(path);
  return has("--map") ? std::vector{chooseMap(collection)} : collection.maps;
}

Workspace Invocation::open(const std::string& path) {
  return open(isCollection(pathFromUtf8(path)) ? chooseMap(collectionAt(path)) : mapsAt(path).front());
}

Workspace Invocation::open(const FileRef& file) {
  const OpenedFile opened = openWorkspace(file, openOptions(), progress_).value();
  for (const std::string& text : opened.workspace.notes()) note(text);
  for (const std::string& text : opened.news) note(text);
  if (opened.workspace.level()) maps_.push_back(opened.workspace.files().mapFile);
  project_ = opened.project;
  return opened.workspace;
}

void Invocation::write(const std::string& path, FileType type, ByteSpan bytes, const char* key) {
  for (const FileRef& map : maps_) {
    std::error_code ignored;
    if (std::filesystem::equivalent(pathFromUtf8(path), pathFromUtf8(map.path), ignored)) {
      refuse(fmt::format("{} is the map itself; choose another name for the output", path));
    }
  }
  tellOfBackup(Saver().save(pathFromUtf8(path), type, bytes).value());
  json_[key] = path;
  say("Wrote " + displayText(path));
}

void Invocation::tellOfBackup(const Saved& saved) {
  if (saved.backup.empty()) return;
  json_["backups"].push_back(pathToUtf8(saved.backup));
  note(fmt::format("The old {} is kept as {}.", pathToUtf8(saved.path.filename()), pathToUtf8(saved.backup)));
}

void Invocation::clearProgress() const {
  if (streams_.showProgress) streams_.errors << '\r' << std::string(kProgressWidth, ' ') << '\r' << std::flush;
}

void Invocation::say(std::string_view line) const {
  if (has("--json")) return;
  clearProgress();
  streams_.out << displayLines(line) << '\n';
}

void Invocation::note(const std::string& text) {
  json_["notes"].push_back(text);
  clearProgress();
  streams_.errors << "note: " << displayText(text) << '\n';
}

CommandOption wadsOption() {
  return {"--wads", "More folders to look for WADs in, such as the game's, with ; between them"};
}

ExitStatus statusOf(const Error& error) {
  return error.kind == ErrorKind::Usage      ? ExitStatus::WrongUsage
         : error.kind == ErrorKind::MapFault ? ExitStatus::MapHasErrors
                                             : ExitStatus::FileProblem;
}

bool namesAMap(const std::string& path) {
  const FileRef file{nullptr, path};
  return file.extension() == ".bsp" || isMapSource(file);
}

Json pointToJson(Vec3 point) {
  return Json::array({point.x, point.y, point.z});
}

}  // namespace nodescope
