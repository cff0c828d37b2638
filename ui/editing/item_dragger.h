#pragma once

#include <QObject>
#include <QPointF>

#include "core/model/navigation_system.h"
#include "render/view/viewport.h"

class QMouseEvent;

namespace nodescope {

class Document;

/// How far the cursor has gone on a plane through the grip: a level one, or an upright one that faces the eye.
std::optional<Vec3> cursorTravel(const Projection& view, Vec3 grip, QPointF from, QPointF to, bool upright);

/// Drags the items that a system lets be dragged. The system is shown changed all the while.
class ItemDragger : public QObject {
  Q_OBJECT

 public:
  ItemDragger(Document& document, Viewport& viewport, QObject* parent);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Drag {
    SystemPtr system;  ///< As it was before.
    Pick pick;
    Vec3 grip{0};
    QPointF start;
    std::optional<Change> change;
  };

  bool press(const QMouseEvent& event);
  void move(const QMouseEvent& event);
  void release();

  Document& document_;
  Viewport& viewport_;
  std::optional<Drag> drag_;
};

}  // namespace nodescope
