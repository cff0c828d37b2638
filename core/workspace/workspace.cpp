#include "core/workspace/workspace.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <tuple>

#include "core/base/io/text.h"
#include "core/model/editing/mesh_editor.h"

namespace nodescope {
namespace {

/// The latest trail of each system, from which the next list of changes is quickly reached.
class TrailCache {
 public:
  using Key = std::tuple<SystemId, GraphSource, Arguments>;

  /// None if there is none yet, or if the system that it follows has changed.
  std::optional<ChangeTrail> find(const Key& key, const SystemPtr& followed) const {
    const std::scoped_lock lock(mutex_);
    const auto found = trails_.find(key);
    if (found == trails_.end() || found->second.first != followed) return std::nullopt;
    return found->second.second;
  }
  void keep(const Key& key, SystemPtr followed, ChangeTrail trail) {
    const std::scoped_lock lock(mutex_);
    trails_.insert_or_assign(key, std::pair(std::move(followed), std::move(trail)));
  }

 private:
  mutable std::mutex mutex_;
  std::map<Key, std::pair<SystemPtr, ChangeTrail>> trails_;
};

}  // namespace

struct Workspace::Shared {
  FileRef opened;
  OpenOptions options;
  MapFiles files;
  std::map<SystemId, FileRef> stored;
  std::map<SystemId, std::string_view> whyUnused;  ///< Of those files.
  std::optional<SystemId> named;                   ///< Whose stored file the user has asked for by name.
  std::shared_ptr<const NodeGraphMap> nodeGraphMap;
  std::shared_ptr<const Level> scenery;
  std::shared_ptr<TrailCache> trails = std::make_shared<TrailCache>();

