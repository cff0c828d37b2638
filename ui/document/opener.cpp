#include "ui/document/opener.h"

#include <QFileInfo>
#include <algorithm>

#include "core/exchange/mesh_import.h"
#include "core/workspace/open_workspace.h"
#include "core/workspace/samples.h"
#include "ui/conversions.h"

namespace nodescope {
namespace {

std::optional<SystemId> wishedSystem(const OpenedFile& opened, const QString& path) {
  if (opened.project) return opened.project->view.system;
  const auto sample = std::ranges::find(samples(), opened.workspace.opened().name(), &Sample::name);
  return path.isEmpty() && sample != samples().end() ? sample->system : std::nullopt;
}

Workspace withWindowSettings(const Workspace& workspace) {
  return workspace.withSettings(SystemId::Nodes, {{"keep-labels", "yes"}}).withReachableSectors();
}

std::pair<Shown, Origin> openToShow(const FileRef& file, const QString& path, const OpenOptions& options,
                                    const Progress& progress) {
  const OpenedFile opened = openWorkspace(file, options, progress).value();
  Origin origin{path, {}, opened.project, opened.news};
  if (opened.project) origin.projectPath = std::exchange(origin.map, toQt(pathToUtf8(opened.project->map)));
  const Workspace workspace =
      withWindowSettings(opened.workspace).withGraph(opened.project ? opened.project->view.graph : std::nullopt);
  if (const std::optional<SystemId> wished = wishedSystem(opened, path)) {
    Result<Shown> shown = Shown::prepare(workspace, {*wished}, Finish::Full, progress);
    if (shown) return {std::move(*shown), std::move(origin)};
    origin.news.push_back(shown.error().message());
  }
  return {Shown::prepare(workspace, {workspace.systems().front()}, Finish::Full, progress).value(), std::move(origin)};
}

/// Empty unless both have a node graph to rebuild.
std::string describeReload(const Workspace& before, const Workspace& after, const Progress& progress) {
  const auto old = before.editedNodeGraph();
  const auto fresh = after.editedNodeGraph();
  if (!old || !fresh) return {};
  return ": " + describeRevision(*old->map().rebuild(false, progress)->recording(),
                                 *fresh->map().rebuild(false, progress)->recording());
}

}  // namespace

Opener::Opener(OpenOptions options) : options_(std::move(options)) {
  options_.textures = options_.rebuildsUnreadable = true;
  options_.findMap = findMap;
  if (!options_.readMesh) options_.readMesh = meshReader({});
  connect(&loader_, &Worker::failed, this,
          [this](const QString& cause) { emit failed(tr("The file could not be opened: %1").arg(cause)); });
  connect(&reloader_, &Worker::failed, this, &Opener::reloadFailed);
}

void Opener::openMapIn(const QString& path, const QString& mapName) {
  if (isSamplePath(path.toStdString())) return load(fileNamed(path.toStdString()), {});
  const QString absolute = QFileInfo(path).absoluteFilePath();
  if (!isCollection(toPath(absolute))) return load(diskFile(toPath(absolute)), absolute);
  loader_.run(
      tr("Opening %1").arg(QFileInfo(absolute).fileName()), this,
      [absolute, options = options_](const Progress& progress) {
        return catchErrors([&] {
          MapList maps{absolute, openCollection(toPath(absolute), progress).value()};
          maps.summaries = summariseMaps(maps.collection.maps, options, progress);
          return maps;
        });
      },
      [this, mapName](Result<MapList> maps) {
        if (!maps) return emit failed(toQt(maps.error().message()));
        takeMapList(std::move(*maps), mapName);
      });
}

void Opener::takeMapList(MapList maps, const QString& mapName) {
  mapList_ = std::make_shared<const MapList>(std::move(maps));
  const Result<FileRef> map = mapList_->collection.choose(mapName.toStdString());
  if (map) return load(*map, mapList_->path);
  if (!mapName.isEmpty()) emit failed(toQt(map.error().message()));
  emit mapsListed();
}

void Opener::openSample() {
  load(sampleMap(), {});
}

void Opener::load(const FileRef& file, const QString& path) {
  loader_.run(
      tr("Opening %1").arg(toQt(file.name())), this,
      [file, path, options = options_](const Progress& progress) {
        return catchErrors([&] { return openToShow(file, path, options, progress); });
      },
      [this](const Result<std::pair<Shown, Origin>>& result) {
        if (!result) return emit failed(toQt(result.error().message()));
        if (mayLeave_ && !mayLeave_()) return;
        reloader_.abandon();
        emit loaded(result->first, result->second);
      });
}

void Opener::reload(const Workspace& workspace, std::function<bool()> stillWanted) {
  reloadWith(workspace, workspace.options(), std::move(stillWanted));
}

void Opener::reloadFor(const Workspace& workspace, std::string game) {
  OpenOptions options = workspace.options();
  options.game = std::move(game);
  reloadWith(workspace, std::move(options), {});
}

void Opener::reloadWith(const Workspace& workspace, OpenOptions options, std::function<bool()> stillWanted) {
  options.assetFolders = options_.assetFolders;
  reloader_.run(
      tr("Reloading"), this,
      [workspace, options](const Progress& progress) {
        return catchErrors([&] {
          const Workspace fresh = withWindowSettings(Workspace::ofFile(workspace.opened(), options, progress).value());
          if (!fresh.level()) fresh.requireGraph(SystemId::Sectors, GraphSource::Rebuilt);
          // What this builds is kept, so that the window's own thread finds it ready.
          fresh.alreadyHeld(workspace.changes(), progress);
          return std::pair(fresh, describeReload(workspace, fresh, progress));
        });
      },
      [this, stillWanted = std::move(stillWanted)](const Result<std::pair<Workspace, std::string>>& result) {
        if (stillWanted && !stillWanted()) return;
        if (!result) return emit reloadFailed(toQt(result.error().message()));
        emit reloaded(result->first,
                      tr("Reloaded %1%2.").arg(toQt(result->first.opened().name()), toQt(result->second)));
      });
}

void Opener::importMesh(const QString& path, const MeshSpace& space) {
  loader_.run(
      tr("Importing %1").arg(QFileInfo(path).fileName()), this,
      [file = toPath(path), space](const Progress&) { return nodescope::importMesh(file, space); },
      [this](const Result<Level>& mesh) {
        mesh ? emit meshImported(*mesh) : emit failed(toQt(mesh.error().message()));
      });
}

QStringList Opener::wadFolders() const {
  QStringList folders;
  for (const std::filesystem::path& folder : options_.assetFolders) folders.append(toQt(pathToUtf8(folder)));
  return folders;
}

void Opener::setWadFolders(const QStringList& folders) {
  options_.assetFolders.clear();
  for (const QString& folder : folders) options_.assetFolders.push_back(toPath(folder));
}

}  // namespace nodescope
