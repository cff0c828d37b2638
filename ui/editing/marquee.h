#pragma once

#include <QObject>
#include <QPointF>

#include <optional>

class QMouseEvent;

namespace nodescope {

class Document;
class EditCommands;
class Viewport;

/// Selects the nodes, or a bot mesh's areas, in a dragged box: in edit mode, and with Shift or Ctrl at any time. Those
/// two add to the selection.
class Marquee : public QObject {
  Q_OBJECT
 public:
  Marquee(Document& document, Viewport& viewport, const EditCommands& editing);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  bool press(const QMouseEvent& event);
  void draw(QPointF corner);
  void release(const QMouseEvent& event);
  void end();

  Document& document_;
  Viewport& viewport_;
  const EditCommands& editing_;
  std::optional<QPointF> start_;
  bool dragged_ = false;
};

}  // namespace nodescope
