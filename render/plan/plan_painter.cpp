#include "render/plan/plan_painter.h"

#include <QPainter>

#include "render/plan/elevation.h"
#include "render/plan/ink_painter.h"
#include "render/plan/look.h"

namespace nodescope {

void PlanPainter::paint(QPainter& painter, const Content& content, const Projection& view, qreal pixelRatio) {
  if (ShownLevel shown = ShownLevel::of(content); shown != shown_) {
    shown_ = std::move(shown);
    floors_ = FloorPlan(shown_);
    levelKey_.reset();
  }
  const ViewStyle& style = content.style;
  if (const LevelKey key{view, style.lowHeight, style.cutHeight, style.brightness, pixelRatio}; key != levelKey_) {
    levelKey_ = key;
    withScene_ = {};
    level_ = QImage((QSizeF(view.size.x, view.size.y) * pixelRatio).toSize(), QImage::Format_RGB32);
    level_.setDevicePixelRatio(pixelRatio);
    level_.fill(look::toQt(look::kBackground));
    QPainter levelPainter(&level_);
    view.axes.forward.z < 0 ? floors_.paint(levelPainter, view, content) : paintElevation(levelPainter, content, view);
  }
  if (scene_.update(content, view)) withScene_ = {};
  QImage& image = withScene_[static_cast<std::size_t>(emphasisOfScene(content))];
  if (image.isNull()) {
    image = level_;
    QPainter scenePainter(&image);
    paintInk(scenePainter, scene_.ink(), view, emphasisOfScene(content));
  }
  painter.drawImage(0, 0, image);
  paintForeground(painter, scene_.ink(), content, view);
}

}  // namespace nodescope
