#include "ui/document/document.h"

#include <QFileInfo>

#include <utility>

#include "core/exchange/mesh_import.h"
#include "core/model/overlay/picking.h"
#include "ui/conversions.h"

namespace nodescope {
namespace {

bool isNodeItem(Item item) {
  return item.kind == ItemKind::Node || item.kind == ItemKind::StoredNode;
}

bool drawsItem(const Overlay& overlay, Item item) {
  const auto has = [item](const auto& primitives) {
    return std::ranges::any_of(primitives, [item](const auto& primitive) { return primitive.mark.item == item; });
  };
  return item.kind == ItemKind::Entity || has(overlay.markers) || has(overlay.lines) || has(overlay.polygons) ||
         has(overlay.boxes) || std::ranges::count(overlay.stagedLines, item, &StagedLine::item) > 0;
}

float firstCut(const Workspace& workspace, const NavigationSystem& system) {
  const float none = ViewStyle().cutHeight;
  if (!workspace.level) return none;
  return cutUnderRoofs(*workspace.level, workspace.models, system.overlay()).value_or(none);
}

}  // namespace

Document::Document(OpenOptions options) : options_(std::move(options)) {
  options_.textures = true;
  if (!options_.readMesh) options_.readMesh = meshReader({});
  connect(&systems_, &Systems::switched, this, &Document::showAnotherSystem);
  connect(&systems_, &Systems::revised, this, &Document::showChangedSystem);
  connect(&systems_, &Systems::failed, this, &Document::reportProblem);
  connect(&playback_, &Playback::moved, this, &Document::filterChanged);
  connect(&loader_, &Worker::failed, this,
          [this](const QString& cause) { reportProblem(tr("The file could not be opened: %1").arg(cause)); });
  connect(&asker_, &Worker::failed, this,
          [this](const QString& cause) { reportProblem(tr("The question could not be answered: %1").arg(cause)); });
  connect(&checker_, &Worker::failed, this,
          [this](const QString& cause) { reportProblem(tr("The map could not be checked: %1").arg(cause)); });
}

void Document::openMapIn(const QString& path, const QString& mapName) {
  if (isSamplePath(path.toStdString())) return load(fileNamed(path.toStdString()), {});
  const QString absolute = QFileInfo(path).absoluteFilePath();
  if (absolute.endsWith(".nodescope", Qt::CaseInsensitive)) {
    // Queued, because the file on the command line is opened before there is a window to listen.
    QMetaObject::invokeMethod(
        this, [this, absolute] { emit projectChosen(absolute); }, Qt::QueuedConnection);
    return;
  }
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
        if (!maps) return reportProblem(toQt(maps.error().message()));
        takeMapList(std::move(*maps), mapName);
      });
}

void Document::takeMapList(MapList maps, const QString& mapName) {
  mapList_ = std::make_shared<const MapList>(std::move(maps));
  const Result<FileRef> map = mapList_->collection.choose(mapName.toStdString());
  if (map) return load(*map, mapList_->path);
  if (!mapName.isEmpty()) reportProblem(toQt(map.error().message()));
  emit mapsListed();
}

void Document::importMesh(const QString& path, const MeshSpace& space) {
  loader_.run(
      tr("Importing %1").arg(QFileInfo(path).fileName()), this,
      [file = toPath(path), space](const Progress&) { return nodescope::importMesh(file, space); },
      [this](Result<Level> mesh) {
        if (!mesh) return reportProblem(toQt(mesh.error().message()));
        if (workspace_ && !hasOwnLevel()) show(withScenery(*workspace_, std::move(*mesh)), path_);
      });
}

QStringList Document::wadFolders() const {
  QStringList folders;
  for (const std::filesystem::path& folder : options_.wadFolders) folders.append(toQt(pathToUtf8(folder)));
  return folders;
}

void Document::setWadFolders(const QStringList& folders) {
  options_.wadFolders.clear();
  for (const QString& folder : folders) options_.wadFolders.push_back(toPath(folder));
}

void Document::openSample() {
  load(sampleMap(), {});
}

