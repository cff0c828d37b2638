#include "render/view/viewport.h"

#include <QCoreApplication>
#include <QPainter>
#include <QTimer>

#include "core/model/overlay/picking.h"
#include "render/plan/look.h"
#include "render/plan/plan_painter.h"
#include "render/scene3d/opengl.h"
#include "render/scene3d/scene_engine.h"
#include "render/view/navigator.h"

namespace nodescope {
namespace {

/// How far behind a surface an item still counts as seen, since nodes lie right on the floor.
constexpr float kPickDepthSlack = 24;
constexpr float kAxesMargin = 46;

/// The overlay's markers within the bounds, if they span them: a box's empty corners would waste much of the picture.
std::vector<Vec3> outlineOf(const Bounds& bounds, const Overlay* overlay) {
  constexpr float kRoom = 48;
  std::vector<Vec3> points;
  Bounds spanned;
  for (const Marker& marker : overlay ? std::span(overlay->markers) : std::span<const Marker>()) {
    if (!bounds.contains(marker.position)) continue;
    spanned.add(marker.position);
    for (int corner = 0; corner < 8; ++corner) {
      points.push_back(cornerOf(Bounds{marker.position, marker.position}.grown(kRoom), corner));
    }
  }
  spanned = spanned.grown(4 * kRoom);
  if (spanned.contains(bounds.low) && spanned.contains(bounds.high)) return points;
  for (int corner = 0; corner < 8; ++corner) points.push_back(cornerOf(bounds, corner));
  return points;
}

}  // namespace

struct Viewport::Parts {
  explicit Parts(Viewport& owner)
      : widget(owner),
        navigator(owner,
                  {.surfaceAt = [this](Vec2 pixel) { return pick(pixel).point; },
                   .moved = [this] { redraw(); },
                   .clicked = [this](Vec2 pixel, auto modifiers) { emit widget.clicked(pick(pixel), modifiers); },
                   .menuRequested =
                       [this](Vec2 pixel) {
                         emit widget.menuRequested(pick(pixel),
                                                   widget.mapToGlobal(QPointF(pixel.x, pixel.y)).toPoint());
                       },
                   .hovered = [this](auto pixel) { emit widget.hovered(pixel ? pick(*pixel) : Pick{}); }}) {}

  bool isFlat() const { return navigator.mode() != ViewMode::Perspective; }

  bool isSeenWithin(const QRectF& pixels, Vec3 point, const Mark& mark) const {
    const Projection view = navigator.projection();
    const std::optional<Vec2> at = view.toScreen(point);
    if (!content.filter.shows(mark) || !at || !pixels.contains(at->x, at->y) || point.z > content.style.cutHeight ||
        point.z < content.style.lowHeight)
      return false;
    const ShownLevel shown = ShownLevel::of(content);
    if (!shown.level || isFlat() || content.style.seeThroughWalls) return true;
    const auto hit = pickSurface(*shown.level, shown.models, view.rayThrough(*at), content.style.cutHeight);
    return !hit || view.depthOf(point) <= view.depthOf(hit->point) + kPickDepthSlack;
  }

  Pick pick(Vec2 pixel) const {
    OverlayQuery query{navigator.projection(), pixel, content.filter, content.style.cutHeight};
    query.lowHeight = content.style.lowHeight;
    const ShownLevel shown = ShownLevel::of(content);
    const auto hit = shown.level
                         ? pickSurface(*shown.level, shown.models, query.view.rayThrough(pixel), query.cutHeight)
                         : std::nullopt;
    Pick result;
    if (hit) result.point = hit->point;
    if (hit && !content.style.seeThroughWalls && !isFlat()) {
      query.depthLimit = query.view.depthOf(hit->point) + kPickDepthSlack;
    }
    if (content.scene.overlay) result.item = pickOverlay(*content.scene.overlay, query);
    // A link in focus wins over the grey ones around it.
    if (content.focus && (result.item.kind == ItemKind::Link || result.item.kind == ItemKind::StoredLink)) {
      if (const Item inFocus = pickOverlay(*content.focus, query)) result.item = inFocus;
    }
    if (const auto area = content.scene.overlay ? pickPolygon(*content.scene.overlay, query) : std::nullopt) {
      if (picksAreas && result.item.kind != ItemKind::Ladder) return {area->item, area->point};
      if (!result.item) result.item = area->item;
      // Ground that is seen through water is meant, and not the water above it.
      if (!hit || hit->isLiquid) result.point = area->point;
    }
    if (!result.item && hit && hit->entity && hit->entity != kWorldEntity) {
      result.item = {ItemKind::Entity, static_cast<std::uint32_t>(hit->entity.value)};
    }
    return result;
  }

