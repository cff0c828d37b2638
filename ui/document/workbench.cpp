#include "ui/document/workbench.h"

#include <algorithm>

#include "ui/conversions.h"

namespace nodescope {
namespace {

constexpr int kDragPauseMilliseconds = 150;

}  // namespace

class Workbench::Step : public QUndoCommand {
 public:
  Step(Workbench& workbench, Changes after, const QString& title)
      : QUndoCommand(title),
        workbench_(workbench),
        before_(workbench.workspace_->changes()),
        after_(std::move(after)),
        filesVersion_(workbench.filesVersion_) {}

  void undo() override { restore(before_); }
  void redo() override { restore(after_); }

  /// How many changes a system had before this step.
  std::size_t earlierChangesTo(SystemId id) const {
    return static_cast<std::size_t>(std::ranges::count(before_, id, &SystemChange::system));
  }

 private:
  void restore(const Changes& changes) const {
    // The map may have been saved with some of them since.
    workbench_.take(filesVersion_ == workbench_.filesVersion_ ? changes : workbench_.workspace_->withoutHeld(changes));
  }

  Workbench& workbench_;
  Changes before_;
  Changes after_;
  int filesVersion_;
};

Workbench::Workbench() {
  pause_.setSingleShot(true);
  pause_.setInterval(kDragPauseMilliseconds);
  connect(&pause_, &QTimer::timeout, this, [this] { drafting_ ? pause_.start() : build(Finish::Full); });
  connect(&builder_, &Worker::cancelled, this, &Workbench::giveUp);
  connect(&builder_, &Worker::failed, this, [this](const QString& cause) {
    giveUp();
    emit failed(cause);
  });
  connect(&completer_, &Worker::failed, this, &Workbench::failed);
  connect(&history_, &QUndoStack::indexChanged, this, [this] {
    if (history_.count() > 0) return;
    untried_ = nullptr;
    shownHistoryIndex_ = 0;
  });
}

void Workbench::reset(Shown shown) {
  builder_.abandon();
  pause_.stop();
  history_.clear();
  workspace_ = shown.workspace;
  choice_ = shown.choice;
  shownGraphChoice_ = shown.workspace.chosenGraph();
  shown_ = std::move(shown);
  preview_.clear();
  before_ = drafting_ = draftWaits_ = false;
  complete();
}

QString Workbench::replaceFiles(const Workspace& fresh) {
  const Changes before = workspace_->changes();
  ++filesVersion_;
  workspace_ = fresh.withGraph(workspace_->chosenGraph());
  const auto unsaved = before_ ? std::nullopt : fresh.withoutSaved(shown_->choice.system, shown_->open, before);
  if (unsaved && before == shown_->workspace.changes()) {
    // Earlier steps could not be made on the saved file.
    history_.clear();
    const bool turnsAway = fresh.withChanges(*unsaved).graphOf(shown_->choice.system) != GraphSource::Stored;
    workspace_ = fresh.withGraph(turnsAway ? std::optional(GraphSource::Stored) : std::nullopt);
    take(fresh.withoutHeld(*unsaved));
  } else {
    take(fresh.withoutHeld(before));
  }
  return toQt(tellHeld(before.size(), workspace_->changes().size()));
}

std::shared_ptr<const NodeGraphSystem> Workbench::editedNodeGraph() const {
  return workspace_ ? workspace_->editedNodeGraph() : nullptr;
}

const NodeEditor* Workbench::shownNodes() const {
  if (!shown_ || shown_->draft || before_ || shown_->workspace.setsChangesAside(shown_->choice.system)) return nullptr;
  return shown_->open.system->nodeEditor();
}

std::shared_ptr<const FixFinder> Workbench::fixFinder() const {
  const SystemPtr& system = shown_->open.system;
  if (system->nodeEditor() != nullptr) return nodeEditor();
  return {system, system->fixFinder()};
}

void Workbench::choose(SystemId id) {
  if (!workspace_ || id == choice_.system || std::ranges::count(workspace_->systems(), id) == 0) return;
  choice_ = {id, choice_.companion == id ? std::nullopt : choice_.companion};
  preview_.clear();
  untried_ = nullptr;
  build(Finish::Full);
  emit choiceChanged();
}

void Workbench::setCompanion(std::optional<SystemId> id) {
  choice_.companion = id == choice_.system ? std::nullopt : id;
  build(Finish::Full);
  emit choiceChanged();
}

void Workbench::chooseGraph(GraphSource source) {
  workspace_ = workspace_->withGraph(std::nullopt);
  if (workspace_->graphOf(choice_.system) != source) workspace_ = workspace_->withGraph(source);
  build(Finish::Full);
  emit choiceChanged();
}

std::vector<Change> Workbench::change(const Change& change, const QString& title) {
  return this->change(shown_->choice.system, {change}, title);
}

std::vector<Change> Workbench::change(SystemId id, const std::vector<Change>& changes, const QString& title) {
  if (changes.empty()) return {};
  // Numbers mean what they do on the screen, even if that lags behind.
  const SystemPtr seen = id == shown_->choice.system ? shown_->open.system : editedNodeGraph();
  std::vector<Change> kept;
  Changes all = workspace_->changes();
  for (const Change& each : changes) {
    Result<Change> keyed = seen->asNewChange(each);
    if (!keyed) {
      preview({});
      emit failed(toQt(keyed.error().message()));
      return {};
    }
    all.push_back({id, kept.emplace_back(std::move(*keyed))});
  }
  if (std::ranges::any_of(kept, typeOf(id).needsRebuild) && workspace_->chosenGraph() == GraphSource::Stored)
    workspace_ = workspace_->withGraph(std::nullopt);
  auto* step = new Step(*this, std::move(all), title);
  history_.push(step);
  if (id == choice_.system) untried_ = step;
  return kept;
}

void Workbench::setChanges(Changes changes, const QString& title) {
  if (changes != workspace_->changes()) history_.push(new Step(*this, std::move(changes), title));
}

void Workbench::take(Changes changes) {
  workspace_ = workspace_->withChanges(std::move(changes));
  preview_.clear();
  before_ = false;
  untried_ = nullptr;
  build(Finish::Full);
  emit changesChanged();
  emit choiceChanged();
}

void Workbench::preview(std::vector<Change> changes) {
  if (std::exchange(preview_, std::move(changes)) == preview_) return;
  if (preview_.empty()) return build(Finish::Full);
  before_ = false;
  pause_.start();
  // A draft is never cancelled for the next, or a quick drag would show none.
  if (drafting_) {
    draftWaits_ = true;
  } else {
    build(Finish::Draft);
  }
}

void Workbench::showBefore(bool before) {
  if (std::exchange(before_, before) != before) build(Finish::Full);
}

Workspace Workbench::wantedState() const {
  if (before_) return workspace_->withGraph(workspace_->graphOf(choice_.system)).withChanges({});
  if (preview_.empty()) return *workspace_;
  Changes changes = workspace_->changes();
  for (const Change& change : preview_) changes.push_back({choice_.system, change});
  const Workspace previewed = workspace_->withChanges(std::move(changes));
  return std::ranges::any_of(preview_, typeOf(choice_.system).needsRebuild) ? previewed.withGraph(std::nullopt)
                                                                            : previewed;
}

void Workbench::build(Finish finish) {
  completer_.abandon();
  drafting_ = finish == Finish::Draft;
  draftWaits_ = false;
  if (!drafting_) pause_.stop();
  builder_.run(
      toQt(typeOf(choice_.system).title), this,
      [state = wantedState(), choice = choice_, finish](const Progress& progress) {
        return Shown::prepare(state, choice, finish, progress);
      },
      [this](Result<Shown> shown) {
        drafting_ = false;
        if (!shown) {
          giveUp();
          return emit failed(toQt(shown.error().message()));
        }
        if (draftWaits_) build(Finish::Draft);
        if (!withdrawIfRefused(*shown)) publish(std::move(*shown));
      });
}

bool Workbench::withdrawIfRefused(const Shown& shown) {
  if (!preview_.empty() || before_) return false;
  Step* step = std::exchange(untried_, nullptr);
  const std::vector<SkippedChange>& skipped = shown.open.skipped;
  if (step == nullptr || skipped.empty() || skipped.back().index < step->earlierChangesTo(shown.choice.system))
    return false;
  step->undo();
  step->setObsolete(true);
  history_.undo();
  emit failed(toQt(skipped.back().why.message()));
  return true;
}

void Workbench::publish(Shown shown) {
  const Shown before = *std::exchange(shown_, std::move(shown));
  shownHistoryIndex_ = history_.index();
  shownGraphChoice_ = workspace_->chosenGraph();
  if (before.choice.system != shown_->choice.system) {
    emit switched();
  } else if (before.open.system != shown_->open.system || before.companion != shown_->companion ||
             before.open.notes != shown_->open.notes) {
    emit revised();
  }
  emit choiceChanged();
  complete();
}

void Workbench::complete() {
  completer_.abandon();
  if (builder_.busy() || !preview_.empty() || !shown_->open.system->isIncomplete()) return;
  completer_.run(
      tr("Analysing"), this,
      [shown = *shown_](const Progress& progress) {
        Shown whole = shown;
        whole.open.system = shown.open.system->completed(progress);
        whole.open.system->prepare(progress);
        whole.completes = true;
        return whole;
      },
      [this](Shown whole) { publish(std::move(whole)); });
}

void Workbench::giveUp() {
  choice_ = shown_->choice;
  workspace_ = workspace_->withGraph(shownGraphChoice_);
  preview_.clear();
  pause_.stop();
  before_ = drafting_ = false;
  history_.setIndex(shownHistoryIndex_);
  emit choiceChanged();
}

}  // namespace nodescope
