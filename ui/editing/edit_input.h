#pragma once

#include <QObject>

class QKeyEvent;

namespace nodescope {

class EditCommands;
class MeshCommands;
class Viewport;

/// In edit mode a view shows the grid, a double click adds a node, and the arrow and page keys nudge the selection.
class EditInput : public QObject {
  Q_OBJECT
 public:
  EditInput(Viewport& viewport, EditCommands& editing, MeshCommands& mesh);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  bool nudge(QKeyEvent& event);

  Viewport& viewport_;
  EditCommands& editing_;
  MeshCommands& mesh_;
};

}  // namespace nodescope