void Document::load(const FileRef& file, const QString& path) {
  loader_.run(
      tr("Opening %1").arg(toQt(file.name())), this,
      [file, options = options_](const Progress& progress) { return openWorkspace(file, options, progress); },
      [this, path](Result<Workspace> result) {
        if (!result) {
          reportProblem(toQt(result.error().message()));
          return;
        }
        if (mayLeave_ && !mayLeave_()) return;
        show(std::move(*result), path);
        for (const Sample& sample : samples()) {
          if (path.isEmpty() && sample.name == workspace_->opened.name()) systems_.choose(sample.system);
        }
      });
}

void Document::show(Workspace workspace, const QString& path) {
  style_.cutHeight = firstCut_;
  workspace_ = std::make_unique<const Workspace>(std::move(workspace));
  path_ = path;
  silenced_.clear();
  systems_.reset(*workspace_);
  showAnotherSystem();
  emit opened();
}

void Document::revise(Workspace workspace, const Carry& carry, bool draft) {
  workspace_ = std::make_unique<const Workspace>(std::move(workspace));
  if (!systems_.revise(*workspace_)) return;
  if (carry) {
    showRevision(carry, draft);
  } else {
    showChangedSystem();
  }
}

void Document::showChangedSystem() {
  const PlaybackPosition position = filter().position;
  showRevision([this](Item item) { return drawsItem(system_->overlay(), item) ? item : Item{}; }, false);
  if (position < playback_.end()) playback_.seek(position);
}

void Document::showRevision(const Carry& carry, bool draft) {
  const SystemPtr before = std::exchange(system_, systems_.presented(hull_));
  asker_.cancel();
  checker_.cancel();
  draft_ = draft;
  playback_.reset(system_);

  const std::uint32_t layersBefore = layers_;
  showFirstLayers();
  const std::vector<Layer>& known = before->overlay().layers;
  for (std::size_t layer = 0; layer < system_->overlay().layers.size(); ++layer) {
    const auto same = std::ranges::find(known, system_->overlay().layers[layer].id, &Layer::id);
    if (same == known.end()) continue;
    layers_ = (layers_ & ~(1U << layer)) | (layersBefore >> (same - known.begin()) & 1U) << layer;
  }

  selection_ = inspect(carry(selection_.item));
  hover_ = {};
  carryReference_ = [&](const std::string& reference) {
    const Result<Location> place = before->locate(reference);
    return place && place->item ? system_->reference(carry(place->item)) : reference;
  };
  emit systemChanged();
  carryReference_ = nullptr;
  if (!draft) check();
}

std::optional<std::string> Document::carried(const std::string& reference) const {
  if (!carryReference_) return std::nullopt;
  return carryReference_(reference);
}

void Document::setSilenced(QStringList keys) {
  silenced_ = std::move(keys);
  emit silencedChanged();
}

std::vector<std::string> Document::notes() const {
  if (!workspace_) return {};
  std::vector<std::string> all = workspace_->notes;
  for (std::string& note : systems_.current()->notes()) {
    if (std::ranges::count(all, note) == 0) all.push_back(std::move(note));
  }
  return all;
}

void Document::showAnotherSystem() {
  asker_.cancel();
  draft_ = false;
  system_ = systems_.presented(std::nullopt);
  // A height that the user has set stays.
  const bool untouched = style_.cutHeight == firstCut_;
  firstCut_ = firstCut(*workspace_, *system_);
  if (untouched) style_.cutHeight = firstCut_;
  playback_.reset(system_);
  showFirstLayers();
  hull_.reset();
  selection_ = {};
  hover_ = {};
  answerHighlights_.clear();
  answerLeads_ = false;
  emit systemChanged();
  check();
}

void Document::check() {
  findings_.reset();
  emit findingsChanged();
  checker_.run(
      tr("Checking"), this, [system = systems_.current()](const Progress&) { return system->findings(); },
      [this](std::vector<Finding> found) {
        findings_ = std::move(found);
        emit findingsChanged();
      });
}

void Document::showEvent(EventIndex event) {
  playback_.stepTo(event);
  if (const Bounds where = system_->facts(event).where; !where.empty()) emit revealRequested(where);
}

OverlayFilter Document::filter() const {
  return {playback_.atEnd() ? kEndOfPlayback : playback_.position(), layers_, hull_ ? 1U << *hull_ : ~0U};
}

