#pragma once

#include <QObject>

#include "core/systems/nodegraph/system/node_graph_system.h"

class QAction;
class QMenu;

namespace nodescope {

class Document;
class Viewport;
struct Pick;

/// The commands that edit nodes, and edit mode, in which nodes can be dragged.
class EditCommands : public QObject {
  Q_OBJECT

 public:
  struct SelectedEntity {
    std::string key;
    Entity entity;  ///< With its edits.
    Item item;
  };

  EditCommands(Document& document, Viewport& viewport, QWidget& window);

  void fill(QMenu& menu) const;
  float grid() const { return grid_; }
  void setGrid(float grid);
  /// The node graph if it is on show and can be edited, and otherwise null.
  const NodeGraphSystem* shownGraph() const;
  /// The nodes of either engine, likewise.
  const NodeEditor* shownNodes() const;
  bool showsMesh() const;
  /// The selected nodes, and the selected brush entities.
  std::vector<SelectedEntity> selectedNodes() const;
  std::vector<SelectedEntity> selectedBrushes() const;

  /// Makes changes to the nodes on show, as one step.
  void change(const std::vector<Change>& changes, const QString& title);

  /// On the surface that a view shows there.
  void addAt(const Pick& pick, const Viewport& viewport);
  bool canAddAt(const Pick& pick, const Viewport& view) const;
  /// Moves the selected nodes by one step of the grid, along an axis.
  void nudge(Vec3 direction);

  QAction* mode;
  QAction* add;
  QAction* duplicate;
  QAction* remove;
  QAction* forceLink;
  QAction* forbidLink;
  QAction* renumber;
  QAction* before;
  QAction* repair;
  QAction* revert;
  QAction* forgetSkipped;

 signals:
  void gridChanged();

 private:
  std::vector<SelectedEntity> selectedEntities() const;
  void startEditing();
  void enable();
  void addAndSelect(const std::vector<Change>& changes, const QString& title);
  void duplicateNodes();
  void deleteNodes();
  void orderLink(const char* state, const QString& title);
  void forgetSkippedChanges();

  Document& document_;
  Viewport& viewport_;
  float grid_ = 8;
};

}  // namespace nodescope
