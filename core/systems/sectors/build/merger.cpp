#include <unordered_set>
#include <utility>

#include "core/systems/sectors/build/steps.h"

namespace nodescope::sectors {
namespace {

/// How much of a shared edge may lack a seam, for rounding.
constexpr double kSeamSlack = 0.75;

/// While it runs, a patch's `sector` is an index into `regions_`.
class Merger {
 public:
  Merger(SectorMap& map, Adjacency& adjacency, const MergeRules& rules)
      : map_(map), adjacency_(adjacency), rules_(rules) {
    map.shapes.reserve(2 * map.surfaces.size());
    for (SurfaceIndex index = 0; index < map.surfaces.size(); ++index) {
      map.trees.push_back({index});
      map.shapes.push_back({map.surfaces[index].outline, map.surfaces[index].ground});
      regions_.push_back({index, {index}});
    }
    listContacts();
  }

  /// Tries each pair of neighbours that has not been tried as it is now, the longest borders first.
  bool mergePass() {
    beginPass(false);
    struct Border {
      SectorIndex a;
      SectorIndex b;
      PatchIndex patchA;
      PatchIndex patchB;
      double length;
    };
    std::vector<Border> borders;
    for (SectorIndex index = 0; index < regions_.size(); ++index) {
      const std::size_t first = borders.size();
      for (const std::uint32_t at : regions_[index].contacts) {
        const Contact& contact = adjacency_.contacts[at];
        const SectorIndex other = across(contact, index);
        if (other <= index || std::max(regions_[index].shape, regions_[other].shape) < firstFresh_) continue;
        auto border = std::find_if(borders.begin() + static_cast<std::ptrdiff_t>(first), borders.end(),
                                   [&](const Border& each) { return each.b == other; });
        if (border == borders.end()) border = borders.insert(border, {index, other, contact.a, contact.b, 0});
        border->length += planDistance(contact.portal.left, contact.portal.right);
      }
    }
    firstFresh_ = static_cast<ShapeIndex>(map_.shapes.size());
    std::ranges::stable_sort(borders, std::greater{}, &Border::length);
    bool merged = false;
    for (const Border& border : borders)
      merged |= tryMerge(map_.patches[border.patchA].sector, map_.patches[border.patchB].sector);
    return merged;
  }

  /// Shares a sector out between two of its neighbours, wherever both stay convex.
  bool recutPass() {
    beginPass(true);
    const auto firstRecut = static_cast<ShapeIndex>(map_.shapes.size());
    for (SectorIndex index = 0; index < regions_.size(); ++index) {
      // The contacts of what was recut in this pass are out of date.
      if (regions_[index].patches.empty() || regions_[index].shape >= firstRecut) continue;
      std::vector<SectorIndex> neighbours;
      for (const std::uint32_t at : regions_[index].contacts) {
        const SectorIndex other = across(adjacency_.contacts[at], index);
        if (other != index && regions_[other].shape < firstRecut && shapeOf(other).ground == shapeOf(index).ground &&
            std::ranges::count(neighbours, other) == 0)
          neighbours.push_back(other);
      }
      if (neighbours.size() >= 2) tryRecut(index, neighbours);
    }
    if (map_.shapes.size() == firstRecut) return false;
    adjacency_ = findAdjacency(map_);
    listContacts();
    firstFresh_ = 0;
    return true;
  }

  void finish() {
    if (!map_.passes.empty() && map_.passes.back().firstEvent == map_.events.size()) map_.passes.pop_back();
    std::erase_if(regions_, [](const Region& region) { return region.patches.empty(); });
    std::stable_partition(regions_.begin(), regions_.end(), [&](const Region& region) {
      return map_.arrangement.body(map_.shapes[region.shape].ground.body).mobility != Mobility::Fixed;
    });
    for (Region& region : regions_) {
      const Shape& shape = map_.shapes[region.shape];
      const ExactPlane& plane = map_.surfaces[map_.patches[region.patches.front()].surface].plane;
      bool flat = true;
      for (const PatchIndex patch : region.patches) {
        map_.patches[patch].sector = static_cast<SectorIndex>(map_.sectors.size());
        flat &= sideOf(map_.patches[patch].outline, plane, kWeld) == Side::On;
      }
      map_.sectors.push_back({shape.outline, shape.ground, std::move(region.patches), flat, region.shape});
    }
  }