void Document::showFirstLayers() {
  const Overlay& overlay = system_->overlay();
  layers_ = defaultLayers(overlay);
  for (std::size_t layer = 0; layer < overlay.layers.size(); ++layer) {
    if (extraLayers_.contains(toQt(overlay.layers[layer].id))) layers_ |= 1U << layer;
  }
}

void Document::setLayerShown(LayerIndex layer, bool shown) {
  if (!system_ || layer >= system_->overlay().layers.size() || layerShown(layer) == shown) return;
  layers_ ^= 1U << layer;
  const Layer& changed = system_->overlay().layers[layer];
  extraLayers_.removeAll(toQt(changed.id));
  if (shown && !changed.shownAtFirst) extraLayers_.append(toQt(changed.id));
  emit filterChanged();
}

void Document::setExtraLayers(QStringList ids) {
  extraLayers_ = std::move(ids);
  if (!system_) return;
  showFirstLayers();
  emit filterChanged();
}

void Document::setHull(std::optional<int> hull) {
  if (std::exchange(hull_, hull) == hull) return;
  if (system_ && systems_.presented(hull) != system_) showChangedSystem();
  emit filterChanged();
}

void Document::setStyle(const ViewStyle& style) {
  if (std::exchange(style_, style) != style) emit styleChanged();
}

void Document::setViewMode(ViewMode mode) {
  if (std::exchange(viewMode_, mode) != mode) emit viewModeChanged();
}

Inspected Document::inspect(Item item) const {
  if (!item || !system_) return {};
  return {item, std::make_shared<const Answer>(system_->inspect(item))};
}

void Document::select(Item item) {
  // Beside a draft, panels still list the items of the system before it.
  if (draft_) return;
  if (item == selection_.item && !answerLeads_) return;
  answerLeads_ = false;
  selection_ = inspect(item);
  emit selectionChanged();
}

void Document::selectAndFrame(Item item) {
  select(item);
  if (selection_.item) frameSelection();
}

void Document::goTo(const Location& location) {
  if (draft_) return;
  select(location.item);
  const Bounds bounds = location.bounds.empty() ? system_->boundsOf(location.item) : location.bounds;
  if (!bounds.empty()) emit frameRequested(bounds);
}

void Document::setSelectionStep(PlaybackPosition step) {
  if (std::exchange(selection_.step, step) != step) emit selectionStepChanged();
}

void Document::hoverOver(const Pick& pick) {
  emit pointedAt(pick);
  if (pick.item == hover_.item) return;
  hover_ = inspect(pick.item);
  emit hoverChanged();
}

void Document::click(const Pick& pick, Qt::KeyboardModifiers modifiers) {
  if (!system_) return;
  if (modifiers.testFlag(Qt::ControlModifier) && isNodeItem(selection_.item)) {
    // The first node stays selected, so that it can be tried against one neighbour after another.
    if (isNodeItem(pick.item) && pick.item != selection_.item) emit pairChosen(selection_.item, pick.item);
    return;
  }
  select(pick.item);
  emit picked(pick);
}

void Document::frameSelection() {
  Bounds bounds;
  if (answerLeads_) {
    bounds = answerHighlight().overlay->bounds();
  } else if (selection_.item) {
    bounds = system_->boundsOf(selection_.item);
  } else if (const std::optional<EventIndex> event = playback_.currentEvent()) {
    bounds = system_->facts(*event).where;
  }
  if (bounds.empty()) {
    frameAll();
  } else {
    emit frameRequested(bounds);
  }
}

void Document::frameAll() {
  if (system_ && !system_->extent().empty()) emit frameRequested(system_->extent());
}

void Document::setAnswerHighlight(const QObject* panel, Highlight highlight) {
  std::erase_if(answerHighlights_, [panel](const auto& entry) { return entry.first == panel; });
  if (highlight.overlay) answerHighlights_.emplace_back(panel, std::move(highlight));
  const Highlight shown = answerHighlight();
  answerLeads_ = shown.overlay && !shown.overlay->bounds().empty();
  if (answerLeads_ && std::exchange(hover_, {}).item) emit hoverChanged();
  emit answerHighlightChanged();
}

Highlight Document::answerHighlight() const {
  return answerHighlights_.empty() ? Highlight() : answerHighlights_.back().second;
}

}  // namespace nodescope
