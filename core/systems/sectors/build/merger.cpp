#include <unordered_set>
#include <utility>

#include "core/systems/sectors/build/regions.h"

namespace nodescope::sectors {
namespace {

class PairMerger {
 public:
  explicit PairMerger(Regions& regions) : regions_(regions) {}

  /// Tries each pair of neighbours that has not been tried as it is now, the longest borders first.
  bool pass() {
    regions_.beginPass(false);
    struct Border {
      SectorIndex a;
      SectorIndex b;
      PatchIndex patchA;
      PatchIndex patchB;
      double length;
    };
    std::vector<Border> borders;
    for (SectorIndex index = 0; index < regions_.count(); ++index) {
      const std::size_t first = borders.size();
      for (const std::uint32_t at : regions_[index].contacts) {
        const Contact& contact = regions_.adjacency().contacts[at];
        const SectorIndex other = regions_.across(contact, index);
        if (other <= index || std::max(regions_[index].shape, regions_[other].shape) < firstFresh_) continue;
        auto border = std::find_if(borders.begin() + static_cast<std::ptrdiff_t>(first), borders.end(),
                                   [&](const Border& each) { return each.b == other; });
        if (border == borders.end()) border = borders.insert(border, {index, other, contact.a, contact.b, 0});
        border->length += planDistance(contact.portal.left, contact.portal.right);
      }
    }
    firstFresh_ = regions_.nextShape();
    std::ranges::stable_sort(borders, std::greater{}, &Border::length);
    bool merged = false;
    for (const Border& border : borders)
      merged |= tryMerge(regions_.map().patches[border.patchA].sector, regions_.map().patches[border.patchB].sector);
    return merged;
  }

  /// For when the contacts have changed.
  void tryAllAgain() { firstFresh_ = 0; }

 private:
  Verdict judge(SectorIndex a, SectorIndex b, Winding& outline) const {
    const Ground& first = regions_.shapeOf(a).ground;
    const Ground& second = regions_.shapeOf(b).ground;
    if (first.footing != second.footing) return Verdict::OtherFooting;
    if (first.breakable != second.breakable) return Verdict::Breakable;
    if (first.body != second.body) return Verdict::OtherBody;
    const std::optional<double> seam = regions_.seamBetween(a, b);
    if (!seam) return Verdict::Step;
    std::optional<Union> both = convexUnion(regions_.shapeOf(a).outline, regions_.shapeOf(b).outline);
    if (!both) return Verdict::NotConvex;
    if (*seam < both->sharedLength - kSeamSlack) return Verdict::Obstructed;
    outline = std::move(both->outline);
    return Verdict::Merged;
  }

  bool tryMerge(SectorIndex a, SectorIndex b) {
    if (a == b) return false;
    if (regions_[a].patches.size() < regions_[b].patches.size()) std::swap(a, b);
    Winding outline;
    const Verdict verdict = judge(a, b, outline);
    if (verdict == Verdict::Merged) {
      regions_.merge(a, b, std::move(outline));
      return true;
    }
    const auto [older, newer] = std::minmax(regions_[a].shape, regions_[b].shape);
    if (refused_.insert(std::uint64_t{older} << 32 | newer).second) regions_.record(verdict, a, b);
    return false;
  }

  Regions& regions_;
  ShapeIndex firstFresh_ = 0;  ///< Older shapes have been tried with each other.
  std::unordered_set<std::uint64_t> refused_;
};

}  // namespace

void mergeSectors(SectorMap& map, Adjacency& adjacency, const MergeRules& rules, const Progress& progress) {
  Regions regions(map, adjacency, rules);
  PairMerger pairs(regions);
  for (ShapeIndex firstUngrouped = 0;;) {
    while (pairs.pass()) progress.report("Merging", 0);
    if (rules.regroup && groupPass(regions, std::exchange(firstUngrouped, regions.nextShape()))) continue;
    if (!(rules.split || rules.regroup) || !recutPass(regions)) break;
    pairs.tryAllAgain();
  }
  regions.finish();
}

}  // namespace nodescope::sectors
