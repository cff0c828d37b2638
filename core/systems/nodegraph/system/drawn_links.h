#pragma once

#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// One direction of a link, alike for a rebuild and a stored graph. Its item's index is its place in its list.
struct DrawnLink {
  Join join;
  Vec3 start{};
  Vec3 end{};
  NodeKind kind = NodeKind::Land;
  HullBits bits = 0;
  EntityId entity;
  Passage passage = Passage::Always;
  bool inGraph = true;  ///< It has passed every stage.
  bool oneWay = false;

  bool onlyFlown() const { return inGraph && kind == NodeKind::Land && (bits & kAllHulls) == bitOf(Hull::Fly); }
};

/// All initial links. The site may be null.
std::vector<DrawnLink> drawnLinksOf(const Recording& build, const Site* site);
std::vector<DrawnLink> drawnLinksOf(const MapGraphs& graphs, GraphSource shown);

}  // namespace nodescope
