#include "core/systems/sectors/data/sector_map.h"

namespace nodescope::sectors {

SectorIndex SectorMap::sectorOn(SurfaceIndex surface, Exact2 point, std::vector<std::uint32_t>* way) const {
  for (std::uint32_t index = surface;;) {
    if (way != nullptr) way->push_back(index);
    const TreeNode& node = trees[index];
    if (node.patch) return patches[*node.patch].sector;
    index = node.cut.distanceTo({point, 0}) >= 0 ? node.front : node.back;
  }
}

std::optional<Spot> SectorMap::groundAt(const Exact3& point, double up, double down) const {
  std::optional<Spot> best;
  surfaceGrid.touching({above(point, -down), above(point, up)}, [&](SurfaceIndex index) {
    const Surface& surface = surfaces[index];
    const double height = heightOn(surface.plane, point);
    if (height > point.z + up || height < point.z - down || (best && height <= best->point.z)) return;
    if (containsInPlan(surface.outline, point, kOnCut)) best = Spot{{point.x, point.y, height}, 0, index};
  });
  if (best) best->sector = sectorOn(best->surface, point);
  return best;
}

std::optional<Spot> SectorMap::groundNear(const Exact3& point) const {
  constexpr double kFall = 4096;
  constexpr float kReach = 96;
  const std::optional<Spot> under = groundAt(point, settings.step, kFall);
  if (under && (under->point.z > point.z - 1 || collider.isClear(above(point, 0.5), above(under->point, 0.5))))
    return under;
  std::optional<Spot> best;
  double least = kReach;
  surfaceGrid.touching(Bounds{point, point}.grown(kReach), [&](SurfaceIndex index) {
    const Surface& surface = surfaces[index];
    Exact3 nearest = nearestInPlan(surface.outline, point);
    nearest.z = heightOn(surface.plane, nearest);
    const double distance = glm::distance(nearest, point);
    if (distance >= least) return;
    least = distance;
    best = Spot{nearest, sectorOn(index, nearest), index};
  });
  return best;
}

Exact3 SectorMap::onGround(SectorIndex index, const Exact3& point) const {
  const Sector& sector = sectors[index];
  const Patch* best = &patches[sector.patches.front()];
  if (!sector.flat) {
    const auto holder = std::ranges::find_if(
        sector.patches, [&](PatchIndex patch) { return containsInPlan(patches[patch].outline, point, kWeld); });
    const auto distance = [&](PatchIndex patch) {
      return planDistance(nearestInPlan(patches[patch].outline, point), point);
    };
    best = &patches[holder != sector.patches.end() ? *holder : std::ranges::min(sector.patches, {}, distance)];
  }
  return {point.x, point.y, heightOn(surfaces[best->surface].plane, point)};
}

std::size_t SectorMap::walkableSurfaces() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(surfaces, [](const Surface& each) { return each.ground.footing != Footing::Climb; }));
}

std::size_t SectorMap::walkableTriangles() const {
  std::size_t count = 0;
  for (const Surface& each : surfaces) count += each.ground.footing == Footing::Climb ? 0 : each.outline.size() - 2;
  return count;
}

}  // namespace nodescope::sectors
