#include "render/plan/plan_painter.h"

#include <QPainter>

#include "render/plan/elevation.h"
#include "render/plan/ink_painter.h"
#include "render/plan/look.h"

namespace nodescope {

namespace {

/// As in an editor, it gets coarser where its lines would crowd.
void paintGrid(QPainter& painter, const Projection& view, float grid) {
  constexpr float kLeastPixels = 10;
  float spacing = grid * view.scale;
  while (spacing < kLeastPixels) spacing *= 2;
  const Vec2 first = glm::mod(*view.toScreen(Vec3{0}), spacing);
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.setPen(QColor(255, 255, 255, 16));
  for (int line = 0; static_cast<float>(line) * spacing < std::max(view.size.x, view.size.y); ++line) {
    const Vec2 at = first + static_cast<float>(line) * spacing;
    painter.drawLine(QLineF(at.x, 0, at.x, view.size.y));
    painter.drawLine(QLineF(0, at.y, view.size.x, at.y));
  }
}

}  // namespace

void PlanPainter::paint(QPainter& painter, const Content& content, const Projection& view, qreal pixelRatio) {
  if (ShownLevel shown = ShownLevel::of(content); shown != shown_) {
    shown_ = std::move(shown);
    floors_ = FloorPlan(shown_);
    levelKey_.reset();
  }
  const ViewStyle& style = content.style;
  if (const LevelKey key{view, style.lowHeight, style.cutHeight, style.brightness, content.grid, pixelRatio};
      key != levelKey_) {
    levelKey_ = key;
    withScene_ = {};
    level_ = QImage((QSizeF(view.size.x, view.size.y) * pixelRatio).toSize(), QImage::Format_RGB32);
    level_.setDevicePixelRatio(pixelRatio);
    level_.fill(look::toQt(look::kBackground));
    QPainter levelPainter(&level_);
    view.axes.forward.z < 0 ? floors_.paint(levelPainter, view, content) : paintElevation(levelPainter, content, view);
    if (content.grid > 0) paintGrid(levelPainter, view, content.grid);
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
