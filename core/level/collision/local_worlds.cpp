#include "core/level/collision/local_worlds.h"

#include <algorithm>

namespace nodescope {
namespace {

constexpr Vec3 kCellSize{64, 64, 32};
constexpr Vec3 kDistrictSize{256, 256, 128};
/// Bounds the memory on huge maps. Walks come node by node, so what is dropped is mostly behind us.
constexpr std::size_t kMostCells = 30'000;

constexpr unsigned kRecentBits = 12;

inline glm::ivec3 gridPlace(Vec3 spot, Vec3 size) {
  const auto floorOf = [](float value) {
    const auto whole = static_cast<int>(value);
    return whole - int{value < static_cast<float>(whole)};
  };
  return {floorOf(spot.x / size.x), floorOf(spot.y / size.y), floorOf(spot.z / size.z)};
}

Bounds cellAround(Vec3 spot, Vec3 size) {
  const Vec3 low = Vec3(gridPlace(spot, size)) * size;
  return {low, low + size};
}

inline std::uint64_t keyOf(Vec3 spot, Vec3 size) {
  const glm::ivec3 place = gridPlace(spot, size);
  const auto part = [](int value) { return static_cast<std::uint64_t>(value) & 0x1FFFFF; };
  return part(place.x) << 42 | part(place.y) << 21 | part(place.z);
}

}  // namespace

LocalWorlds::LocalWorlds(const CollisionWorld& world, std::span<const Bounds> boxes)
    : whole_(world), recent_(std::size_t{1} << kRecentBits) {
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

inline LocalWorlds::Cell& LocalWorlds::cellAt(Vec3 spot) {
  const std::uint64_t key = keyOf(spot, kCellSize);
  Recent& recent = recent_[key * 0x9E3779B97F4A7C15ULL >> (64 - kRecentBits)];
  if (recent.key != key) {
    const auto known = cells_.find(key);
    recent = {key, known != cells_.end() ? &known->second : &makeCell(spot)};
  }
  return *recent.cell;
}

LocalWorlds::Cell& LocalWorlds::makeCell(Vec3 spot) {
  if (cells_.size() == kMostCells) {
    cells_.clear();
    districts_.clear();
    std::ranges::fill(recent_, Recent{});
  }
  const std::uint64_t key = keyOf(spot, kDistrictSize);
  if (!districts_.contains(key)) districts_.emplace(key, whole_.narrowed(regionOf(cellAround(spot, kDistrictSize))));
  Cell cell{districts_.at(key).narrowed(regionOf(cellAround(spot, kCellSize))), {}};
  for (std::size_t hull = 0; hull < kClipHullCount; ++hull)
    cell.levelSteps[hull].applies = cell.world.isLevelFor(static_cast<ClipHull>(hull));
  return cells_.emplace(keyOf(spot, kCellSize), std::move(cell)).first->second;
}

Step LocalWorlds::step(const Bounds& box, Vec3 origin, Vec2 move, SweepFilter filter, FloorCheck check) {
  const Vec3 spot = origin + Vec3{move, 0};
  Cell& cell = cellAt({spot.x, spot.y, origin.z});
  LevelStep& known = cell.levelSteps[static_cast<std::size_t>(clipHullFor(box))];
  if (!known.applies) return walkStep(cell.world, box, origin, move, filter, check);
  if (known.from == origin.z) return {StepOutcome::Moved, {spot.x, spot.y, known.to}};
  Step taken = walkStep(cell.world, box, origin, move, filter, check);
  if (taken.outcome == StepOutcome::Moved) known = {true, origin.z, taken.origin.z};
  return taken;
}

}  // namespace nodescope
