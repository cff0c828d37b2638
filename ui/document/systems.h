#pragma once

#include "core/workspace/change_trail.h"
#include "core/workspace/workspace.h"
#include "ui/document/worker.h"

namespace nodescope {

/// The open file's navigation systems: which one is shown, and what its tools have changed. A system is built, and
/// changed, in the background; until then the last one stays on show.
class Systems : public QObject {
  Q_OBJECT

 public:
  Systems();

  /// For another file. It sends no signal.
  void reset(const Workspace& workspace);
  /// For another state of the same file. False if what is shown has to be built again first.
  bool revise(const Workspace& workspace);

  const std::vector<SystemSlot>& all() const { return all_; }
  /// The one that is shown, or is being built to be shown.
  std::size_t chosen() const { return wanted_.index; }
  void choose(std::size_t index);
  void choose(std::string_view id);
  /// A second system, laid over the chosen one.
  std::optional<std::size_t> companion() const { return wanted_.companion; }
  void setCompanion(std::optional<std::size_t> index);

  /// The shown system with its changes; null until something is open.
  const SystemPtr& current() const { return current_; }
  std::string_view currentId() const { return all_.empty() ? std::string_view() : all_[shown_.index].id; }
  /// The same as a hull sees it, and with its companion.
  SystemPtr presented(std::optional<int> hull) const;

  const SystemChanges& changes() const { return settled_; }
  /// Uses a tool on the shown system. The title is for the undo menu.
  void change(Change change, const QString& title);
  /// Shows a change in place of the last preview, without keeping it; nothing takes the preview back.
  void preview(const std::optional<Change>& change);
  /// For undo and for projects: it sends no `changeMade`.
  void setChanges(SystemChanges changes);

  Worker& builder() { return builder_; }

 signals:
  /// Another system is shown.
  void switched();
  /// The same system is shown in another state.
  void revised();
  void choiceChanged();
  void changesChanged();
  void changeMade(const nodescope::SystemChanges& before, const QString& title);
  void failed(const QString& message);

 private:
  struct Choice {
    std::size_t index = 0;
    std::optional<std::size_t> companion;
  };

  /// Null unless it is built and has all its changes.
  SystemPtr upToDate(std::size_t index) const;
  void refresh();
  void build(std::size_t index);
  void publish();
  void giveUp();

  std::vector<SystemSlot> all_;
  std::shared_ptr<const Level> level_;
  std::map<std::string, ChangeTrail> trails_;
  Choice wanted_;
  Choice shown_;
  SystemPtr current_;
  SystemPtr companion_;
  SystemChanges changes_;  ///< With those that are still being made.
  SystemChanges settled_;
  QString undoTitle_;  ///< Empty unless a tool's change is being made.
  bool previewing_ = false;
  Worker builder_;
};

}  // namespace nodescope
