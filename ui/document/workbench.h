#pragma once

#include <QTimer>
#include <QUndoStack>

#include "ui/document/shown.h"
#include "ui/document/worker.h"

namespace nodescope {

/// The workspace, its one history, and which of its systems is on show. A change counts at once, and what it gives is
/// built in the background; until then the last state stays on show.
class Workbench : public QObject {
  Q_OBJECT

 public:
  Workbench();

  /// For another file. It sends no signal.
  void reset(Shown shown);
  /// Takes another version of the same files, and keeps the changes and their history. Says what became of them.
  QString replaceFiles(const Workspace& fresh);

  /// With every change so far. Both are null until something is open.
  const Workspace* workspace() const { return workspace_ ? &*workspace_ : nullptr; }
  const Shown* shown() const { return shown_ ? &*shown_ : nullptr; }
  /// Null without a GoldSrc map.
  std::shared_ptr<const NodeGraphSystem> editedNodeGraph() const;

  /// With every change so far; null without a map that can have nodes.
  std::shared_ptr<const NodeEditor> nodeEditor() const { return workspace_ ? workspace_->nodeEditor() : nullptr; }
  /// The same as it is on show; null if another system, a draft or the state before the edits is.
  const NodeEditor* shownNodes() const;
  /// That of the shown system, with every change so far; null if it has none.
  std::shared_ptr<const FixFinder> fixFinder() const;

  /// What is shown, or is being built to be shown.
  const SystemChoice& choice() const { return choice_; }
  void choose(SystemId id);
  void setCompanion(std::optional<SystemId> id);
  /// The one switch. Choosing what the game would use leaves it to follow the game again.
  void chooseGraph(GraphSource source);

  /// Uses tools of the shown system or of the node graph, as one step of the history. Gives the changes as they are
  /// kept; none if they are refused.
  std::vector<Change> change(SystemId id, const std::vector<Change>& changes, const QString& title);
  std::vector<Change> change(const Change& change, const QString& title);
  void setChanges(Changes changes, const QString& title);
  QUndoStack& history() { return history_; }

  /// Shows changes to the shown system, which must have keys, without keeping them. None takes the preview back.
  void preview(std::vector<Change> changes);
  /// Shows the map as it is, until it is switched off or there is another change.
  void showBefore(bool before);
  bool showsBefore() const { return before_; }

  Worker& builder() { return builder_; }
  /// Adds what a system has left out, once that is on show.
  Worker& completer() { return completer_; }
  bool busy() const { return builder_.busy() || pause_.isActive(); }

 signals:
  /// Another system is shown.
  void switched();
  /// The same system is shown in another state.
  void revised();
  void choiceChanged();
  /// The list of changes, or the files that they are made to.
  void changesChanged();
  void failed(const QString& message);

 private:
  class Step;

  void take(Changes changes);
  Workspace wantedState() const;
  void build(Finish finish);
  void publish(Shown shown);
  void complete();
  bool withdrawIfRefused(const Shown& shown);
  void giveUp();

  std::optional<Workspace> workspace_;
  std::optional<Shown> shown_;
  SystemChoice choice_;
  std::vector<Change> preview_;
  bool before_ = false;
  bool drafting_ = false;    ///< The builder has a draft in hand.
  bool draftWaits_ = false;  ///< The preview has moved on since then.
  int filesVersion_ = 0;
  int shownHistoryIndex_ = 0;
  std::optional<GraphSource> shownGraphChoice_;
  Step* untried_ = nullptr;  ///< The newest step, until its system has been built with it.
  QUndoStack history_;
  QTimer pause_;  ///< A drag that rests this long gets a full build.
  Worker builder_;
  Worker completer_;
};

}  // namespace nodescope
