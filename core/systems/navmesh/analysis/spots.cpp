#include <algorithm>
#include <glm/trigonometric.hpp>

#include "core/systems/navmesh/analysis/analysis.h"

namespace nodescope::navmesh {
namespace {

constexpr float kClosedEnd = 20;
constexpr float kSpotSpacing = 30;
constexpr int kCoverRays = 16;

/// Whether the low and the high end of a side are closed.
std::array<bool, 2> closedEnds(const Network& network, const Area& area, Direction side) {
  const int axis = axisAlong(side);
  std::array closed{true, true};
  for (const AreaId id : area.connections[side]) {
    const AreaIndex index = network.withId(id);
    if (!index) continue;
    const Area& next = network.area(index);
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

}  // namespace nodescope::navmesh
