#include "core/systems/sectors/build/regions.h"

namespace nodescope::sectors {
namespace {

/// Bounds the work of one try.
constexpr std::size_t kLargestGroup = 48;

class GroupMerger {
 public:
  explicit GroupMerger(Regions& regions) : regions_(regions), rimsOf_(regions.map().patches.size()) {
    for (const Rim& rim : regions.adjacency().rims) rimsOf_[rim.patch].push_back(&rim);
  }

  /// Grows the pair by whatever reaches into its hull, until that is full or something is in the way.
  bool tryFrom(SectorIndex a, SectorIndex b) {
    group_ = {a, b};
    for (std::size_t size = 0; size < group_.size();) {
      size = group_.size();
      if (size > kLargestGroup) return false;
      hull_ = hullAround(group_);
      for (std::size_t member = 0; member < size; ++member) {
        if (hasRimInside(group_[member])) return false;
      }
      for (std::size_t member = 0; member < size; ++member) {
        if (!addNeighboursInside(group_[member])) return false;
      }
    }
    if (group_.size() < 3 || !fillsHull()) return false;
    // The record has merges of two, so the hull grows by one member at a time.
    for (std::size_t member = 1; member + 1 < group_.size(); ++member)
      regions_.merge(a, group_[member], hullAround(std::array{a, group_[member]}));
    regions_.merge(a, group_.back(), hull_);
    return true;
  }

 private:
  Winding hullAround(std::span<const SectorIndex> members) const {
    Winding corners;
    for (const SectorIndex member : members) {
      const Winding& outline = regions_.shapeOf(member).outline;
      corners.insert(corners.end(), outline.begin(), outline.end());
    }
    return tidied(hullOf(std::move(corners)));
  }

  bool isInside(const Exact3& start, const Exact3& end) const {
    return partInside(hull_, start, end, kWeld).length() > 0;
  }

  bool hasRimInside(SectorIndex member) const {
    return std::ranges::any_of(regions_[member].patches, [&](PatchIndex patch) {
      return std::ranges::any_of(rimsOf_[patch], [&](const Rim* rim) { return isInside(rim->start, rim->end); });
    });
  }

  /// False if one of them cannot be merged.
  bool addNeighboursInside(SectorIndex member) {
    for (const std::uint32_t at : regions_[member].contacts) {
      const Contact& contact = regions_.adjacency().contacts[at];
      const SectorIndex other = regions_.across(contact, member);
      const bool known = std::ranges::count(group_, other) > 0;
      if (!known && !isInside(contact.portal.right, contact.portal.left)) continue;
      if (!regions_.mayLieInside(contact.joint) || isCrack(contact.portal) ||
          regions_.shapeOf(other).ground != regions_.shapeOf(member).ground)
        return false;
      if (!known) group_.push_back(other);
    }
    return true;
  }

  static bool isCrack(const Portal& portal) {
    return std::max(glm::length(Exact2(portal.acrossLeft)), glm::length(Exact2(portal.acrossRight))) > kWeld;
  }

  /// Too much area would be a ramp that winds over itself.
  bool fillsHull() const {
    double area = 0;
    for (const SectorIndex member : group_) area += planArea(regions_.shapeOf(member).outline);
    return !hull_.empty() && std::abs(area - planArea(hull_)) < kOnCut * glm::length(Vec2(boundsAround(hull_).size()));
  }

  Regions& regions_;
  std::vector<std::vector<const Rim*>> rimsOf_;  ///< By patch.
  std::vector<SectorIndex> group_;
  Winding hull_;
};

}  // namespace

bool groupPass(Regions& regions, ShapeIndex firstFresh) {
  regions.beginPass(false);
  const ShapeIndex firstMerged = regions.nextShape();
  GroupMerger merger(regions);
  for (SectorIndex index = 0; index < regions.count(); ++index) {
    for (const SectorIndex other : regions.likeNeighboursOf(index)) {
      if (other > index && std::max(regions[index].shape, regions[other].shape) >= firstFresh &&
          merger.tryFrom(index, other))
        break;
    }
  }
  return regions.nextShape() > firstMerged;
}

}  // namespace nodescope::sectors