  void findStoredFiles();
};

void Workspace::Shared::findStoredFiles() {
  for (const SystemType& type : systemTypes()) {
    if (!files.level || type.findStored == nullptr || !type.refusal(*files.level).empty()) continue;
    const std::optional<FileRef> found = type.findStored(files.mapFile, *files.level, files.notes);
    if (found) stored[type.id] = *found;
    if (found && type.whyRebuilt != nullptr) whyUnused[type.id] = type.whyRebuilt(*found, files.mapFile, *files.level);
  }
  if (files.stored) stored[SystemId::Nodes] = files.stored->file;
  if (files.stored && (options.graph || opened.extension() == ".nod")) named = SystemId::Nodes;
  if (files.named) stored[*(named = systemReading(*files.named))] = *files.named;
  if (options.scenario) stored[*(named = SystemId::Senses)] = *options.scenario;
}

Result<Workspace> Workspace::ofFile(const FileRef& file, const OpenOptions& options, const Progress& progress) {
  Shared shared{file, options};
  const bool isReport = file.extension() == ".nrp";
  if (isReport) shared.stored[SystemId::Report] = file;
  if (Result<MapFiles> files = loadMapFiles(file, options, progress)) {
    shared.files = std::move(*files);
  } else if (isReport && file.read()) {
    shared.files.mapError = files.error();
    shared.files.notes.push_back("The report is shown alone. " + files.error().message());
  } else {
    return Failure(files.error());
  }
  shared.findStoredFiles();
  if (shared.files.site || shared.files.stored)
    shared.nodeGraphMap = std::make_shared<const NodeGraphMap>(shared.files);
  return Workspace(std::make_shared<const Shared>(std::move(shared)));
}

const FileRef& Workspace::opened() const {
  return shared_->opened;
}

const OpenOptions& Workspace::options() const {
  return shared_->options;
}

const MapFiles& Workspace::files() const {
  return shared_->files;
}

const std::shared_ptr<const Level>& Workspace::level() const {
  return shared_->scenery ? shared_->scenery : files().level;
}

std::vector<PlacedModel> Workspace::modelsFor(const NavigationSystem& system) const {
  const std::span<const PlacedModel> posed = system.posedModels();
  return posed.empty() ? files().models : std::vector(posed.begin(), posed.end());
}

const std::vector<std::string>& Workspace::notes() const {
  return files().notes;
}

const FileRef* Workspace::storedFile(SystemId id) const {
  const auto found = shared_->stored.find(id);
  return found == shared_->stored.end() ? nullptr : &found->second;
}

bool Workspace::canRebuild(SystemId id) const {
  const Level* own = (id == SystemId::Sectors ? level() : files().level).get();
  return own != nullptr && typeOf(id).refusal(*own).empty();
}

SystemId Workspace::naturalSystem() const {
  if (shared_->named) return *shared_->named;
  const Level* map = files().level.get();
  if (map == nullptr) return SystemId::Nodes;
  if (map->format == LevelFormat::Mesh) return SystemId::Sectors;
  if (!files().stored && countNodeEntities(*map) == 0 && storedFile(SystemId::NavMesh) != nullptr)
    return SystemId::NavMesh;
  return isGoldSrc(*map) ? SystemId::Nodes : SystemId::Waypoints;
}

std::vector<SystemId> Workspace::systems() const {
  std::vector<SystemId> ids;
  const auto add = [&](SystemId id) {
    if (std::ranges::count(ids, id) == 0 && (canRebuild(id) || (typeOf(id).gameStoresIt && storedFile(id) != nullptr)))
      ids.push_back(id);
  };
  add(SystemId::Report);
  // It comes first even where it cannot be made, so that opening a file says what that lacks.
  if (ids.empty()) ids.push_back(naturalSystem());
  add(naturalSystem());
  for (const SystemType& type : systemTypes()) add(type.id);
  return ids;
}

bool Workspace::hasBothGraphs(SystemId id) const {
  if (typeOf(id).followsNodeGraph) return hasBothGraphs(SystemId::Nodes);
  return typeOf(id).gameStoresIt && storedFile(id) != nullptr && canRebuild(id);
}

std::string_view Workspace::whyRebuilt(SystemId id) const {
  if (typeOf(id).followsNodeGraph) return whyRebuilt(SystemId::Nodes);
  if (storedFile(id) == nullptr) return "there is none";
  if (std::ranges::any_of(changesTo(id), typeOf(id).needsRebuild)) return "there are edits";
  if (shared_->named == id) return {};
  if (id != SystemId::Nodes) return shared_->whyUnused.contains(id) ? shared_->whyUnused.at(id) : "";
  if (files().level->format == LevelFormat::MapSource) return "this is the map's source";
  return isOlderThanMap(*storedFile(id), files().mapFile) ? "it is older than the map" : "";
}

GraphSource Workspace::graphOf(SystemId id) const {
  if (typeOf(id).followsNodeGraph) return graphOf(SystemId::Nodes);
  if (!hasBothGraphs(id))
    return typeOf(id).gameStoresIt && storedFile(id) != nullptr ? GraphSource::Stored : GraphSource::Rebuilt;
  return graph_.value_or(whyRebuilt(id).empty() ? GraphSource::Stored : GraphSource::Rebuilt);
}

bool Workspace::setsChangesAside(SystemId id) const {
  return graphOf(id) == GraphSource::Stored && std::ranges::any_of(changesTo(id), typeOf(id).needsRebuild);
}

Error Workspace::missingMap() const {
  if (files().stored || files().mapError) return catchErrors([&] { return &files().requireMap(); }).error();
  return {opened().describe(), {}, fmt::format("this needs the map, and {}.bsp was not found", opened().stem())};
}

void Workspace::requireGraph(SystemId id, GraphSource source) const {
  const SystemType& type = typeOf(id);
  const auto fail = [this](std::string cause) { throw InputError({opened().describe(), {}, std::move(cause)}); };
  if (source == GraphSource::Rebuilt) {
    if (canRebuild(id)) return;
    if (files().level) fail(std::string(type.refusal(*files().level)));
    throw InputError(missingMap());
  }
  if (!files().level && !files().stored && (!type.gameStoresIt || storedFile(id) == nullptr))
    throw InputError(missingMap());
  if (type.followsNodeGraph || id == SystemId::Nodes) return static_cast<void>(files().requireStored());
  if (!type.gameStoresIt) fail(fmt::format("no game stores {}, so they are always built", type.name));
  if (storedFile(id) == nullptr) throw InputError(missingStoredFile(opened(), type.extension));
}

std::vector<Change> Workspace::changesTo(SystemId id) const {
  std::vector<Change> own;
  for (const SystemChange& each : changes_) {
    if (each.system == id) own.push_back(each.change);
  }
  return own;
}

Workspace Workspace::withGraph(std::optional<GraphSource> source) const {
  Workspace next = *this;
  next.graph_ = source;
  return next;
}

Workspace Workspace::withSettings(SystemId id, Arguments settings) const {
  Workspace next = *this;
  settings.merge(next.settings_[id]);
  next.settings_[id] = std::move(settings);
  return next;
}

Workspace Workspace::withReachableSectors() const {
  return storedFile(SystemId::Sectors) != nullptr ? *this : withSettings(SystemId::Sectors, {{"reachable", "yes"}});
}

Workspace Workspace::withChanges(Changes changes) const {
  Workspace next = *this;
  next.changes_ = std::move(changes);
  return next;
}

Workspace Workspace::withScenery(Level scenery) const {
  Shared shared = *shared_;
  shared.files.models = {{.entity = kWorldEntity, .role = ModelRole::World, .reach = scenery.models.front().bounds}};
  shared.scenery = std::make_shared<const Level>(std::move(scenery));
  shared.trails = std::make_shared<TrailCache>();
  Workspace next = *this;
  next.shared_ = std::make_shared<const Shared>(std::move(shared));
  return next;
}

SystemRequest Workspace::requestFor(SystemId id, GraphSource source, const Progress& progress) const {
  const SystemType& type = typeOf(id);
  const std::shared_ptr<const Level>& map = id == SystemId::Sectors ? level() : files().level;
  requireGraph(id, type.gameStoresIt ? source : GraphSource::Rebuilt);
  SystemRequest request{{files().mapFile, map, files().models, files().site}, shared_->nodeGraphMap};
  if (const FileRef* file = storedFile(id)) request.input.stored = *file;
  if (!files().level) request.input.missingMap = missingMap();
  request.input.shown = source;
  request.input.game = options().game;
  request.input.readMesh = options().readMesh;
  if (settings_.contains(id)) request.input.settings = Values(type.settingsForm(), settings_.at(id));
  if (type.followsNodeGraph) request.nodeGraph = open(SystemId::Nodes, source, progress).nodeGraph;
  return request;
}

OpenSystem Workspace::open(SystemId id, GraphSource source, const Progress& progress) const {
  const SystemType& type = typeOf(id);
  const SystemRequest request = requestFor(id, source, progress);
  const TrailCache::Key key{id, source, request.input.settings.arguments()};
  std::optional<ChangeTrail> trail = shared_->trails->find(key, request.nodeGraph);
  if (!trail) trail.emplace(type.open(request, progress).value());
  std::vector<Change> changes = changesTo(id);
  const auto setAside =
      static_cast<std::size_t>(source == GraphSource::Stored ? std::ranges::count_if(changes, type.needsRebuild) : 0);
  // A stored bot mesh takes some changes, and passes over the others itself.
  if (setAside == changes.size()) changes.clear();
  trail = trail->with(changes, progress);
  shared_->trails->keep(key, request.nodeGraph, *trail);

  OpenSystem result{trail->system(), nullptr, source, trail->skipped(), trail->system()->notes()};
  // The row of this id makes no other, and its tools make no other.
  if (id == SystemId::Nodes) result.nodeGraph = std::static_pointer_cast<const NodeGraphSystem>(result.system);
  if (setAside > 0)
    result.notes.push_back(fmt::format("The stored graph does not have your {}.", counted(setAside, "change")));
  for (const SkippedChange& each : result.skipped)
    result.notes.push_back(
        fmt::format("The change \"{}\" is not applied: {}.", each.change.describe(), each.why.cause));
  return result;
}

Result<OpenSystem> Workspace::system(SystemId id, const Progress& progress) const {
  Result<OpenSystem> result = catchErrors([&] { return open(id, graphOf(id), progress); });
  const bool standsIn =
      options().rebuildsUnreadable && graphOf(id) == GraphSource::Stored && hasBothGraphs(id) && shared_->named != id;
  return result || !standsIn ? result : catchErrors([&] { return open(id, GraphSource::Rebuilt, progress); });
}

std::shared_ptr<const NodeGraphSystem> Workspace::editedNodeGraph() const {
  return files().site ? open(SystemId::Nodes, GraphSource::Rebuilt, {}).nodeGraph : nullptr;
}

SystemId Workspace::systemWithNodes() const {
  return files().level && files().level->source ? SystemId::Waypoints : SystemId::Nodes;
}

std::shared_ptr<const NodeEditor> Workspace::nodeEditor() const {
  SystemPtr owner = editedNodeGraph();
  if (systemWithNodes() == SystemId::Waypoints) owner = system(SystemId::Waypoints).value_or(OpenSystem()).system;
  return owner ? std::shared_ptr<const NodeEditor>(owner, owner->nodeEditor()) : nullptr;
}

Result<Workspace> Workspace::withChange(SystemId id, const Change& change, const Progress& progress) const {
  return catchErrors([&] {
    const bool rebuilds = typeOf(id).needsRebuild(change) && hasBothGraphs(id);
    if (rebuilds && graph_ == GraphSource::Stored) refuse("a stored graph cannot be changed; only its rebuild can");
    // Its numbers are those that the user sees, which may still be the stored graph's.
    SystemPtr seen = system(id, progress).value().system;
    if (rebuilds && seen->tools().empty()) seen = open(id, GraphSource::Rebuilt, progress).system;
    Workspace next = *this;
    next.changes_.push_back({id, seen->asNewChange(change).value()});
    const OpenSystem changed = next.system(id, progress).value();
    if (!changed.skipped.empty() && changed.skipped.back().index == changesTo(id).size())
      throw InputError(changed.skipped.back().why);
    return next;
  });
}

std::vector<bool> Workspace::alreadyHeld(const Changes& changes, const Progress& progress) const {
  std::vector<bool> held(changes.size());
  for (const SystemType& type : systemTypes()) {
    const std::vector<Change> own = withChanges(changes).changesTo(type.id);
    const bool hasFile = type.gameStoresIt || storedFile(type.id) != nullptr;
    if (own.empty() || !type.filesTakeChanges || !hasFile) continue;
    const Result<OpenSystem> unchanged = withChanges({}).system(type.id, progress);
    if (!unchanged) continue;
    const std::vector<bool> answers = unchanged->system->alreadyHolds(own);
    auto answer = answers.begin();
    for (std::size_t index = 0; index < changes.size(); ++index) {
      if (changes[index].system == type.id) held[index] = *answer++;
    }
  }
  return held;
}

Changes Workspace::withoutHeld(const Changes& changes, const Progress& progress) const {
  const std::vector<bool> held = alreadyHeld(changes, progress);
  Changes rest;
  for (std::size_t index = 0; index < changes.size(); ++index) {
    if (!held[index]) rest.push_back(changes[index]);
  }
  return rest;
}

std::optional<Changes> Workspace::withoutSaved(SystemId id, const OpenSystem& edited, const Changes& changes) const {
  if (storedFile(id) == nullptr || std::ranges::count(changes, id, &SystemChange::system) == 0) return std::nullopt;
  const Result<OpenSystem> stored = withChanges({}).withGraph(GraphSource::Stored).system(id);
  if (!stored || stored->source != GraphSource::Stored || !edited.system->isSavedAs(*stored->system))
    return std::nullopt;
  Changes rest = changes;
  std::erase_if(rest, [&](const SystemChange& each) {
    return each.system == id && (edited.source == GraphSource::Rebuilt || !typeOf(id).needsRebuild(each.change));
  });
  return rest;
}

std::optional<std::uint32_t> Workspace::checksumOfEditedMesh() const {
  if (std::ranges::none_of(changes_, isToStoredMesh)) return std::nullopt;
  const std::optional<std::uint32_t> edited = checksumOfStoredMesh();
  // Edits that could not be made must not pass for saved ones.
  return edited == withChanges({}).checksumOfStoredMesh() ? std::nullopt : edited;
}

std::optional<std::uint32_t> Workspace::checksumOfStoredMesh() const {
  if (storedFile(SystemId::NavMesh) == nullptr) return std::nullopt;
  const Result<OpenSystem> stored = catchErrors([&] { return open(SystemId::NavMesh, GraphSource::Stored, {}); });
  return stored ? std::optional(stored->system->meshEditor()->checksum()) : std::nullopt;
}

bool isToStoredMesh(const SystemChange& each) {
  return each.system == SystemId::NavMesh && !typeOf(each.system).needsRebuild(each.change);
}

std::string tellHeld(std::size_t before, std::size_t after) {
  return before == after
             ? ""
             : fmt::format("Already in the file, and so no longer kept apart: {}.", counted(before - after, "change"));
}

}  // namespace nodescope
