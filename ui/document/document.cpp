#include "ui/document/document.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/overlay/picking.h"
#include "ui/conversions.h"

namespace nodescope {
namespace {

float firstCut(const Workspace& workspace, const NavigationSystem& system) {
  const float none = ViewStyle().cutHeight;
  if (!workspace.level()) return none;
  return cutUnderRoofs(*workspace.level(), workspace.modelsFor(system), system.overlay()).value_or(none);
}

}  // namespace

Document::Document(OpenOptions options) : opener_(std::move(options)) {
  connect(&opener_, &Opener::loaded, this, &Document::takeFile);
  connect(&opener_, &Opener::reloaded, this, [this](const Workspace& fresh, const QString& news) {
    const QString dropped = workbench_.replaceFiles(fresh);
    tell(ownSave_.isEmpty() ? (news + ' ' + dropped).trimmed() : std::exchange(ownSave_, {}));
    watchStoredFiles();
  });
  connect(&opener_, &Opener::reloadFailed, this,
          [this](const QString& cause) { tell(tr("The last good view is kept. %1").arg(cause)); });
  connect(&opener_, &Opener::meshImported, this, [this](const Level& mesh) {
    if (workspace() != nullptr && !workspace()->files().level)
      workbench_.replaceFiles(workbench_.workspace()->withScenery(mesh));
  });
  connect(&workbench_, &Workbench::switched, this, [this] {
    showAnotherSystem();
    reportSkipped();
  });
  connect(&workbench_, &Workbench::revised, this, [this] {
    showRevision();
    reportSkipped();
  });
  connect(&view_, &ViewState::hullChanged, this, [this] {
    if (system_ && shown()->presented(view_.hull()) != system_) showRevision();
  });
  connect(&playback_, &Playback::moved, this, [this] { movedLast_ = true; });
  connect(&selection_, &Selection::chosen, this, [this] { movedLast_ = false; });
  // Only the stages' colours can be played back.
  connect(&playback_, &Playback::moved, this, [this] {
    if (!playback_.atEnd()) view_.setColourMode(std::string(kFirstColourMode));
  });
  connect(&view_, &ViewState::overlayChanged, this, [this] {
    if (view_.presentation().colourMode != kFirstColourMode) playback_.seek(playback_.end());
  });
  connect(&playback_, &Playback::moved, &view_, &ViewState::filterChanged);
  // There is one timeline: a walk is shown on the finished build, and whatever moves the build takes it back.
  connect(&drawings_, &AnswerDrawings::walkChanged, this, [this] {
    if (drawings_.walk() != nullptr) playback_.seek(playback_.end());
  });
  connect(&playback_, &Playback::moved, this, [this] {
    if (!playback_.atEnd()) drawings_.leaveWalk();
  });
  connect(&selection_, &Selection::chosen, &drawings_, &AnswerDrawings::giveWay);
  connect(&drawings_, &AnswerDrawings::changed, this, [this] {
    if (drawings_.leads()) selection_.clearHover();
  });

  connect(&saving_, &Saving::saved, this, &Document::followSave);
  connect(&saving_, &Saving::failed, this, &Document::problemReported);
  connect(&opener_, &Opener::failed, this, &Document::problemReported);
  connect(&workbench_, &Workbench::failed, this, &Document::problemReported);
  connect(&asker_, &Worker::failed, this,
          [this](const QString& cause) { reportProblem(tr("The question could not be answered: %1").arg(cause)); });
  connect(&selection_.inspector(), &Worker::failed, this,
          [this](const QString& cause) { reportProblem(tr("The selection could not be inspected: %1").arg(cause)); });
  connect(&findings_.fixer(), &Worker::failed, this,
          [this](const QString& cause) { reportProblem(tr("No fix could be tried: %1").arg(cause)); });
  connect(&findings_.checker(), &Worker::failed, this,
          [this](const QString& cause) { reportProblem(tr("The map could not be checked: %1").arg(cause)); });
}

Document::~Document() {
  stopWork();
}

void Document::stopWork() {
  for (Worker* worker : {&opener_.loader(), &opener_.reloader(), &workbench_.builder(), &workbench_.completer(),
                         &findings_.checker(), &findings_.fixer(), &saving_.maker(), &asker_, &selection_.inspector()})
    worker->abandon();
}

void Document::takeFile(const Shown& shown, const Origin& origin) {
  origin_ = origin;
  ownSave_.clear();
  workbench_.reset(shown);
  view_.forgetCut();
  findings_.setSilenced({});
  watchStoredFiles();
  showAnotherSystem();
  emit opened();
  for (const std::string& news : origin_.news) tell(toQt(news));
  reportSkipped();
}

void Document::followSave(const std::filesystem::path& path, const QString& message) {
  tell(message);
  const Workspace& workspace = *workbench_.workspace();
  if (!workspace.level() && workspace.naturalSystem() != SystemId::NavMesh) return;
  const FileRef file = diskFile(path);
  const bool isItsGraph = std::ranges::any_of(systemTypes(), [&](const SystemType& type) {
    return type.gameStoresIt &&
           equalsIgnoringCase(file.name(), workspace.opened().stem() + std::string(type.extension));
  });
  if (isItsGraph) opener_.reload(workspace);
  // A map is reloaded by its watcher.
  std::error_code ignored;
  if (isItsGraph || equivalent(path, pathFromUtf8(workspace.files().mapFile.path), ignored)) ownSave_ = message;
}

void Document::watchStoredFiles() {
  for (const SystemType& type : systemTypes()) {
    if (const FileRef* file = workbench_.workspace()->storedFile(type.id))
      saving_.saver().watch(pathFromUtf8(file->path));
  }
}

void Document::showAnotherSystem() {
  asker_.cancel();
  system_ = shown()->presented(std::nullopt);
  skippedCount_ = 0;
  view_.reset(system_, {workspace()->level(), workspace()->modelsFor(*system_)}, firstCut(*workspace(), *system_));
  playback_.reset(system_);
  selection_.reset(system_);
  drawings_.clear();
  emit systemChanged();
  findings_.check(shown()->open.system);
}

void Document::showRevision() {
  asker_.cancel();
  if (!shown()->completes) findings_.checker().cancel();
  const PlaybackPosition position = filter().position;
  systemBefore_ = std::exchange(system_, shown()->presented(view_.hull()));
  view_.follow(system_, {workspace()->level(), workspace()->modelsFor(*system_)});
  playback_.reset(system_);
  selection_.follow(system_, shown()->draft);
  emit systemChanged();
  systemBefore_ = nullptr;
  if (shown()->draft) return;
  if (!shown()->completes) findings_.check(shown()->open.system);
  if (position < playback_.end()) playback_.seek(position);
}

void Document::reportSkipped() {
  const std::vector<SkippedChange>& skipped = shown()->open.skipped;
  if (workbench_.showsBefore() || workbench_.busy() || std::exchange(skippedCount_, skipped.size()) >= skipped.size())
    return;
  reportProblem(tr("%1 cannot be applied: %2. Nothing is lost; the Edits tab lists them, and can revert them.")
                    .arg(toQt(counted(skipped.size(), "change")), toQt(skipped.back().why.cause)));
}

std::optional<std::string> Document::carried(const std::string& reference) const {
  if (!systemBefore_) return std::nullopt;
  const Result<Location> place = systemBefore_->locate(reference);
  if (!place || !place->item) return reference;
  const std::optional<ItemKey> key = systemBefore_->keyOf(place->item);
  const Item item = key ? system_->find(*key) : Item{};
  return item ? system_->reference(item) : std::string();
}

OverlayFilter Document::filter() const {
  return view_.filterAt(playback_.atEnd() ? kEndOfPlayback : playback_.position());
}

std::vector<Item> Document::selectedItems() const {
  std::vector<Item> items;
  for (const Inspected& each : selection_.all()) items.push_back(each.item);
  return items;
}

std::vector<std::string> Document::notes() const {
  if (shown() == nullptr) return {};
  std::vector<std::string> all = workspace()->notes();
  for (const std::vector<std::string>* more : {&origin_.news, &shown()->open.notes}) {
    for (const std::string& note : *more) {
      if (std::ranges::count(all, note) == 0) all.push_back(note);
    }
  }
  return all;
}

}  // namespace nodescope
