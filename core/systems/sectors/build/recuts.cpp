#include "core/systems/sectors/build/regions.h"

namespace nodescope::sectors {
namespace {

/// The neighbour's outline with the part of `middle` that is behind the plane.
std::optional<Winding> takeIn(const Regions& regions, SectorIndex neighbour, SectorIndex middle,
                              const ExactPlane& plane) {
  std::optional<Union> both =
      convexUnion(regions.shapeOf(neighbour).outline, tidied(clipBehind(regions.shapeOf(middle).outline, plane)));
  if (!both || regions.seamBetween(neighbour, middle, &plane).value_or(-1) < both->sharedLength - kSeamSlack)
    return std::nullopt;
  return std::move(both->outline);
}

/// Unless surfaces may be split, a cut has to run between them.
bool mayCut(const Regions& regions, SectorIndex middle, const ExactPlane& plane) {
  if (sideOf(regions.shapeOf(middle).outline, plane, 1.0) != Side::Both) return false;
  return regions.rules().split || std::ranges::none_of(regions[middle].patches, [&](PatchIndex patch) {
           return sideOf(regions.map().patches[patch].outline, plane, kWeld) == Side::Both;
         });
}

/// A cut that helps carries on one of a neighbour's edges.
void tryRecut(Regions& regions, SectorIndex middle, std::span<const SectorIndex> neighbours) {
  for (const SectorIndex a : neighbours) {
    const Winding& edges = regions.shapeOf(a).outline;
    for (std::size_t corner = 0; corner < edges.size(); ++corner) {
      const ExactPlane plane = planeOfEdge(edges[corner], after(edges, corner));
      if (!mayCut(regions, middle, plane)) continue;
      std::optional<Winding> first = takeIn(regions, a, middle, plane);
      if (!first) continue;
      for (const SectorIndex b : neighbours) {
        std::optional<Winding> second = b == a ? std::nullopt : takeIn(regions, b, middle, plane.flipped());
        if (second) return regions.shareOut(middle, plane, a, std::move(*first), b, std::move(*second));
      }
    }
  }
}

}  // namespace

bool recutPass(Regions& regions) {
  regions.beginPass(true);
  const ShapeIndex firstRecut = regions.nextShape();
  // The contacts of what was recut in this pass are out of date.
  const auto isRecut = [&](SectorIndex region) { return regions[region].shape >= firstRecut; };
  for (SectorIndex index = 0; index < regions.count(); ++index) {
    if (regions[index].patches.empty() || isRecut(index)) continue;
    std::vector<SectorIndex> neighbours = regions.likeNeighboursOf(index);
    std::erase_if(neighbours, isRecut);
    if (neighbours.size() >= 2) tryRecut(regions, index, neighbours);
  }
  if (regions.nextShape() == firstRecut) return false;
  regions.refresh();
  return true;
}

}  // namespace nodescope::sectors
