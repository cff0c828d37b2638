#include "core/systems/sectors/reach/survey.h"

#include "core/systems/sectors/reach/seeds.h"
#include "core/systems/sectors/routing/router.h"

namespace nodescope::sectors {
namespace {

/// How far the actor may reach into a slot or a corner that is left out.
constexpr double kPoke = 2;

class Surveyor {
 public:
  explicit Surveyor(const SectorMap& map)
      : map_(map),
        router_(map, {}),
        clearance_(router_.clearance()),
        entered_(map.sectors.size()),
        kept_(map.sectors.size()) {}

  Survey run() {
    if (!plant(seedsOfLevel(map_))) plantWhereverItFits();
    const std::vector<Spot> placed = seedsOfUser(map_);
    plant(placed);
    for (const Spot& spot : placed) kept_[spot.sector] = true;
    Survey survey;
    survey.links = flood();
    keepMargins();
    survey.dropped.resize(map_.surfaces.size());
    for (SectorIndex index = 0; index < map_.sectors.size(); ++index) {
      const Sector& sector = map_.sectors[index];
      if (kept_[index] || map_.arrangement.body(sector.ground.body).mobility != Mobility::Fixed) continue;
      const Unfit::Why why = hasRoom(index) ? Unfit::Why::Unreachable : Unfit::Why::NoRoom;
      for (const PatchIndex patch : sector.patches) survey.dropped[map_.patches[patch].surface] = why;
    }
    return survey;
  }

 private:
  /// Whether the actor fits near any of them.
  bool plant(std::span<const Spot> seeds) {
    const std::size_t before = starts_.size();
    for (const Spot& seed : seeds) {
      const std::optional<Spot> start = clearance_.fitNearby(seed);
      if (!start) continue;
      starts_.push_back(*start);
      kept_[seed.sector] = true;
    }
    return starts_.size() > before;
  }

  std::optional<Spot> fitInMiddle(SectorIndex sector) const {
    return clearance_.fit({map_.onGround(sector, centreOf(map_.sectors[sector].outline)), sector});
  }
  bool hasRoom(SectorIndex sector) const { return !router_.doorsOf(sector).empty() || fitInMiddle(sector); }

  void plantWhereverItFits() {
    for (SectorIndex sector = 0; sector < map_.sectors.size(); ++sector) {
      if (const std::optional<Spot> middle = fitInMiddle(sector)) starts_.push_back(*middle);
      for (const std::uint32_t door : router_.doorsOf(sector)) starts_.push_back({router_.placeOf(door), sector});
    }
  }

  /// Gives the special links on the way.
  std::vector<Link> flood() {
    const std::vector<bool> reached = router_.doorsReachedFrom(starts_);
    for (const Spot& start : starts_) entered_[start.sector] = true;
    for (SectorIndex sector = 0; sector < map_.sectors.size(); ++sector) {
      if (std::ranges::any_of(router_.doorsOf(sector), [&](std::uint32_t door) { return reached[door]; }))
        entered_[sector] = true;
      if (entered_[sector]) kept_[sector] = true;
    }
    std::vector<Link> links;
    for (std::uint32_t door = 0; door < router_.doorCount(); ++door) {
      const Link& link = router_.linkOf(door);
      // A special link has two doors, of which the first is its start.
      const bool begins = !link.portal && (door == 0 || &router_.linkOf(door - 1) != &link);
      if (!begins || !reached[door] || link.hint) continue;
      kept_[link.from] = kept_[link.to] = true;
      links.push_back(link);
    }
    return links;
  }

  /// Whether the actor's body gets across, so that a wall there would be in its way.
  bool isOverlapped(const Link& link) const {
    const Portal& portal = *link.portal;
    const double radius = clearance_.radius();
    const Exact3 inward = -planeOfEdge(portal.right, portal.left).normal;
    const int samples = std::min(1 + static_cast<int>(planDistance(portal.right, portal.left) / radius), 16);
    for (int sample = 0; sample < samples; ++sample) {
      const Exact3 point = glm::mix(portal.right, portal.left, (sample + 0.5) / samples);
      const std::optional<Spot> ground =
          map_.groundAt(point + inward * (radius - 2 * kPoke), map_.settings.step, map_.settings.step);
      const std::optional<Spot> stand = clearance_.fit(ground.value_or(Spot{point, link.from}));
      if (stand && entered_[stand->sector] &&
          planDistance(nearestOnSegment(portal.right, portal.left, stand->point), stand->point) < radius - kPoke)
        return true;
    }
    return false;
  }

  /// The ground along walls, which carries the actor although its middle never gets there.
  void keepMargins() {
    std::vector<std::vector<const Link*>> exits(map_.sectors.size());
    for (const Link& link : map_.links) {
      if (link.portal) exits[link.from].push_back(&link);
    }
    std::vector<SectorIndex> waiting;
    for (SectorIndex sector = 0; sector < map_.sectors.size(); ++sector) {
      if (kept_[sector]) waiting.push_back(sector);
    }
    while (!waiting.empty()) {
      const SectorIndex sector = waiting.back();
      waiting.pop_back();
      for (const Link* exit : exits[sector]) {
        if (kept_[exit->to] || !isOverlapped(*exit)) continue;
        kept_[exit->to] = true;
        waiting.push_back(exit->to);
      }
    }
  }

  const SectorMap& map_;
  Router router_;
  const Clearance& clearance_;
  std::vector<Spot> starts_;
  std::vector<bool> entered_;  ///< By sector: the actor's middle gets there.
  std::vector<bool> kept_;
};

}  // namespace

Survey surveyReach(const SectorMap& whole) {
  return Surveyor(whole).run();
}

}  // namespace nodescope::sectors
