#include <algorithm>
#include <glm/trigonometric.hpp>

#include "core/systems/navmesh/analysis/analysis.h"

namespace nodescope::navmesh {
namespace {

constexpr float kClosedEnd = 20;
constexpr float kSpotSpacing = 30;
constexpr int kCoverRays = 16;
constexpr float kSniperRange = 1000;
constexpr float kIdealRange = 1500;
constexpr float kIdealField = 40'000;

/// Whether the low and the high end of a side are closed.
std::array<bool, 2> closedEnds(const Network& network, const Area& area, Direction side) {
  const int axis = axisAlong(side);
  std::array closed{true, true};
  for (const AreaId id : area.connections[side]) {
    const Area& next = network.area(network.withId(id));
    if (next.has(attribute::kJump) || std::ranges::count(next.connections[opposite(side)], area.id) == 0) continue;
    if (next.low[axis] - area.low[axis] < kClosedEnd) closed[0] = false;
    if (area.high[axis] - next.high[axis] < kClosedEnd) closed[1] = false;
  }
  return closed;
}

}  // namespace

bool Cover::holds() const {
  return rays.front().hit || std::ranges::count(rays, true, &Ray::hit) >= kCoverRays / 2;
}

Cover coverAt(const Space& space, Vec3 spot) {
  Cover cover{raised(spot, kHalfHeight)};
  const auto cast = [&](Vec3 by) {
    const Sweep hit = space.line(cover.eye, cover.eye + by);
    cover.rays.push_back({hit.end, hit.fraction < 1});
  };
  cast({0, 0, 20});
  for (int ray = 0; ray < kCoverRays; ++ray) {
    const float angle = glm::radians(22.5F * static_cast<float>(ray));
    cast({100 * std::cos(angle), 100 * std::sin(angle), kHalfHeight});
  }
  return cover;
}

void addHidingSpots(const Space& space, Network& network, Recording& recording, const Progress& progress) {
  std::uint32_t lastId = 0;
  for (std::size_t index = 0; index < network.size(); ++index) {
    progress.report("Hiding spots", static_cast<float>(index) / static_cast<float>(network.size()));
    Area& area = network.mesh.areas[index];
    if (area.has(attribute::kJump)) continue;
    for (const std::size_t corner : {0, 1, 3, 2}) {
      const bool east = corner == 1 || corner == 2;
      const bool south = corner >= 2;
      if (!closedEnds(network, area, south ? South : North)[east ? 1 : 0] ||
          !closedEnds(network, area, east ? East : West)[south ? 1 : 0])
        continue;
      const Vec3 position = area.corners()[corner] + Vec3{east ? -1 : 1, south ? -1 : 1, 0} * (kGrid / 2);
      if (std::ranges::any_of(area.spots,
                              [&](const Spot& spot) { return glm::distance(spot.position, position) < kSpotSpacing; }))
        continue;
      recording.add(Event::Kind::Spot, index, area.spots.size());
      area.spots.push_back({++lastId, position, coverAt(space, position).holds() ? Spot::kInCover : std::uint8_t{0}});
    }
  }
}

SniperView sniperViewFrom(const Space& space, const Mesh& mesh, Vec3 spot) {
  const Vec3 eye = raised(spot, kHalfHeight);
  const Bounds world = space.level().models.front().bounds.grown(kGrid);
  SniperView view;
  Bounds field;
  float record = 0;
  for (const Area& area : mesh.areas) {
    if (!world.contains(area.low) || !world.contains(area.high)) continue;
    const glm::ivec2 cells = glm::ceil(area.size() / kGrid - 0.5F);
    for (int cell = 0; cell < cells.x * cells.y; ++cell) {
      const Vec2 at = Vec2(area.low) + (Vec2(glm::ivec2(cell % cells.x, cell / cells.x)) + 0.5F) * kGrid;
      const Vec3 target{at, area.heightAt(at) + kHalfHeight};
      const float range = glm::distance(eye, target);
      if (range < kSniperRange || range <= record || !space.line(eye, target).clear()) continue;
      record = range;
      field.add(target);
      view.targets.push_back(target);
    }
  }
  if (!view.targets.empty())
    view.flag = record >= kIdealRange || field.size().x * field.size().y >= kIdealField ? Spot::kIdealSniper
                                                                                        : Spot::kGoodSniper;
  return view;
}

}  // namespace nodescope::navmesh
