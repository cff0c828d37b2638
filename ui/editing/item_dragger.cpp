#include "ui/editing/item_dragger.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

#include "ui/document/document.h"

namespace nodescope {
namespace {

/// Near the horizon a pixel is a long way, and the item would be flung out of the map.
constexpr float kLongestTravel = 4096;

}  // namespace

std::optional<Vec3> cursorTravel(const Projection& view, Vec3 grip, QPointF from, QPointF to, bool upright) {
  const Vec3 normal = upright ? Vec3{view.axes.forward.x, view.axes.forward.y, 0} : Vec3{0, 0, 1};
  const auto onPlane = [&](QPointF pixel) -> std::optional<Vec3> {
    const Ray ray = view.rayThrough({pixel.x(), pixel.y()});
    const float distance = glm::dot(grip - ray.origin, normal) / glm::dot(ray.direction, normal);
    if (!std::isfinite(distance) || (view.perspective && distance <= 0)) return std::nullopt;
    return ray.at(distance);
  };
  const std::optional<Vec3> start = onPlane(from);
  const std::optional<Vec3> end = onPlane(to);
  if (!start || !end || (view.perspective && glm::distance(*start, *end) > kLongestTravel)) return std::nullopt;
  return *end - *start;
}

ItemDragger::ItemDragger(Document& document, Viewport& viewport, QObject* parent)
    : QObject(parent), document_(document), viewport_(viewport) {
  viewport.installEventFilter(this);
  connect(&document, &Document::opened, this, [this] { drag_.reset(); });
  connect(&document.systems(), &Systems::switched, this, [this] { drag_.reset(); });
}

bool ItemDragger::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (!drag_) return type == QEvent::MouseButtonPress && press(static_cast<QMouseEvent&>(*event));
  const bool key = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
  if (key && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
    drag_.reset();
    document_.systems().preview(std::nullopt);
  } else if (type == QEvent::MouseMove && static_cast<QMouseEvent*>(event)->buttons().testFlag(Qt::LeftButton)) {
    move(static_cast<QMouseEvent&>(*event));
  } else if (type == QEvent::MouseMove || type == QEvent::MouseButtonRelease) {
    release();
  } else {
    return false;
  }
  return true;
}

bool ItemDragger::press(const QMouseEvent& event) {
  const SystemPtr& system = document_.systems().current();
  if (!system || event.button() != Qt::LeftButton ||
      event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
    return false;
  }
  const Pick pick = viewport_.pickAt(event.position());
  if (!pick.item || !system->dragged(pick.item, Vec3{0})) return false;
  viewport_.setFocus(Qt::MouseFocusReason);
  drag_ = Drag{system, pick, system->boundsOf(pick.item).centre(), event.position()};
  return true;
}

void ItemDragger::move(const QMouseEvent& event) {
  if (!drag_->change && (event.position() - drag_->start).manhattanLength() < QApplication::startDragDistance()) return;
  const bool upright = event.modifiers().testFlag(Qt::ShiftModifier) && viewport_.mode() == ViewMode::Perspective;
  const auto moved = cursorTravel(viewport_.projection(), drag_->grip, drag_->start, event.position(), upright);
  if (!moved) return;
  drag_->change = drag_->system->dragged(drag_->pick.item,
                                         glm::round(upright ? Vec3{0, 0, moved->z} : Vec3{moved->x, moved->y, 0}));
  document_.systems().preview(drag_->change);
}

void ItemDragger::release() {
  const Drag drag = *std::exchange(drag_, std::nullopt);
  if (drag.change) {
    document_.systems().change(*drag.change, tr("move"));
  } else {
    document_.click(drag.pick);
  }
}

}  // namespace nodescope
