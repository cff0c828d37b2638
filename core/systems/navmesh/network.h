#pragma once

#include <unordered_map>

#include "core/systems/navmesh/mesh.h"

namespace nodescope::navmesh {

/// One way out of an area.
struct Link {
  AreaIndex to;
  How how = How::None;
  bool twoWay = false;
  std::uint32_t ladder = 0;  ///< Its index, if `byLadder`.
  float length = 0;          ///< Between the centres, or the ladder's.

  bool byLadder() const { return how >= How::LadderUp; }
  Direction side() const { return static_cast<Direction>(how); }
};

/// A mesh with its ids resolved. Ids that name nothing are left out.
class Network {
 public:
  explicit Network(Mesh source);

  /// Spots, encounters and approaches may be added to it later; nothing here depends on them.
  Mesh mesh;

  std::size_t size() const { return mesh.areas.size(); }
  const Area& area(AreaIndex index) const { return mesh.areas[index.index()]; }
  AreaIndex withId(AreaId id) const;
  std::span<const Link> linksOf(AreaIndex index) const { return links_[index.index()]; }
  /// Null if there is none.
  const Link* linkBetween(AreaIndex from, AreaIndex to) const;
  const QuadGrid& grid() const { return grid_; }
  /// The area under a point, or else one within `reach` of it.
  AreaIndex areaNear(Vec3 point, float reach) const;
  /// Ladders do not count.
  std::size_t connectionCount() const;

 private:
  void linkLadder(std::uint32_t index);

  std::unordered_map<AreaId, AreaIndex> indices_;
  std::vector<std::vector<Link>> links_;
  QuadGrid grid_;
};

}  // namespace nodescope::navmesh