  void redraw() {
    const Vec2 corner(kAxesMargin, static_cast<float>(widget.height()) - kAxesMargin);
    content.showsKeys = true;
    content.axesAt = content.scene.overlay ? std::optional(corner) : std::nullopt;
    if (isFlat()) return widget.update();
    if (!nextFrame.isActive()) nextFrame.start();
  }

  void drawFrame() {
    nextFrame.stop();
    if (isFlat() || !widget.isVisible()) return;
    if (!engine) engine = std::make_unique<SceneEngine>();
    const Projection view = navigator.projection();
    const qreal ratio = widget.devicePixelRatioF();
    // Panels come and go, and the view's size with them.
    engine->reserve(widget.window()->size() * ratio);
    engine->update(content, view, view, widget.size() * ratio, ratio);
    frame = engine->draw();
    frame.setDevicePixelRatio(ratio);
    widget.update();
  }

  Viewport& widget;
  Content content;
  bool picksAreas = false;
  Navigator navigator;
  PlanPainter plan;
  QString whyNo3d;
  bool offers3d = false;
  std::unique_ptr<SceneEngine> engine;  ///< Made for the first 3D frame.
  QImage frame;
  QTimer nextFrame;  ///< Lets changes that come in quick succession share a frame.
};

void Viewport::prepareProcess() {
  prepareOpenGl();
}

Viewport::Viewport(QWidget* parent, Modes modes) : QWidget(parent), parts_(std::make_unique<Parts>(*this)) {
  setMinimumSize(160, 120);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setAttribute(Qt::WA_OpaquePaintEvent);
  parts_->nextFrame.callOnTimeout(this, [this] {
    // A frame is too slow to draw for a size that is about to change.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    parts_->drawFrame();
  });
  parts_->whyNo3d = whyNoOpenGl();
  parts_->offers3d = parts_->whyNo3d.isEmpty() && modes == Modes::All;
  setMode(ViewMode::Perspective);
}

Viewport::~Viewport() = default;

QString Viewport::whyNo3d() const {
  return parts_->whyNo3d;
}

ViewMode Viewport::mode() const {
  return parts_->navigator.mode();
}

void Viewport::setMode(ViewMode mode) {
  parts_->navigator.setMode(parts_->offers3d || mode != ViewMode::Perspective ? mode : ViewMode::Plan);
  parts_->redraw();
}

void Viewport::setScene(const Scene& scene) {
  parts_->content.scene = scene;
  parts_->redraw();
}

void Viewport::setFilter(const OverlayFilter& filter) {
  if (std::exchange(parts_->content.filter, filter) != filter) parts_->redraw();
}

void Viewport::setViewStyle(const ViewStyle& style) {
  if (std::exchange(parts_->content.style, style) != style) parts_->redraw();
}

void Viewport::setGrid(float grid) {
  if (std::exchange(parts_->content.grid, grid) != grid) parts_->redraw();
}

void Viewport::showFocus(std::shared_ptr<const Overlay> focus) {
  if (focus == parts_->content.focus) return;
  parts_->content.focus = std::move(focus);
  parts_->redraw();
}

void Viewport::setHighlight(HighlightSlot slot, std::shared_ptr<const Overlay> overlay, PlaybackPosition position) {
  ShownDrawing& highlight = parts_->content.highlights[static_cast<std::size_t>(slot)];
  if (highlight.overlay == overlay && (!overlay || highlight.position == position)) return;
  if (slot == HighlightSlot::Answer) parts_->content.dimmed = overlay && !overlay->bounds().empty();
  highlight = {std::move(overlay), position};
  parts_->redraw();
}

void Viewport::resetCamera(const Bounds& bounds) {
  if (!bounds.empty()) parts_->navigator.reset(outlineOf(bounds, parts_->content.scene.overlay.get()));
}

void Viewport::frame(const Bounds& bounds) {
  parts_->navigator.frame(bounds);
}

void Viewport::follow(const Bounds& bounds) {
  parts_->navigator.follow(bounds);
}

void Viewport::approach(const Bounds& bounds) {
  constexpr float kSurroundings = 96;
  constexpr float kLeastShareOfView = 0.4F;
  follow(bounds);
  const Bounds wanted = bounds.grown(kSurroundings);
  const Projection view = projection();
  const float pixels = std::max(wanted.size().x, wanted.size().y) * view.pixelsPerUnitAt(bounds.centre());
  if (pixels < kLeastShareOfView * std::min(view.size.x, view.size.y)) frame(wanted);
}

Viewpoint Viewport::viewpoint() const {
  return parts_->navigator.viewpoint();
}

void Viewport::setViewpoint(const Viewpoint& viewpoint) {
  parts_->navigator.setViewpoint(viewpoint);
}

std::optional<QPointF> Viewport::toScreen(Vec3 point) const {
  const auto pixel = parts_->navigator.projection().toScreen(point);
  if (!pixel) return std::nullopt;
  return QPointF(pixel->x, pixel->y);
}

std::optional<float> Viewport::cutToReveal(const Bounds& bounds) const {
  constexpr float kHeadroom = 48;
  const ShownLevel shown = ShownLevel::of(parts_->content);
  const Projection view = projection();
  const Vec3 target = raised(bounds.centre(), 1);
  const std::optional<Vec2> pixel = view.toScreen(target);
  if (!shown.level || !pixel || mode() > ViewMode::Plan) return std::nullopt;
  const auto hiddenUnder = [&](float cut) {
    const auto hit = pickSurface(*shown.level, shown.models, view.rayThrough(*pixel), cut);
    return hit && view.depthOf(hit->point) < view.depthOf(target) &&
           !bounds.grown(kPickDepthSlack).contains(hit->point);
  };
  const float cut = parts_->content.style.cutHeight;
  if (cut <= bounds.high.z + kPickDepthSlack || !hiddenUnder(cut)) return std::nullopt;
  return bounds.high.z + (hiddenUnder(bounds.high.z + kHeadroom) ? kPickDepthSlack : kHeadroom);
}

Pick Viewport::pickAt(QPointF pixel) const {
  return parts_->pick({pixel.x(), pixel.y()});
}

std::vector<Item> Viewport::nodesWithin(const QRectF& pixels) const {
  std::vector<Item> nodes;
  if (!parts_->content.scene.overlay) return nodes;
  for (const Marker& marker : parts_->content.scene.overlay->markers) {
    if (isNode(marker.mark.item) && parts_->isSeenWithin(pixels, marker.position, marker.mark))
      nodes.push_back(marker.mark.item);
  }
  return nodes;
}

std::vector<Item> Viewport::areasWithin(const QRectF& pixels) const {
  std::vector<Item> areas;
  if (!parts_->content.scene.overlay) return areas;
  for (const Polygon& polygon : parts_->content.scene.overlay->polygons) {
    if (polygon.mark.item.kind != ItemKind::Area || polygon.corners.empty()) continue;
    const Vec3 middle = (polygon.corners.front() + polygon.corners[polygon.corners.size() / 2]) / 2.0F;
    if (parts_->isSeenWithin(pixels, middle, polygon.mark)) areas.push_back(polygon.mark.item);
  }
  return areas;
}

void Viewport::setPicksAreas(bool picksAreas) {
  parts_->picksAreas = picksAreas;
}

Projection Viewport::projection() const {
  return parts_->navigator.projection();
}

QImage Viewport::capture() {
  parts_->drawFrame();
  return grab().toImage();
}

bool Viewport::event(QEvent* event) {
  switch (event->type()) {
    case QEvent::Paint: {
      QPainter painter(this);
      if (parts_->isFlat()) {
        parts_->plan.paint(painter, parts_->content, parts_->navigator.projection(), devicePixelRatioF());
      } else {
        painter.fillRect(rect(), look::toQt(look::kBackground));
        painter.drawImage(0, 0, parts_->frame);
      }
      return true;
    }
    case QEvent::Show:
    case QEvent::ScreenChangeInternal:
    case QEvent::Resize:
      parts_->redraw();
      break;
    default:
      break;
  }
  return QWidget::event(event);
}

}  // namespace nodescope