 private:
  struct Region {
    ShapeIndex shape = 0;
    std::vector<PatchIndex> patches;  ///< Empty once another has taken it in.
    std::vector<std::uint32_t> contacts;
  };

  const Shape& shapeOf(SectorIndex region) const { return map_.shapes[regions_[region].shape]; }
  SectorIndex across(const Contact& contact, SectorIndex from) const {
    const SectorIndex a = map_.patches[contact.a].sector;
    return a == from ? map_.patches[contact.b].sector : a;
  }

  void beginPass(bool recuts) {
    const auto next = static_cast<std::uint32_t>(map_.events.size());
    if (!map_.passes.empty() && map_.passes.back().firstEvent == next) map_.passes.pop_back();
    map_.passes.push_back({recuts, next});
  }

  void listContacts() {
    for (Region& region : regions_) region.contacts.clear();
    for (std::uint32_t index = 0; index < adjacency_.contacts.size(); ++index) {
      const SectorIndex a = map_.patches[adjacency_.contacts[index].a].sector;
      const SectorIndex b = map_.patches[adjacency_.contacts[index].b].sector;
      if (a == b) continue;
      regions_[a].contacts.push_back(index);
      regions_[b].contacts.push_back(index);
    }
  }

  /// How much seam the two have, behind the plane if there is one. Nothing if they meet in any other way too.
  std::optional<double> seamBetween(SectorIndex a, SectorIndex b, const ExactPlane* limit = nullptr) const {
    if (regions_[a].contacts.size() > regions_[b].contacts.size()) std::swap(a, b);
    double length = 0;
    for (const std::uint32_t at : regions_[a].contacts) {
      const Contact& contact = adjacency_.contacts[at];
      if (across(contact, a) != b) continue;
      if (contact.joint > (rules_.acrossSteps ? Joint::Step : Joint::Seam)) return std::nullopt;
      const Portal& portal = contact.portal;
      Interval part{0, 1};
      if (limit != nullptr)
        part.keepWhere(limit->distanceTo(portal.right), glm::dot(limit->normal, portal.left - portal.right), -1e18,
                       kWeld);
      length += std::max(part.length(), 0.0) * planDistance(portal.left, portal.right);
    }
    return length;
  }

  Verdict judge(SectorIndex a, SectorIndex b, Winding& outline) const {
    const Ground& first = shapeOf(a).ground;
    const Ground& second = shapeOf(b).ground;
    if (first.footing != second.footing) return Verdict::OtherFooting;
    if (first.breakable != second.breakable) return Verdict::Breakable;
    if (first.body != second.body) return Verdict::OtherBody;
    const std::optional<double> seam = seamBetween(a, b);
    if (!seam) return Verdict::Step;
    std::optional<Union> both = convexUnion(shapeOf(a).outline, shapeOf(b).outline);
    if (!both) return Verdict::NotConvex;
    if (*seam < both->sharedLength - kSeamSlack) return Verdict::Obstructed;
    outline = std::move(both->outline);
    return Verdict::Merged;
  }

  /// After its event has been recorded.
  void reshape(SectorIndex region, Winding outline) {
    const auto next = static_cast<ShapeIndex>(map_.shapes.size());
    map_.shapes.push_back({std::move(outline), shapeOf(region).ground, static_cast<std::uint32_t>(map_.events.size())});
    retire(regions_[region].shape, next);
    regions_[region].shape = next;
  }

  void retire(ShapeIndex shape, ShapeIndex heir) {
    map_.shapes[shape].ended = static_cast<std::uint32_t>(map_.events.size());
    map_.shapes[shape].heir = heir;
  }

  void give(PatchIndex patch, SectorIndex region) {
    map_.patches[patch].sector = region;
    regions_[region].patches.push_back(patch);
  }

