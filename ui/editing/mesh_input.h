#pragma once

#include <QObject>
#include <QPointF>

#include "ui/editing/area_sketch.h"

class QMouseEvent;

namespace nodescope {

class Document;
class MeshCommands;
class Viewport;

/// The mouse on a bot mesh in edit mode: it drags handles, cuts, draws and paints. What it does not take goes on to
/// the marquee.
class MeshInput : public QObject {
  Q_OBJECT

 public:
  MeshInput(Document& document, Viewport& viewport, MeshCommands& mesh);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  /// From a press to its release.
  struct Stroke {
    QPointF pixel;
    Vec3 grip{0};
    Vec3 travel{0};
    std::string areas;  ///< Their keys.
    AreaHandle handle;
    std::optional<Change> change;  ///< What a release would do.
  };

  bool press(const QMouseEvent& event);
  bool grabHandle(QPointF pixel);
  void split(QPointF pixel);
  void startPainting(const QMouseEvent& event);
  void move(const QMouseEvent& event);
  void dragHandle(const QMouseEvent& event);
  void dragOutArea(QPointF pixel);
  void paintUpTo(QPointF pixel);
  void release();
  void cancel();

  AreaCorners cornersOf(Item area) const;
  Vec3 onGrid(Vec3 point) const;
  void showSelection();
  void showHover(QPointF pixel);
  void sketch(Overlay overlay);

  Document& document_;
  Viewport& viewport_;
  MeshCommands& mesh_;
  std::optional<Stroke> stroke_;
};

}  // namespace nodescope
