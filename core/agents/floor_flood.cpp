#include "core/agents/floor_flood.h"

#include <cmath>
#include <optional>
#include <unordered_map>

#include "core/agents/monsters.h"
#include "core/level/collision/step.h"

namespace nodescope {
namespace {

constexpr std::size_t kCellsPerReport = 1024;

class Flooder {
 public:
  Flooder(const Site& site, const Species& species) : world_(site.world), species_(species), box_(species.box()) {}

  /// Steps from the seed to whichever corners of its grid square it can.
  void seed(Vec3 point) {
    const Vec3 origin = dropToFloor(world_, species_, point);
    const Vec2 corner = glm::floor(Vec2(origin) / FloorFlood::kSpacing);
    for (const Vec2 offset : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
      if (const auto reached = stride(origin, (corner + offset) * FloorFlood::kSpacing)) cellAt(*reached);
    }
  }

  FloorFlood run(const Progress& progress, std::size_t mostCells) && {
    constexpr std::array<Vec2, 4> kDirections{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    for (std::size_t cell = 0; cell < flood_.cells.size() && flood_.cells.size() < mostCells; ++cell) {
      if (cell % kCellsPerReport == 0) progress.report("Walking the floor", 0);
      const Vec3 origin = flood_.cells[cell].origin;
      for (std::size_t side = 0; side < kDirections.size(); ++side) {
        if (const auto reached = stride(origin, Vec2(origin) + kDirections[side] * FloorFlood::kSpacing)) {
          const std::int32_t next = cellAt(*reached);
          flood_.cells[cell].next[side] = next;
        }
      }
    }
    return std::move(flood_);
  }

 private:
  /// Two steps, so that none is longer than a monster's.
  std::optional<Vec3> stride(Vec3 from, Vec2 to) const {
    const Vec2 half = (to - Vec2(from)) * 0.5F;
    for (int part = 0; part < 2; ++part) {
      const Step step = walkStep(world_, box_, from, half, species_.wallFilter());
      if (step.outcome != StepOutcome::Moved) return std::nullopt;
      from = step.origin;
    }
    return Vec3{to, from.z};
  }

  std::int32_t cellAt(Vec3 origin) {
    const glm::ivec2 square(glm::round(Vec2(origin) / FloorFlood::kSpacing));
    const std::uint64_t key =
        std::uint64_t{static_cast<std::uint32_t>(square.x)} << 32 | static_cast<std::uint32_t>(square.y);
    for (auto [entry, end] = columns_.equal_range(key); entry != end; ++entry) {
      if (std::abs(flood_.cells[entry->second].origin.z - origin.z) < kStepHeight) return entry->second;
    }
    flood_.cells.push_back({origin});
    return columns_.emplace(key, static_cast<std::int32_t>(flood_.cells.size() - 1))->second;
  }

  const CollisionWorld& world_;
  const Species& species_;
  Bounds box_;
  FloorFlood flood_;
  std::unordered_multimap<std::uint64_t, std::int32_t> columns_;
};

}  // namespace

FloorFlood floodFloor(const Site& site, const Species& species, std::span<const Vec3> seeds, const Progress& progress,
                      std::size_t mostCells) {
  Flooder flooder(site, species);
  for (const Vec3& seed : seeds) flooder.seed(seed);
  return std::move(flooder).run(progress, mostCells);
}

std::vector<Vec3> floorSeeds(const Site& site) {
  std::vector<Vec3> seeds;
  for (const Entity& entity : site.level->entities) {
    if (!entity.className().starts_with("info_player_")) continue;
    // A player's origin is at the middle of the body.
    const Vec3 feet = raised(entity.origin(), -36);
    const bool fits =
        !site.world.sweep(boxOf(Hull::Human), raised(feet, 1), raised(feet, 1), SweepFilter::Sight).startSolid;
    seeds.push_back(fits ? feet : entity.origin());
  }
  for (const Monster& monster : findMonsters(site)) {
    if (monster.species.isOnFoot()) seeds.push_back(monster.origin);
  }
  return seeds;
}

}  // namespace nodescope
