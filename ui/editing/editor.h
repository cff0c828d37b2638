#pragma once

#include <QObject>
#include <QTimer>
#include <QUndoStack>

#include "core/systems/nodegraph/editing/anchors.h"
#include "core/systems/nodegraph/editing/live_graph.h"
#include "core/workspace/workspace.h"
#include "ui/document/worker.h"

namespace nodescope {

class Document;

/// The edits to the open map, and their history. It keeps the document showing the graph that they give.
class Editor : public QObject {
  Q_OBJECT

 public:
  Editor(Document& document, QObject* parent);

  /// The map as its file has it; null if what is open cannot be edited.
  const Site* site() const { return live_ ? live_->original().site() : nullptr; }
  /// The graph that is shown, which lags behind the edits while `busy()`; null likewise.
  const MapGraphs* graphs() const { return live_ ? &live_->graphs() : nullptr; }
  const Edits& edits() const { return edits_; }
  const NodeChanges& changes() const { return edits_.nodes; }
  /// With the changes, in entity order.
  std::vector<PlacedNode> nodes() const;
  /// Null if there is no such entity, or no longer.
  const Entity* entity(EntityId id) const;
  /// For a node to add. Further ones count on from it.
  EntityId nextId() const;
  /// None unless the item is a node of the shown graph.
  EntityId nodeOf(Item item) const;

  /// Each of these is one step of the history.
  void apply(const NodeChanges& more, const QString& undoText);
  void add(Entity node, const QString& undoText);
  void setWhatIf(EntityId entity, std::optional<WhatIf> whatIf);
  void setEdits(Edits edits, const QString& undoText);
  QUndoStack& history() { return history_; }

  /// Shows a node at once, outside the history until the drag ends.
  void drag(EntityId id, Entity node);
  void endDrag();
  void cancelDrag();

  /// Shows the map's own graph, until it is switched off or there is another edit.
  void showBefore(bool before);
  bool showsBefore() const { return before_; }

  /// Takes a newer version of the open map, and moves the edits and their history over to it.
  void reload(Workspace workspace);
  bool busy() const { return builder_.busy() || pause_.isActive(); }

 signals:
  /// The edits or the map have changed.
  void changed();
  /// The document shows a new graph.
  void rebuilt();
  /// A short word for the status bar.
  void told(const QString& message);

 private:
  class Step;

  void start();
  void take(Edits edits);
  void rebuild(Finish finish);
  void show(LiveGraph next, Finish finish);

  Document& document_;
  Workspace workspace_;  ///< As it was opened.
  std::optional<LiveGraph> live_;
  Edits edits_;
  std::optional<Edits> beforeDrag_;
  bool before_ = false;
  bool drafting_ = false;    ///< The builder has a draft in hand.
  bool draftWaits_ = false;  ///< The drag has moved on since then.
  EntityId toSelect_;
  QUndoStack history_;
  QTimer pause_;
  Worker builder_;
};

/// What became of edits that were moved to another version of their map; empty if all still fit.
QString describeAttachment(const AttachedEdits& attached);

}  // namespace nodescope
