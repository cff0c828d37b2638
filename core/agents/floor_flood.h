#pragma once

#include "core/agents/species.h"
#include "core/base/io/progress.h"
#include "core/level/world/site.h"

namespace nodescope {

/// The floor that a monster can walk, sampled on a grid. Doors and breakables count as open, as in the builder's walks.
struct FloorFlood {
  static constexpr float kSpacing = 32;
  /// A map that is open to the void could otherwise be flooded for ever.
  static constexpr std::size_t kMostCells = 400'000;
  static constexpr std::int32_t kNoCell = -1;

  struct Cell {
    Vec3 origin{};
    std::array<std::int32_t, 4> next{kNoCell, kNoCell, kNoCell, kNoCell};  ///< Towards +x, +y, -x, -y.
  };
  std::vector<Cell> cells;
};

FloorFlood floodFloor(const Site& site, const Species& species, std::span<const Vec3> seeds, const Progress& progress,
                      std::size_t mostCells = FloorFlood::kMostCells);
/// The spawn points and the walking monsters.
std::vector<Vec3> floorSeeds(const Site& site);

}  // namespace nodescope
