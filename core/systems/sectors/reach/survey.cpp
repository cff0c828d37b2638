#include "core/systems/sectors/reach/survey.h"

#include "core/systems/sectors/reach/margins.h"
#include "core/systems/sectors/reach/seeds.h"
#include "core/systems/sectors/routing/router.h"

namespace nodescope::sectors {
namespace {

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
    for (SectorIndex sector = 0; sector < map_.sectors.size(); ++sector) {
      if (map_.arrangement.body(map_.sectors[sector].ground.body).mobility != Mobility::Fixed) kept_[sector] = true;
    }
    keepMargins(map_, clearance_, entered_, kept_);
    survey.dropped.resize(map_.surfaces.size());
    for (SectorIndex index = 0; index < map_.sectors.size(); ++index) {
      const Sector& sector = map_.sectors[index];
      if (kept_[index]) continue;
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
