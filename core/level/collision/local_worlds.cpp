#include "core/level/collision/local_worlds.h"

#include <algorithm>

namespace nodescope {
namespace {

constexpr float kPatchSize = 16;
constexpr Vec3 kCellSize{64, 64, 32};
constexpr int kCellsPerDistrict = 4;
/// Bounds the memory on huge maps. Walks come place by place, so what is dropped is mostly behind us.
constexpr std::size_t kMostCells = 30'000;

constexpr unsigned kRecentBits = 12;

/// The grid starts far below any map, so that cutting off a fraction rounds down.
constexpr float kGridStart = -(1 << 22);

inline int gridPlace(float value, float size) {
  return static_cast<int>((double{value} - kGridStart) / size);
}

Bounds boundsAt(glm::ivec3 place, int cells) {
  return {Vec3(place) * kCellSize + kGridStart, Vec3(place + cells) * kCellSize + kGridStart};
}

inline std::uint64_t keyOf(glm::ivec3 place) {
  const auto part = [](int value) { return static_cast<std::uint64_t>(value); };
  return part(place.x) << 42 | part(place.y) << 21 | part(place.z);
}

}  // namespace

LocalWorlds::LevelFloor::LevelFloor() {
  heights.fill(std::numeric_limits<float>::infinity());
  uneven.fill(std::numeric_limits<float>::infinity());
}

LocalWorlds::LocalWorlds(const CollisionWorld& world, std::span<const Bounds> boxes, SweepFilter filter,
                         FloorCheck check)
    : whole_(world), filter_(filter), check_(check), recent_(std::size_t{1} << kRecentBits) {
  const Vec3 step{0, 0, kStepHeight};
  for (const Bounds& box : boxes) {
    const ClipHull hull = clipHullFor(box);
    reach_.points[static_cast<std::size_t>(hull)] = Bounds{-step, step}.moved(box.low - clipHullBox(hull).low);
    // The floor check probes a step's height above and below the box's bottom, wherever that came to rest.
    if (check == FloorCheck::Made)
      reach_.points[0].add(Bounds{box.low - 2.0F * step, Vec3{box.high.x, box.high.y, box.low.z} + 2.0F * step});
    reach_.moves.add(Bounds{box.low - 2.0F * step, box.high + 2.0F * step});
  }
}

CollisionWorld LocalWorlds::narrowedTo(const CollisionWorld& world, const Bounds& spots) const {
  const auto around = [&](const Bounds& reach) {
    return reach.empty() ? reach : Bounds{spots.low + reach.low, spots.high + reach.high};
  };
  CollisionWorld::Region region{{}, around(reach_.moves)};
  for (std::size_t hull = 0; hull < kClipHullCount; ++hull) region.points[hull] = around(reach_.points[hull]);
  return world.narrowed(region, filter_);
}

inline LocalWorlds::Cell& LocalWorlds::cellAt(glm::ivec3 place) {
  const std::uint64_t key = keyOf(place);
  Recent& recent = recent_[key * 0x9E3779B97F4A7C15ULL >> (64 - kRecentBits)];
  if (recent.key != key) {
    const auto known = cells_.find(key);
    recent = {key, known != cells_.end() ? &known->second : &makeCell(place)};
  }
  return *recent.cell;
}

LocalWorlds::Cell& LocalWorlds::makeCell(glm::ivec3 place) {
  if (cells_.size() == kMostCells) {
    cells_.clear();
    districts_.clear();
    std::ranges::fill(recent_, Recent{});
  }
  const glm::ivec3 first = place / kCellsPerDistrict * kCellsPerDistrict;
  auto district = districts_.find(keyOf(first));
  if (district == districts_.end())
    district = districts_.emplace(keyOf(first), narrowedTo(whole_, boundsAt(first, kCellsPerDistrict))).first;
  const Bounds bounds = boundsAt(place, 1);
  return cells_.emplace(keyOf(place), Cell{bounds, narrowedTo(district->second, bounds)}).first->second;
}

void LocalWorlds::findLevelFloor(Cell& cell, const Bounds& box, glm::ivec2 patch, float height) const {
  LevelFloor& floor = cell.floors[static_cast<std::size_t>(clipHullFor(box))];
  for (int bits = kPatchBits, first = 0; bits >= 0; --bits) {
    const int across = kPatchesPerSide >> bits;
    float& uneven = floor.uneven[first + (patch.y >> bits) * across + (patch.x >> bits)];
    first += across * across;
    if (std::abs(uneven - height) < 1) continue;
    const int size = 1 << bits;
    const glm::ivec2 corner = patch & -size;
    const Vec2 low = Vec2(cell.bounds.low) + Vec2(corner) * kPatchSize;
    if (stepsAlike(cell.world, box, {{low, height}, {low + static_cast<float>(size) * kPatchSize, height}}, filter_,
                   check_)) {
      for (int row = corner.y; row < corner.y + size; ++row)
        std::fill_n(&floor.heights[row * kPatchesPerSide + corner.x], size, height);
      return;
    }
    uneven = height;
  }
}

Steps LocalWorlds::walk(const Bounds& box, Vec3 origin, Vec2 move, int count) {
  static_assert(kCellSize.x == kPatchesPerSide * kPatchSize);
  const auto hull = static_cast<std::size_t>(clipHullFor(box));
  int layer = gridPlace(origin.z, kCellSize.z);
  for (int step = 1; step <= count; ++step) {
    const float x = origin.x + move.x;
    const float y = origin.y + move.y;
    const int column = gridPlace(x, kPatchSize);
    const int row = gridPlace(y, kPatchSize);
    Cell& cell = cellAt({column >> kPatchBits, row >> kPatchBits, layer});
    const glm::ivec2 patch{column & (kPatchesPerSide - 1), row & (kPatchesPerSide - 1)};
    if (cell.floors[hull].heights[patch.y * kPatchesPerSide + patch.x] != origin.z) {
      const Step taken = walkStep(cell.world, box, origin, move, filter_, check_);
      if (taken.outcome != StepOutcome::Moved) return {taken, step};
      if (taken.origin.z == origin.z) findLevelFloor(cell, box, patch, origin.z);
      origin.z = taken.origin.z;
      layer = gridPlace(origin.z, kCellSize.z);
    }
    origin.x = x;
    origin.y = y;
  }
  return {{StepOutcome::Moved, origin}, count};
}

}  // namespace nodescope
