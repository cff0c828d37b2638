#include "core/systems/sectors/build/steps.h"

namespace nodescope::sectors {
namespace {

/// The widest crack that an actor steps over.
constexpr double kCrack = 12;
/// The largest difference in height that is not yet a step.
constexpr double kLevel = 0.5;

class EdgeMatcher {
 public:
  EdgeMatcher(const SectorMap& map, std::vector<Contact>& contacts) : map_(map), contacts_(contacts) {}

  /// Joins the edges that face each other within `reach`, and returns what is left of them.
  std::vector<Rim> match(const std::vector<Rim>& edges, double reach) {
    reach_ = reach;
    const auto boxOf = [](const Rim& edge) { return Bounds::between(edge.start, edge.end); };
    // Of two edges that face each other, one heads with this direction and the other against it. Only the latter need
    // to be in the grid, and only the former to look there.
    const Exact2 divide{std::cos(0.6), std::sin(0.6)};
    constexpr double kDoubt = 0.17;
    std::vector<Exact2> directions;
    std::vector<std::uint32_t> against;
    for (std::uint32_t index = 0; index < edges.size(); ++index) {
      directions.push_back(glm::normalize(Exact2(edges[index].end - edges[index].start)));
      if (glm::dot(directions.back(), divide) < kDoubt) against.push_back(index);
    }
    const BoxGrid grid = gridOf(against, [&](std::uint32_t index) { return boxOf(edges[index]); });
    const Vec3 margin(reach, reach, map_.settings.step + kLevel);
    used_.clear();
    for (std::uint32_t index = 0; index < edges.size(); ++index) {
      const double heading = glm::dot(directions[index], divide);
      if (heading < -kDoubt) continue;
      const Bounds box = boxOf(edges[index]);
      grid.touching({box.low - margin, box.high + margin}, [&](std::uint32_t entry) {
        const std::uint32_t other = against[entry];
        if (glm::dot(directions[index], directions[other]) < -0.95 && glm::dot(directions[other], divide) < heading &&
            edges[other].patch != edges[index].patch)
          join(edges, index, other);
      });
    }
    return remainsOf(edges);
  }

 private:
  struct Use {
    std::uint32_t edge = 0;
    Interval shares;
  };
  /// Two edges over the distance along the first.
  struct Pairing {
    Exact3 origin;
    Exact3 along;
    Exact3 farOrigin;
    Exact3 farAlong;
    ExactPlane edge;

    Exact3 near(double at) const { return origin + along * at; }
    Exact3 far(double at) const { return farOrigin + farAlong * at; }
  };

  void join(const std::vector<Rim>& edges, std::uint32_t first, std::uint32_t second) {
    const Rim& a = edges[first];
    const Rim& b = edges[second];
    const double length = planDistance(a.start, a.end);
    const Exact3 along = (a.end - a.start) / length;
    const double from = glm::dot(Exact2(b.end - a.start), Exact2(along));
    const double to = glm::dot(Exact2(b.start - a.start), Exact2(along));
    Interval part{std::max(from, 0.0), std::min(to, length)};
    if (part.length() < kWeld) return;
    const Exact3 farAlong = (b.start - b.end) / (to - from);
    const Pairing pair{a.start, along, b.end - farAlong * from, farAlong, planeOfEdge(a.start, a.end)};
    const double overlap = part.length();
    const bool shared = reach_ <= kWeld;
    part.keepWhere(pair.edge.distanceTo(pair.farOrigin), glm::dot(pair.edge.normal, farAlong), shared ? -kWeld : -1,
                   reach_);
    // Edges that only cross at a narrow angle are not shared.
    if (shared && part.length() < overlap - kWeld) return;
    const double step = std::max(map_.settings.step + kWeld, kLevel);
    part.keepWhere(pair.farOrigin.z - a.start.z, farAlong.z - along.z, -step, step);
    if (part.length() < kWeld) return;

    const auto add = [&](Interval open, bool low) {
      const Portal portal{pair.near(open.low), pair.near(open.high), pair.far(open.low) - pair.near(open.low),
                          pair.far(open.high) - pair.near(open.high)};
      const bool level = shared && std::max(std::abs(portal.acrossLeft.z), std::abs(portal.acrossRight.z)) <= kLevel;
      contacts_.push_back({a.patch, b.patch, portal, low ? Joint::Low : level ? Joint::Seam : Joint::Step});
      used_.push_back({first, {open.low / length, open.high / length}});
      used_.push_back({second, {(to - open.high) / (to - from), (to - open.low) / (to - from)}});
    };
    findObstructions(pair, part, isLow(a.patch) || isLow(b.patch));
    subtract(part, blocked_, kWeld / 2, passable_);
    for (const Interval& passable : passable_) {
      subtract(passable, lowered_, kWeld / 2, tall_);
      subtract(passable, tall_, kWeld / 2, ducked_);
      for (const Interval& open : tall_) add(open, false);
      for (const Interval& open : ducked_) add(open, true);
    }
  }

