#include "core/model/overlay/projection.h"

namespace nodescope {
namespace {

/// The part of a segment where a quantity that changes evenly along it is not negative.
template <class AnySegment>
std::optional<AnySegment> clip(AnySegment segment, float atStart, float atEnd) {
  if (atStart < 0 && atEnd < 0) return std::nullopt;
  if (atStart >= 0 && atEnd >= 0) return segment;
  const auto crossing = glm::mix(segment.start, segment.end, atStart / (atStart - atEnd));
  (atStart < 0 ? segment.start : segment.end) = crossing;
  return segment;
}

Vec2 project(const Projection& view, Vec3 point) {
  const Vec3 local = view.axes.toLocal(point - view.eye);
  return view.centre - Vec2(local.y, local.z) * (view.perspective ? view.scale / local.x : view.scale);
}

}  // namespace

std::optional<Segment> Segment::below(float height) const {
  return clip(*this, height - start.z, height - end.z);
}

std::optional<Segment> Segment::between(float lowHeight, float highHeight) const {
  if (std::min(start.z, end.z) >= lowHeight) return below(highHeight);
  const std::optional<Segment> kept = clip(*this, start.z - lowHeight, end.z - lowHeight);
  return kept ? kept->below(highHeight) : std::nullopt;
}

std::optional<ScreenSegment> ScreenSegment::within(Vec2 low, Vec2 high) const {
  std::optional<ScreenSegment> kept = *this;
  for (const int axis : {0, 1}) {
    if (kept) kept = clip(*kept, kept->start[axis] - low[axis], kept->end[axis] - low[axis]);
    if (kept) kept = clip(*kept, high[axis] - kept->start[axis], high[axis] - kept->end[axis]);
  }
  return kept;
}

std::optional<Vec2> Projection::toScreen(Vec3 point) const {
  if (perspective && depthOf(point) < kNearest) return std::nullopt;
  return project(*this, point);
}

std::optional<ScreenSegment> Projection::toScreen(Segment segment) const {
  const auto seen =
      perspective ? clip(segment, depthOf(segment.start) - kNearest, depthOf(segment.end) - kNearest) : segment;
  if (!seen) return std::nullopt;
  return ScreenSegment{project(*this, seen->start), project(*this, seen->end)};
}

Ray Projection::rayThrough(Vec2 pixel) const {
  const Vec3 aside = axes.toWorld(Vec3(0, (centre - pixel) / scale));
  return perspective ? Ray{eye, glm::normalize(axes.forward + aside)} : Ray{eye + aside, axes.forward};
}

bool Projection::shows(const Bounds& bounds, float margin) const {
  for (int corner = 0; corner < 8; ++corner) {
    const auto at = toScreen(cornerOf(bounds, corner));
    if (!at || at->x < margin || at->y < margin || at->x > size.x - margin || at->y > size.y - margin) return false;
  }
  return true;
}

bool Projection::operator==(const Projection& other) const {
  return eye == other.eye && axes.forward == other.axes.forward && axes.up == other.axes.up &&
         perspective == other.perspective && scale == other.scale && size == other.size && centre == other.centre;
}

}  // namespace nodescope
