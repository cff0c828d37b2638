#include "render/plan/plan_painter.h"

#include <QPainter>

#include "render/plan/look.h"
#include "render/plan/overlay_painter.h"

namespace nodescope {
namespace {

void paintSceneOverlay(QPainter& painter, const Content& content, const Projection& view) {
  if (!content.scene.overlay) return;
  const OverlayStyle style{content.filter, content.style.palette, content.style.cutHeight, content.dimmed};
  paintOverlay(painter, *content.scene.overlay, style, view);
}

void paintHighlights(QPainter& painter, const Content& content, const Projection& view) {
  for (const ShownDrawing& highlight : content.highlights) {
    if (highlight.overlay)
      paintOverlay(painter, *highlight.overlay, {{highlight.position}, content.style.palette}, view);
  }
}

}  // namespace

void paintPlan(QPainter& painter, const Content& content, const Projection& view) {
  FloorPlan(ShownLevel::of(content)).paint(painter, view, content);
  paintSceneOverlay(painter, content, view);
  paintHighlights(painter, content, view);
}

void PlanPainter::paint(QPainter& painter, const Content& content, const Projection& view, qreal pixelRatio) {
  if (ShownLevel shown = ShownLevel::of(content); shown != shown_) {
    shown_ = std::move(shown);
    floors_ = FloorPlan(shown_);
    levelKey_.reset();
  }
  if (const LevelKey key{view, content.style.cutHeight, pixelRatio}; key != levelKey_) {
    levelKey_ = key;
    overlayKey_.reset();
    level_ = QImage((QSizeF(view.size.x, view.size.y) * pixelRatio).toSize(), QImage::Format_RGB32);
    level_.setDevicePixelRatio(pixelRatio);
    level_.fill(look::toQt(look::kBackground));
    QPainter levelPainter(&level_);
    floors_.paint(levelPainter, view, content);
  }
  const OverlayKey key{content.scene.overlay, content.filter, content.style.palette, content.dimmed};
  if (key != overlayKey_) {
    overlayKey_ = key;
    levelAndOverlay_ = level_;
    QPainter overlayPainter(&levelAndOverlay_);
    paintSceneOverlay(overlayPainter, content, view);
  }
  painter.drawImage(0, 0, levelAndOverlay_);
  paintHighlights(painter, content, view);
}

}  // namespace nodescope
