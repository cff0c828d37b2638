#include "core/collision/local_worlds.h"

#include "core/collision/step.h"

namespace nodescope {
namespace {

constexpr Vec3 kCellSize{64, 64, 32};
constexpr Vec3 kDistrictSize{256, 256, 128};
/// Bounds the memory on huge maps. Walks come node by node, so what is dropped is mostly behind us.
constexpr std::size_t kMostCells = 30'000;

Bounds cellAround(Vec3 spot, Vec3 size) {
  const Vec3 low = glm::floor(spot / size) * size;
  return {low, low + size};
}

std::uint64_t keyOf(const Bounds& cell) {
  const auto part = [&](int axis) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(cell.low[axis]) / 32) & 0x1FFFFF;
  };
  return part(0) << 42 | part(1) << 21 | part(2);
}

}  // namespace

LocalWorlds::LocalWorlds(const CollisionWorld& world, std::span<const Bounds> boxes) : whole_(world) {
  const Vec3 step{0, 0, kStepHeight};
  for (const Bounds& box : boxes) {
    const ClipHull hull = clipHullFor(box);
    reach_.points[static_cast<std::size_t>(hull)] = Bounds{-step, step}.moved(box.low - clipHullBox(hull).low);
    // The floor check probes a step's height above and below the box's bottom, wherever that came to rest.
    reach_.points[0].add(Bounds{box.low - 2.0F * step, Vec3{box.high.x, box.high.y, box.low.z} + 2.0F * step});
    reach_.moves.add(Bounds{box.low - 2.0F * step, box.high + 2.0F * step});
  }
}

CollisionWorld::Region LocalWorlds::regionOf(const Bounds& spots) const {
  const auto around = [&](const Bounds& reach) { return Bounds{spots.low + reach.low, spots.high + reach.high}; };
  CollisionWorld::Region region{{}, around(reach_.moves)};
  for (std::size_t hull = 0; hull < kClipHullCount; ++hull) region.points[hull] = around(reach_.points[hull]);
  return region;
}

void LocalWorlds::enter(Vec3 spot) {
  current_ = cellAround(spot, kCellSize);
  auto cell = cells_.find(keyOf(current_));
  if (cell == cells_.end()) {
    if (cells_.size() == kMostCells) {
      cells_.clear();
      districts_.clear();
    }
    const Bounds area = cellAround(spot, kDistrictSize);
    auto district = districts_.find(keyOf(area));
    if (district == districts_.end()) district = districts_.emplace(keyOf(area), whole_.narrowed(regionOf(area))).first;
    cell = cells_.emplace(keyOf(current_), district->second.narrowed(regionOf(current_))).first;
  }
  world_ = &cell->second;
}

}  // namespace nodescope
