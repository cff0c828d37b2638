#pragma once

#include <QObject>
#include <QPointF>

#include "core/model/navigation_system.h"
#include "render/view/viewport.h"

class QMouseEvent;

namespace nodescope {

class Document;
class EditCommands;

/// Drags whatever a system lets be dragged, with the rest of the selection. The system is shown changed all the while.
/// It sees the mouse before the view's own controls do.
class ItemDragger : public QObject {
  Q_OBJECT

 public:
  ItemDragger(Document& document, Viewport& viewport, const EditCommands& editing, QObject* parent);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Grab {
    SystemPtr system;  ///< As it was before.
    Pick pick;
    Vec3 grip{0};
    QPointF pixel;  ///< Where the cursor was when the items last followed it.
    Vec3 travel{0};
    std::vector<Item> items;  ///< Empty until the cursor has really moved.
    std::vector<Change> changes;
  };

  bool press(const QMouseEvent& event);
  void move(const QMouseEvent& event);
  void release(Qt::KeyboardModifiers modifiers);

  Document& document_;
  Viewport& viewport_;
  const EditCommands& editing_;
  std::optional<Grab> grab_;
};

}  // namespace nodescope
