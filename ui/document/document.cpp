#include "ui/document/document.h"

#include <QFileInfo>

#include <utility>

#include "ui/conversions.h"

namespace nodescope {

Document::Document(OpenOptions options) : options_(std::move(options)) {
  connect(&playback_, &Playback::moved, this, &Document::filterChanged);
  connect(&loader_, &Worker::failed, this,
          [this](const QString& cause) { reportProblem(tr("The file could not be opened: %1").arg(cause)); });
  connect(&asker_, &Worker::failed, this,
          [this](const QString& cause) { reportProblem(tr("The question could not be answered: %1").arg(cause)); });
}

void Document::open(const QString& path) {
  const QString absolute = QFileInfo(path).absoluteFilePath();
  load(diskFile(toPath(absolute)), absolute);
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
        workspace_ = std::make_unique<const Workspace>(std::move(*result));
        path_ = path;
        style_.cutHeight = ViewStyle().cutHeight;
        chooseSystem(0);
        emit opened();
      });
}

void Document::chooseSystem(std::size_t index) {
  if (!workspace_ || index >= workspace_->systems.size() || workspace_->systems[index] == system_) return;
  asker_.cancel();
  system_ = workspace_->systems[index];
  playback_.reset(system_);
  showFirstLayers();
  hull_.reset();
  selection_ = {};
  hover_ = {};
  answerHighlights_.clear();
  emit systemChanged();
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
  if (std::exchange(hull_, hull) != hull) emit filterChanged();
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
  if (item == selection_.item) return;
  selection_ = inspect(item);
  emit selectionChanged();
}

void Document::selectAndFrame(Item item) {
  select(item);
  if (selection_.item) frameSelection();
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

void Document::click(const Pick& pick) {
  if (!system_) return;
  select(pick.item);
  emit picked(pick);
}

void Document::frameSelection() {
  Bounds bounds;
  if (selection_.item) {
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
  emit answerHighlightChanged();
}

Highlight Document::answerHighlight() const {
  return answerHighlights_.empty() ? Highlight() : answerHighlights_.back().second;
}

}  // namespace nodescope
