#include "core/model/overlay/picking.h"

#include <algorithm>
#include <bit>

#include "core/model/overlay/camera.h"

namespace nodescope {
namespace {

constexpr float kMarkerSlack = 3;  // Pixels.
constexpr float kLineReach = 5;
constexpr float kStageAdvantage = 1;  // Pixels by which a line beats one a stage behind it.

bool encloses(std::span<const FaceVertex> corners, Vec3 normal, Vec3 point) {
  constexpr float kSeamWidth = 0.05F;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vec3 from = corners[index].position;
    const Vec3 edge = corners[(index + 1) % corners.size()].position - from;
    if (glm::dot(glm::cross(edge, point - from), normal) < -kSeamWidth * glm::length(edge)) return false;
  }
  return true;
}

/// Keeps the item with the lowest score.
struct Best {
  Item item;
  float score = std::numeric_limits<float>::max();

  void offer(Item other, float otherScore) {
    if (otherScore <= score) *this = {other, otherScore};
  }
};

/// The depth of a segment where it passes a ray.
float depthNear(const Segment& segment, const Ray& ray, const Projection& view) {
  const auto across = [&](Vec3 v) { return v - ray.direction * glm::dot(v, ray.direction); };
  const Vec3 along = across(segment.end - segment.start);
  const float share = glm::dot(across(ray.origin - segment.start), along) / std::max(glm::dot(along, along), 1e-6F);
  return view.depthOf(glm::mix(segment.start, segment.end, std::clamp(share, 0.0F, 1.0F)));
}

/// Nothing if the line is out of reach or hidden.
std::optional<float> pixelsToLine(const Segment& whole, const OverlayQuery& query) {
  const auto segment = whole.between(query.lowHeight, query.cutHeight);
  const auto seen = segment ? query.view.toScreen(*segment) : std::nullopt;
  if (!seen) return std::nullopt;
  const Vec2 along = seen->end - seen->start;
  const float share = glm::dot(query.pixel - seen->start, along) / std::max(glm::dot(along, along), 1e-6F);
  const float distance = glm::distance(query.pixel, seen->start + along * std::clamp(share, 0.0F, 1.0F));
  if (distance > kLineReach) return std::nullopt;
  if (depthNear(*segment, query.view.rayThrough(query.pixel), query.view) > query.depthLimit) return std::nullopt;
  return distance;
}

Item pickMarker(const Overlay& overlay, const OverlayQuery& query) {
  Best best;
  for (const Marker& marker : overlay.markers) {
    if (!marker.mark.item || !query.filter.shows(marker.mark)) continue;
    if (marker.position.z > query.cutHeight || marker.position.z < query.lowHeight) continue;
    const auto at = query.view.toScreen(marker.position);
    if (!at || query.view.depthOf(marker.position) > query.depthLimit) continue;
    const float distance = glm::distance(*at, query.pixel);
    if (distance <= marker.pixels * 0.5F + kMarkerSlack) best.offer(marker.mark.item, distance);
  }
  return best.item;
}

Item pickLine(const Overlay& overlay, const OverlayQuery& query) {
  Best best;
  for (const StagedLine& line : overlay.stagedLines) {
    const StageSet stages = query.filter.stagesOf(line);
    if (stages == 0 || !line.item) continue;
    if (const auto distance = pixelsToLine({line.start, line.end}, query)) {
      best.offer(line.item, *distance - kStageAdvantage * static_cast<float>(std::bit_width(stages)));
    }
  }
  for (const Line& line : overlay.lines) {
    // An area is picked by its inside, since its outline is its neighbour's too.
    if (!line.mark.item || line.mark.item.kind == ItemKind::Area || !query.filter.shows(line.mark)) continue;
    if (const auto distance = pixelsToLine({line.start, line.end}, query)) {
      best.offer(line.mark.item, *distance - kStageAdvantage * kStageCount);
    }
  }
  return best.item;
}

}  // namespace

bool isDrawn(SurfaceKind surface, ModelRole role) {
  if (role == ModelRole::Trigger || role == ModelRole::Clip || role == ModelRole::Ladder) return true;
  return surface != SurfaceKind::Sky && surface != SurfaceKind::Tool;
}

