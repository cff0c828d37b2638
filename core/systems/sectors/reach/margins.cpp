#include "core/systems/sectors/reach/margins.h"

#include <numeric>

namespace nodescope::sectors {
namespace {

/// How far the actor may reach into a notch, whose mouth is narrower than itself, for that to be left out.
constexpr double kNotchDepth = 8;
/// The same for a strip with a wider mouth: no more than rounding.
constexpr double kStripDepth = 0.25;

class MarginKeeper {
 public:
  MarginKeeper(const SectorMap& map, const Clearance& clearance, const std::vector<bool>& entered,
               std::vector<bool>& kept)
      : map_(map), clearance_(clearance), entered_(entered), kept_(kept), waysIn_(map.sectors.size()) {
    for (const Wall& wall : map.walls) edges_.push_back({wall.start, wall.end});
    for (const Link& link : map.links) {
      if (!link.portal) continue;
      waysIn_[link.to].push_back(&link);
      if (link.kind != LinkKind::Walk || !kept[link.to])
        edges_.push_back({link.portal->right, link.portal->left, &link});
    }
    edgeGrid_ = gridOf(edges_, [](const Edge& edge) { return Bounds::between(edge.start, edge.end); });
  }

  void run() {
    std::vector<SectorIndex> waiting(map_.sectors.size());
    std::iota(waiting.begin(), waiting.end(), 0U);
    while (!waiting.empty()) {
      const SectorIndex sector = waiting.back();
      waiting.pop_back();
      if (kept_[sector] || !isNeeded(sector)) continue;
      kept_[sector] = true;
      for (const Link* link : waysIn_[sector]) waiting.push_back(link->from);
    }
  }

 private:
  /// A wall, or a portal that may become one. The ground is to its left.
  struct Edge {
    Exact3 start;
    Exact3 end;
    const Link* link = nullptr;
  };

  /// Left out, it would have walls for its portals.
  bool isNeeded(SectorIndex sector) const {
    double mouth = 0;
    for (const Link* link : waysIn_[sector])
      mouth += kept_[link->from] ? planDistance(link->portal->right, link->portal->left) : 0;
    const double depth = mouth < 2 * clearance_.radius() ? kNotchDepth : kStripDepth;
    return std::ranges::any_of(waysIn_[sector], [&](const Link* link) {
      return kept_[link->from] && (reachesAcross(*link, depth) || closesAWay(*link));
    });
  }

  /// The nearest place at which the actor comes to stand.
  std::optional<Exact3> standNear(const Exact3& point, const Spot& fallback) const {
    const std::optional<Spot> stand =
        clearance_.fit(map_.groundAt(point, map_.settings.step, map_.settings.step).value_or(fallback));
    return stand && entered_[stand->sector] ? std::optional(stand->point) : std::nullopt;
  }

  bool reachesAcross(const Link& link, double depth) const {
    constexpr int kMostSamples = 16;
    const Portal& portal = *link.portal;
    const double radius = clearance_.radius();
    const Exact3 inward = planeOfEdge(portal.left, portal.right).normal * (radius - depth - 2);
    const int samples = std::min(1 + static_cast<int>(planDistance(portal.right, portal.left) / radius), kMostSamples);
    for (int sample = 0; sample < samples; ++sample) {
      const Exact3 point = glm::mix(portal.right, portal.left, (sample + 0.5) / samples);
      const std::optional<Exact3> stand = standNear(point + inward, {point, link.from});
      if (stand && planDistance(nearestOnSegment(portal.right, portal.left, *stand), *stand) < radius - depth)
        return true;
    }
    return false;
  }

  /// For some actor, with what is kept so far.
  bool isWall(const Edge& edge) const {
    return edge.link == nullptr ||
           (kept_[edge.link->from] && (!kept_[edge.link->to] || edge.link->kind != LinkKind::Walk));
  }

  /// Whether the actor now passes between the portal and a wall that is less than its own width away.
  bool closesAWay(const Link& link) const {
    const Portal& portal = *link.portal;
    const double radius = clearance_.radius();
    bool closes = false;
    const auto tryGap = [&](const Exact3& own, const Exact3& other) {
      const double gap = planDistance(own, other);
      if (closes || gap < radius || gap >= 2 * radius || cross(portal.left - portal.right, other - own) <= 0) return;
      const Exact3 middle = glm::mix(own, other, 0.5);
      const std::optional<Exact3> stand = standNear(middle, {own, link.from});
      closes = stand && planDistance(*stand, middle) <= radius - gap / 2 + 1;
    };
    const Bounds around = Bounds::between(portal.right, portal.left).grown(static_cast<float>(2 * radius));
    edgeGrid_.touching(around, [&](std::uint32_t index) {
      const Edge& edge = edges_[index];
      if (!isWall(edge)) return;
      for (const Exact3& end : {portal.right, portal.left}) tryGap(end, nearestOnSegment(edge.start, edge.end, end));
      for (const Exact3& end : {edge.start, edge.end}) tryGap(nearestOnSegment(portal.right, portal.left, end), end);
    });
    return closes;
  }

  const SectorMap& map_;
  const Clearance& clearance_;
  const std::vector<bool>& entered_;
  std::vector<bool>& kept_;
  std::vector<std::vector<const Link*>> waysIn_;  ///< By sector, through portals.
  std::vector<Edge> edges_;
  BoxGrid edgeGrid_;
};

}  // namespace

void keepMargins(const SectorMap& map, const Clearance& clearance, const std::vector<bool>& entered,
                 std::vector<bool>& kept) {
  MarginKeeper(map, clearance, entered, kept).run();
}

}  // namespace nodescope::sectors
