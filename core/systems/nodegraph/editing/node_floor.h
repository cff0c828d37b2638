#pragma once

#include "core/agents/floor_flood.h"

namespace nodescope {

/// A flooded floor, with what choosing places for nodes needs to know of it.
class NodeFloor {
 public:
  NodeFloor(const Site& site, Hull hull, std::span<const Vec3> seeds, const Progress& progress);

  std::size_t size() const { return flood_.cells.size(); }
  Vec3 origin(std::size_t cell) const { return flood_.cells[cell].origin; }
  /// The cells that can be walked to and back from.
  std::span<const std::uint32_t> neighbours(std::size_t cell) const { return neighbours_[cell]; }
  /// In cells from the nearest edge, up to kAmpleClearance; -1 where a node would be inside an entity.
  int clearance(std::size_t cell) const { return clearance_[cell]; }
  static constexpr int kAmpleClearance = 2;
  /// The nearest cell that can hold a node.
  std::optional<std::size_t> nearest(Vec3 point, float within) const;

 private:
  FloorFlood flood_;
  std::vector<std::vector<std::uint32_t>> neighbours_;
  std::vector<int> clearance_;
};

}  // namespace nodescope
