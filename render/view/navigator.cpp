#include "render/view/navigator.h"

#include <QGuiApplication>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace nodescope {
namespace {

constexpr float kDegreesPerPixel = 0.22F;
constexpr float kZoomPerNotch = 1.25F;
constexpr float kClickSlack = 4;  // Pixels.
constexpr float kPlanPixelsPerSecond = 600;
constexpr float kShiftSpeed = 3;

Vec2 pixelOf(const QSinglePointEvent& event) {
  return {event.position().x(), event.position().y()};
}

/// Forward, left and up; zero for a key that does not fly.
Vec3 directionOf(int key) {
  switch (key) {
    case Qt::Key_W:
      return {1, 0, 0};
    case Qt::Key_S:
      return {-1, 0, 0};
    case Qt::Key_A:
      return {0, 1, 0};
    case Qt::Key_D:
      return {0, -1, 0};
    case Qt::Key_E:
      return {0, 0, 1};
    case Qt::Key_Q:
      return {0, 0, -1};
    default:
      return Vec3(0);
  }
}

constexpr float kPixelsPerArrow = 24;

/// On the screen.
Vec2 arrowOf(int key) {
  return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
          (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

}  // namespace

Navigator::Navigator(QWidget& widget, Callbacks callbacks) : widget_(widget), callbacks_(std::move(callbacks)) {
  for (std::size_t kind = 0; kind < plans_.size(); ++kind) plans_[kind].axes = planAxes(static_cast<ViewKind>(kind));
  widget.setMouseTracking(true);
  widget.setFocusPolicy(Qt::StrongFocus);
  widget.setContextMenuPolicy(Qt::PreventContextMenu);
  widget.installEventFilter(this);
  flight_.setInterval(16);
  connect(&flight_, &QTimer::timeout, this, &Navigator::fly);
}

void Navigator::setMode(ViewMode mode) {
  mode_ = mode;
  drag_ = Drag::None;
  setMouseLook(false);
}

Vec2 Navigator::size() const {
  return {std::max(widget_.width(), 1), std::max(widget_.height(), 1)};
}

ViewKind Navigator::planKind() const {
  return mode_ == ViewMode::Front ? ViewKind::Front : mode_ == ViewMode::Side ? ViewKind::Side : ViewKind::Above;
}

Projection Navigator::projection() const {
  return mode_ == ViewMode::Perspective ? camera_.projection(size())
                                        : plans_[static_cast<std::size_t>(planKind())].projection(size());
}

Viewpoint Navigator::viewpoint() const {
  if (mode_ == ViewMode::Perspective) return {ViewKind::Perspective, {}, camera_};
  const auto regionOf = [this](ViewKind kind) {
    const PlanCamera& each = plans_[static_cast<std::size_t>(kind)];
    const auto corner = [&](float side) {
      const Vec2 flat = each.centre + size() * (side / each.scale);
      return each.axes.toWorld({0, -flat.x, flat.y});
    };
    return Bounds::between(corner(-0.5F), corner(0.5F));
  };
  Bounds region = regionOf(planKind());
  if (mode_ != ViewMode::Plan) {
    // A camera is saved as a plan, which needs the depth too.
    const int depth = mode_ == ViewMode::Front ? 0 : 1;
    region.low[depth] = regionOf(ViewKind::Above).low[depth];
    region.high[depth] = regionOf(ViewKind::Above).high[depth];
  }
  return {planKind(), region};
}

void Navigator::setViewpoint(const Viewpoint& viewpoint) {
  if (viewpoint.camera) {
    camera_ = *viewpoint.camera;
  } else if (!viewpoint.region.empty()) {
    const Vec2 scales = size() / glm::max(Vec2(viewpoint.region.size()), Vec2(1));
    plans_.front() = {viewpoint.region.centre(), std::min(scales.x, scales.y)};
  }
  moved();
}

void Navigator::reset(std::vector<Vec3> points) {
  firstView_ = std::move(points);
  keepsDirection_ = false;
  fitFirstView();
}

void Navigator::fitFirstView() {
  if (firstView_.empty()) return;
  Bounds bounds;
  for (const Vec3& point : firstView_) bounds.add(point);
  for (PlanCamera& each : plans_) each.frame(bounds, size());
  if (keepsDirection_) {
    camera_.frame(firstView_, size());
  } else {
    camera_ = Camera::overlooking(firstView_, size());
  }
  callbacks_.moved();
}

void Navigator::frame(const Bounds& bounds) {
  camera_.frame(bounds, size());
  for (PlanCamera& each : plans_) each.frame(bounds, size());
  moved();
}

void Navigator::follow(const Bounds& bounds) {
  camera_.follow(bounds, size());
  for (PlanCamera& each : plans_) each.follow(bounds, size());
  moved();
}

void Navigator::moved() {
  firstView_.clear();
  callbacks_.moved();
}

Vec3 Navigator::pointAt(Vec2 pixel) const {
  return callbacks_.surfaceAt(pixel).value_or(projection().rayThrough(pixel).at(camera_.focus));
}

bool Navigator::eventFilter(QObject* /*watched*/, QEvent* event) {
  switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
      press(static_cast<QMouseEvent&>(*event));
      return true;
    case QEvent::MouseMove:
      keepsDirection_ = true;
      move(static_cast<QMouseEvent&>(*event));
      return true;
    case QEvent::MouseButtonRelease:
      release(static_cast<QMouseEvent&>(*event));
      return true;
    case QEvent::Wheel:
      zoom(static_cast<QWheelEvent&>(*event));
      return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
      return key(static_cast<QKeyEvent&>(*event));
    case QEvent::ShortcutOverride:
      // Escape leaves mouse look before it does whatever else the window has it do.
      if (mouseLook_ && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) event->accept();
      return false;
    case QEvent::FocusOut:
      heldKeys_.clear();
      setMouseLook(false);
      return false;
    case QEvent::Leave:
      callbacks_.hovered(std::nullopt);
      return false;
    case QEvent::Resize:
      fitFirstView();
      return false;
    default:
      return false;
  }
}

void Navigator::press(const QMouseEvent& event) {
  widget_.setFocus(Qt::MouseFocusReason);
  if (mouseLook_) return setMouseLook(false);
  lastPixel_ = pixelOf(event);
  dragged_ = false;
  drag_ = Drag::Pan;
  if (mode_ != ViewMode::Perspective) return;
  if (event.modifiers().testFlag(Qt::AltModifier)) {
    drag_ = Drag::Orbit;
  } else if (event.button() == Qt::RightButton) {
    drag_ = Drag::Look;
  }
  pivot_ = pointAt(lastPixel_);
  if (drag_ != Drag::Look) camera_.focus = std::max(projection().depthOf(pivot_), Projection::kNearest);
}

void Navigator::move(const QMouseEvent& event) {
  const Vec2 pixel = pixelOf(event);
  const Vec2 delta = pixel - lastPixel_;
  if (mouseLook_) {
    // Moves that were queued before the cursor was put back would count twice, so ask where it is now.
    const QPoint offset = QCursor::pos() - lookOrigin_;
    if (offset.isNull()) return;
    recentreCursor();
    camera_.look(Vec2(offset.x(), offset.y()) * kDegreesPerPixel);
    return moved();
  }
  if (event.buttons() == Qt::NoButton) drag_ = Drag::None;
  if (drag_ == Drag::None) return callbacks_.hovered(pixel);
  if (!dragged_ && glm::length(delta) < kClickSlack) return;
  dragged_ = true;
  lastPixel_ = pixel;
  if (mode_ != ViewMode::Perspective) {
    plan().pan(delta);
  } else if (drag_ == Drag::Pan) {
    camera_.pan(delta, size());
  } else if (drag_ == Drag::Orbit) {
    camera_.orbit(pivot_, delta * kDegreesPerPixel);
  } else {
    camera_.look(delta * kDegreesPerPixel);
  }
  moved();
}

void Navigator::release(const QMouseEvent& event) {
  const bool click = drag_ != Drag::None && !dragged_;
  drag_ = Drag::None;
  if (click && event.button() == Qt::LeftButton) callbacks_.clicked(pixelOf(event), event.modifiers());
  // Flying with the button held is no click.
  if (click && event.button() == Qt::RightButton && !flight_.isActive()) callbacks_.menuRequested(pixelOf(event));
}

void Navigator::zoom(const QWheelEvent& event) {
  const float notches = static_cast<float>(event.angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep};
  const float factor = std::pow(kZoomPerNotch, notches);
  if (mode_ != ViewMode::Perspective) {
    plan().zoom(pixelOf(event), factor, size());
  } else {
    camera_.zoom(pointAt(pixelOf(event)), factor);
  }
  moved();
}

bool Navigator::key(const QKeyEvent& event) {
  const bool down = event.type() == QEvent::KeyPress;
  fast_ = event.key() == Qt::Key_Shift ? down : event.modifiers().testFlag(Qt::ShiftModifier);
  if (down && event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) return false;
  if (event.key() == Qt::Key_Z || (event.key() == Qt::Key_Escape && mouseLook_)) {
    if (down && !event.isAutoRepeat()) setMouseLook(!mouseLook_ && mode_ == ViewMode::Perspective);
    return true;
  }
  if (const Vec2 arrow = arrowOf(event.key()); arrow != Vec2(0)) {
    if (!down) return true;
    if (mode_ != ViewMode::Perspective) {
      plan().pan(-arrow * kPixelsPerArrow);
    } else {
      camera_.look(arrow * kPixelsPerArrow * kDegreesPerPixel);
    }
    moved();
    return true;
  }
  if (directionOf(event.key()) == Vec3(0)) return false;
  if (event.isAutoRepeat()) return true;
  if (flight_.isActive()) fly();
  if (down) {
    heldKeys_.insert(event.key());
    sinceLastStep_.start();
    flight_.start();
  } else {
    heldKeys_.remove(event.key());
  }
  return true;
}

void Navigator::fly() {
  if (heldKeys_.isEmpty()) return flight_.stop();
  const float seconds = std::min(static_cast<float>(sinceLastStep_.restart()) / 1000, 0.25F);
  Vec3 step{0};
  for (const int held : heldKeys_) step += directionOf(held) * seconds * (fast_ ? kShiftSpeed : 1);
  if (mode_ != ViewMode::Perspective) {
    plan().pan(Vec2(step.y, step.x) * kPlanPixelsPerSecond);
    plan().zoom(size() * 0.5F, std::exp2(-2 * step.z), size());
  } else {
    const float speed = std::clamp(camera_.focus * 0.6F, 320.0F, 1600.0F);
    camera_.eye += raised(camera_.axes().toWorld({step.x, step.y, 0}), step.z) * speed;
    camera_.focus = std::max(camera_.focus - step.x * speed, std::min(camera_.focus, 400.0F));
  }
  moved();
}

void Navigator::recentreCursor() {
  // Wayland lets no program move the pointer, so there the next move counts from where it is.
  const bool movable = !QGuiApplication::platformName().startsWith("wayland");
  lookOrigin_ = movable ? widget_.mapToGlobal(widget_.rect().center()) : QCursor::pos();
  if (movable) QCursor::setPos(lookOrigin_);
}

void Navigator::setMouseLook(bool on) {
  if (on == mouseLook_) return;
  mouseLook_ = on;
  if (on) {
    recentreCursor();
    widget_.grabMouse(Qt::BlankCursor);
  } else {
    widget_.releaseMouse();
  }
}

}  // namespace nodescope