std::optional<SurfaceHit> pickSurface(const Level& level, std::span<const PlacedModel> models, const Ray& ray,
                                      float cutHeight) {
  const Geometry& geometry = level.geometry;
  std::optional<SurfaceHit> hit;
  float nearest = std::numeric_limits<float>::max();
  for (const PlacedModel& placed : models) {
    const Frame frame = Frame::fromAngles(placed.angles);
    const Ray local{frame.toLocal(ray.origin - placed.origin), frame.toLocal(ray.direction)};
    const Model& model = level.models[placed.model];
    for (const Face& face : std::span(geometry.faces).subspan(model.firstFace, model.faceCount)) {
      const float approach = glm::dot(face.normal, local.direction);
      if (approach >= 0 || face.vertexCount < 3) continue;
      const auto corners = geometry.verticesOf(face);
      const float distance = glm::dot(face.normal, corners[0].position - local.origin) / approach;
      if (distance < 0 || distance > nearest || ray.at(distance).z > cutHeight) continue;
      if (!isDrawn(geometry.textures[face.texture].kind, placed.role)) continue;
      if (!encloses(corners, face.normal, local.at(distance))) continue;
      nearest = distance;
      hit = {ray.at(distance), placed.entity, geometry.textures[face.texture].kind == SurfaceKind::Liquid};
    }
  }
  return hit;
}

std::optional<float> cutUnderRoofs(const Level& level, std::span<const PlacedModel> models, const Overlay& overlay) {
  constexpr float kHeadroom = 48;
  constexpr float kAboveEverything = 32768;
  constexpr std::size_t kSamples = 32;
  float cut = std::numeric_limits<float>::lowest();
  std::vector<Vec3> places;
  for (const Marker& marker : overlay.markers) places.push_back(marker.position);
  for (const Polygon& polygon : overlay.polygons) {
    if (polygon.mark.item.kind != ItemKind::Area || polygon.corners.size() < 3) continue;
    places.push_back((polygon.corners[0] + polygon.corners[1] + polygon.corners[2]) / 3.0F);
  }
  for (const Vec3 place : places) cut = std::max(cut, place.z + kHeadroom);
  int roofedLessOpen = 0;
  for (std::size_t index = 0; index < places.size(); index += places.size() / kSamples + 1) {
    const auto hiddenAlong = [&](Vec3 direction) {
      const Ray ray{places[index] - direction * kAboveEverything, direction};
      const auto hit = pickSurface(level, models, ray, std::numeric_limits<float>::max());
      return hit && hit->point.z > cut;
    };
    roofedLessOpen += hiddenAlong({0, 0, -1}) || hiddenAlong(Camera().axes().forward) ? 1 : -1;
  }
  return roofedLessOpen > 0 ? std::optional(cut) : std::nullopt;
}

std::optional<PolygonHit> pickPolygon(const Overlay& overlay, const OverlayQuery& query) {
  const Ray ray = query.view.rayThrough(query.pixel);
  std::optional<PolygonHit> hit;
  float nearest = std::numeric_limits<float>::max();
  for (const Polygon& polygon : overlay.polygons) {
    if (!polygon.mark.item || !query.filter.shows(polygon.mark)) continue;
    // As a fan of triangles, since an area's corners need not lie in one plane.
    for (std::size_t corner = 2; corner < polygon.corners.size(); ++corner) {
      const std::array<FaceVertex, 3> triangle{
          {{polygon.corners[0]}, {polygon.corners[corner - 1]}, {polygon.corners[corner]}}};
      const Vec3 across =
          glm::cross(triangle[1].position - triangle[0].position, triangle[2].position - triangle[0].position);
      const float distance = glm::dot(across, triangle[0].position - ray.origin) / glm::dot(across, ray.direction);
      if (!(distance >= 0 && distance <= nearest)) continue;
      const Vec3 point = ray.at(distance);
      if (point.z > query.cutHeight || point.z < query.lowHeight || query.view.depthOf(point) > query.depthLimit)
        continue;
      if (!encloses(triangle, glm::normalize(across), point)) continue;
      nearest = distance;
      hit = {point, polygon.mark.item};
    }
  }
  return hit;
}

Item pickOverlay(const Overlay& overlay, const OverlayQuery& query) {
  const Item marker = pickMarker(overlay, query);
  return marker ? marker : pickLine(overlay, query);
}

}  // namespace nodescope
