#pragma once

#include <QObject>
#include <QPointF>

#include "core/nodegraph/data/recording.h"

class QAction;
class QMenu;
class QMouseEvent;

namespace nodescope {

class Document;
class Editor;
class Viewport;
struct Pick;

/// The commands that edit, and what the mouse does in the view while edit mode is on.
class EditTools : public QObject {
  Q_OBJECT

 public:
  EditTools(Document& document, Editor& editor, Viewport& viewport, QWidget& window);

  void fill(QMenu& menu) const;
  float grid() const { return grid_; }
  void setGrid(float grid) { grid_ = grid; }
  /// None unless a node is selected that can be edited.
  EntityId selectedNode() const;
  /// A failure is reported through the document.
  void saveGraphTo(const QString& path);

  QAction* mode;
  QAction* add;
  QAction* duplicate;
  QAction* remove;
  QAction* before;
  QAction* repair;
  QAction* revert;
  QAction* saveGraph;

 signals:
  void told(const QString& message);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Drag {
    PlacedNode node;   ///< Where it is now.
    Vec3 grip{0};      ///< The point in the view that stays under the cursor.
    QPointF pixel;     ///< Where the cursor was when the node last followed it.
    float height = 0;  ///< Its origin's, before snapping.
    bool started = false;
  };

  void enable();
  void addAt(const Pick& pick);
  void duplicateNode();
  void askToSaveGraph();
  bool press(const QMouseEvent& event);
  void move(const QMouseEvent& event);

  Document& document_;
  Editor& editor_;
  Viewport& viewport_;
  QWidget& window_;
  float grid_ = 8;
  std::optional<Drag> drag_;
};

}  // namespace nodescope