  bool tryMerge(SectorIndex a, SectorIndex b) {
    if (a == b) return false;
    if (regions_[a].patches.size() < regions_[b].patches.size()) std::swap(a, b);
    const auto [older, newer] = std::minmax(regions_[a].shape, regions_[b].shape);
    Winding outline;
    const Verdict verdict = judge(a, b, outline);
    if (verdict != Verdict::Merged && !refused_.insert(std::uint64_t{older} << 32 | newer).second) return false;
    map_.events.push_back({verdict, older, newer, static_cast<ShapeIndex>(map_.shapes.size())});
    if (verdict != Verdict::Merged) return false;
    reshape(a, std::move(outline));
    retire(regions_[b].shape, regions_[a].shape);
    const Region taken = std::exchange(regions_[b], {});
    for (const PatchIndex patch : taken.patches) give(patch, a);
    std::vector<std::uint32_t>& contacts = regions_[a].contacts;
    contacts.insert(contacts.end(), taken.contacts.begin(), taken.contacts.end());
    std::erase_if(contacts, [&](std::uint32_t at) { return across(adjacency_.contacts[at], a) == a; });
    return true;
  }

  /// The neighbour's outline with the part of `middle` that is behind the plane.
  std::optional<Winding> takeIn(SectorIndex neighbour, SectorIndex middle, const ExactPlane& plane) const {
    std::optional<Union> both =
        convexUnion(shapeOf(neighbour).outline, tidied(clipBehind(shapeOf(middle).outline, plane)));
    if (!both || seamBetween(neighbour, middle, &plane).value_or(-1) < both->sharedLength - kSeamSlack)
      return std::nullopt;
    return std::move(both->outline);
  }

  /// A cut that helps carries on one of a neighbour's edges.
  void tryRecut(SectorIndex middle, std::span<const SectorIndex> neighbours) {
    for (const SectorIndex a : neighbours) {
      const Winding edges = shapeOf(a).outline;
      for (std::size_t corner = 0; corner < edges.size(); ++corner) {
        const ExactPlane plane = planeOfEdge(edges[corner], after(edges, corner));
        if (sideOf(shapeOf(middle).outline, plane, 1.0) != Side::Both) continue;
        std::optional<Winding> first = takeIn(a, middle, plane);
        if (!first) continue;
        for (const SectorIndex b : neighbours) {
          std::optional<Winding> second = b == a ? std::nullopt : takeIn(b, middle, plane.flipped());
          if (!second) continue;
          map_.events.push_back({Verdict::Recut, regions_[a].shape, regions_[b].shape,
                                 static_cast<ShapeIndex>(map_.shapes.size()), regions_[middle].shape});
          reshape(a, std::move(*first));
          reshape(b, std::move(*second));
          retire(regions_[middle].shape, regions_[a].shape);
          for (const PatchIndex patch : std::exchange(regions_[middle], {}).patches) shareOut(patch, plane, a, b);
          return;
        }
      }
    }
  }

  void shareOut(PatchIndex index, const ExactPlane& plane, SectorIndex behind, SectorIndex inFront) {
    const Patch whole = map_.patches[index];
    Winding back = clipBehind(whole.outline, plane);
    Winding front = clipBehind(whole.outline, plane.flipped());
    if (sideOf(whole.outline, plane, kWeld) != Side::Both)
      return give(index, plane.distanceTo(centreOf(whole.outline)) > 0 ? inFront : behind);
    const auto added = static_cast<PatchIndex>(map_.patches.size());
    const auto leaves = static_cast<std::uint32_t>(map_.trees.size());
    map_.trees[whole.leaf] = {std::nullopt, plane, leaves + 1, leaves};
    map_.trees.insert(map_.trees.end(), {TreeNode{index}, TreeNode{added}});
    map_.patches[index] = {std::move(back), whole.surface, behind, leaves};
    map_.patches.push_back({std::move(front), whole.surface, inFront, leaves + 1});
    give(index, behind);
    give(added, inFront);
  }

  SectorMap& map_;
  Adjacency& adjacency_;
  MergeRules rules_;
  std::vector<Region> regions_;
  ShapeIndex firstFresh_ = 0;  ///< Older shapes have been tried with each other.
  std::unordered_set<std::uint64_t> refused_;
};

}  // namespace

void mergeSectors(SectorMap& map, Adjacency& adjacency, const MergeRules& rules, const Progress& progress) {
  Merger merger(map, adjacency, rules);
  do {
    while (merger.mergePass()) progress.report("Merging", 0);
  } while (rules.split && merger.recutPass());
  merger.finish();
}

}  // namespace nodescope::sectors