  bool isLow(PatchIndex patch) const {
    return map_.surfaces[map_.patches[patch].surface].ground.footing == Footing::Crawl;
  }

  /// What stands between the two edges: a wall without thickness, a lintel over a step, a fence in a crack.
  void findObstructions(const Pairing& pair, Interval part, bool alreadyLow) {
    blocked_.clear();
    lowered_.clear();
    const Settings& settings = map_.settings;
    const auto topAt = [&](double at) { return std::max(pair.near(at).z, pair.far(at).z); };
    const auto gapAt = [&](double at) { return pair.edge.distanceTo(pair.far(at)); };
    const Exact3 forward(Exact2(pair.along), 0);
    const double start = glm::dot(forward, pair.origin);
    const double rise = (topAt(part.high) - topAt(part.low)) / part.length();
    const auto level = [&](double height) {
      return ExactPlane{above(forward * -rise, 1), topAt(part.low) + height - rise * (start + part.low)};
    };
    const double drop = std::abs(pair.near(part.low).z - pair.far(part.low).z);
    const double bottom =
        std::clamp(settings.step - drop + kWeld, 1.0, std::max(1.0, settings.crawlHeadroom / 2 + kWeld));
    const double top = (alreadyLow ? settings.crawlHeadroom : settings.headroom) - 1;
    Bounds box = Bounds::between(pair.near(part.low), pair.near(part.high));
    box.add(Bounds::between(pair.far(part.low), pair.far(part.high)));
    box = box.grown(kWeld);
    box.low.z = static_cast<float>(std::min(topAt(part.low), topAt(part.high)) + bottom);
    box.high.z += static_cast<float>(top);
    const auto note = [&](const Ring& inside, std::vector<Interval>& list) {
      Interval shadow{part.high, part.low};
      for (const Exact3& corner : inside) {
        const double at = glm::dot(forward, corner) - start;
        shadow = {std::min(shadow.low, at), std::max(shadow.high, at)};
      }
      if (std::min(shadow.high, part.high) - std::max(shadow.low, part.low) > std::min(0.5, part.length() / 2))
        list.push_back(shadow);
    };
    map_.collider.near(box, [&](const Facet& facet, Outline outline) {
      // Over a shared edge, anything but a wall along it would have cost the surfaces their headroom.
      if (reach_ <= kWeld && std::abs(glm::dot(facet.plane.normal, pair.edge.normal)) < 0.9) return;
      Ring inside(outline);
      inside.keepBehind({-pair.edge.normal, kWeld - pair.edge.distance});
      inside.keepBehind(
          {pair.edge.normal, pair.edge.distance + std::max({gapAt(part.low), gapAt(part.high), 0.0}) + kWeld});
      inside.keepBehind(level(bottom).flipped());
      inside.keepBehind(level(top));
      note(inside, lowered_);
      inside.keepBehind(level(settings.crawlHeadroom - 1));
      note(inside, blocked_);
    });
  }

  std::vector<Rim> remainsOf(const std::vector<Rim>& edges) {
    std::ranges::sort(used_, {}, &Use::edge);
    std::vector<Rim> remains;
    auto use = used_.begin();
    for (std::uint32_t index = 0; index < edges.size(); ++index) {
      const Rim& edge = edges[index];
      blocked_.clear();
      for (; use != used_.end() && use->edge == index; ++use) blocked_.push_back(use->shares);
      subtract({0, 1}, blocked_, kShortestRim / planDistance(edge.start, edge.end), passable_);
      for (const Interval& left : passable_)
        remains.push_back(
            {glm::mix(edge.start, edge.end, left.low), glm::mix(edge.start, edge.end, left.high), edge.patch});
    }
    return remains;
  }

  /// Rounding leaves shorter ones between contacts, and each would be a post in the way.
  static constexpr double kShortestRim = 0.75;

  const SectorMap& map_;
  std::vector<Contact>& contacts_;
  double reach_ = 0;
  std::vector<Use> used_;
  std::vector<Interval> blocked_;
  std::vector<Interval> lowered_;
  std::vector<Interval> passable_;
  std::vector<Interval> tall_;
  std::vector<Interval> ducked_;
};

}  // namespace

Adjacency findAdjacency(const SectorMap& map) {
  std::vector<Rim> edges;
  for (PatchIndex patch = 0; patch < map.patches.size(); ++patch) {
    const Winding& outline = map.patches[patch].outline;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
      if (planDistance(outline[corner], after(outline, corner)) > kWeld)
        edges.push_back({outline[corner], after(outline, corner), patch});
    }
  }
  Adjacency adjacency;
  EdgeMatcher matcher(map, adjacency.contacts);
  adjacency.rims = matcher.match(matcher.match(edges, kWeld), kCrack);
  return adjacency;
}

}  // namespace nodescope::sectors
