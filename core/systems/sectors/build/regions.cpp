#include "core/systems/sectors/build/regions.h"

#include <utility>

namespace nodescope::sectors {

Regions::Regions(SectorMap& map, Adjacency& adjacency, const MergeRules& rules)
    : map_(map), adjacency_(adjacency), rules_(rules) {
  map.shapes.reserve(2 * map.surfaces.size());
  for (SurfaceIndex index = 0; index < map.surfaces.size(); ++index) {
    map.trees.push_back({index});
    map.shapes.push_back({map.surfaces[index].outline, map.surfaces[index].ground});
    regions_.push_back({index, {index}});
  }
  listContacts();
}

std::vector<SectorIndex> Regions::likeNeighboursOf(SectorIndex region) const {
  std::vector<SectorIndex> neighbours;
  for (const std::uint32_t at : regions_[region].contacts) {
    const SectorIndex other = across(adjacency_.contacts[at], region);
    if (other != region && shapeOf(other).ground == shapeOf(region).ground &&
        std::ranges::count(neighbours, other) == 0)
      neighbours.push_back(other);
  }
  return neighbours;
}

std::optional<double> Regions::seamBetween(SectorIndex a, SectorIndex b, const ExactPlane* limit) const {
  if (regions_[a].contacts.size() > regions_[b].contacts.size()) std::swap(a, b);
  double length = 0;
  for (const std::uint32_t at : regions_[a].contacts) {
    const Contact& contact = adjacency_.contacts[at];
    if (across(contact, a) != b) continue;
    if (!mayLieInside(contact.joint)) return std::nullopt;
    const Portal& portal = contact.portal;
    Interval part{0, 1};
    if (limit != nullptr)
      part.keepWhere(limit->distanceTo(portal.right), glm::dot(limit->normal, portal.left - portal.right), -1e18,
                     kWeld);
    length += std::max(part.length(), 0.0) * planDistance(portal.left, portal.right);
  }
  return length;
}

void Regions::beginPass(bool recuts) {
  const auto next = static_cast<std::uint32_t>(map_.events.size());
  if (!map_.passes.empty() && map_.passes.back().firstEvent == next) map_.passes.pop_back();
  map_.passes.push_back({recuts, next});
}

void Regions::record(Verdict verdict, SectorIndex a, SectorIndex b) {
  const auto [older, newer] = std::minmax(regions_[a].shape, regions_[b].shape);
  map_.events.push_back({verdict, older, newer, nextShape()});
}

void Regions::merge(SectorIndex a, SectorIndex b, Winding outline) {
  record(Verdict::Merged, a, b);
  reshape(a, std::move(outline));
  retire(regions_[b].shape, regions_[a].shape);
  const Region taken = std::exchange(regions_[b], {});
  for (const PatchIndex patch : taken.patches) give(patch, a);
  std::vector<std::uint32_t>& contacts = regions_[a].contacts;
  contacts.insert(contacts.end(), taken.contacts.begin(), taken.contacts.end());
  std::erase_if(contacts, [&](std::uint32_t at) { return across(adjacency_.contacts[at], a) == a; });
}

void Regions::shareOut(SectorIndex middle, const ExactPlane& plane, SectorIndex a, Winding outlineOfA, SectorIndex b,
                       Winding outlineOfB) {
  map_.events.push_back({Verdict::Recut, regions_[a].shape, regions_[b].shape, nextShape(), regions_[middle].shape});
  reshape(a, std::move(outlineOfA));
  reshape(b, std::move(outlineOfB));
  retire(regions_[middle].shape, regions_[a].shape);
  for (const PatchIndex patch : std::exchange(regions_[middle], {}).patches) sharePatch(patch, plane, a, b);
}

void Regions::refresh() {
  if (std::exchange(patchesCut_, false)) adjacency_ = findAdjacency(map_);
  listContacts();
}

void Regions::finish() {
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

void Regions::listContacts() {
  for (Region& region : regions_) region.contacts.clear();
  for (std::uint32_t index = 0; index < adjacency_.contacts.size(); ++index) {
    const SectorIndex a = map_.patches[adjacency_.contacts[index].a].sector;
    const SectorIndex b = map_.patches[adjacency_.contacts[index].b].sector;
    if (a == b) continue;
    regions_[a].contacts.push_back(index);
    regions_[b].contacts.push_back(index);
  }
}

/// After its event has been recorded.
void Regions::reshape(SectorIndex region, Winding outline) {
  const ShapeIndex next = nextShape();
  map_.shapes.push_back({std::move(outline), shapeOf(region).ground, static_cast<std::uint32_t>(map_.events.size())});
  retire(regions_[region].shape, next);
  regions_[region].shape = next;
}

void Regions::retire(ShapeIndex shape, ShapeIndex heir) {
  map_.shapes[shape].ended = static_cast<std::uint32_t>(map_.events.size());
  map_.shapes[shape].heir = heir;
}

void Regions::give(PatchIndex patch, SectorIndex region) {
  map_.patches[patch].sector = region;
  regions_[region].patches.push_back(patch);
}

void Regions::sharePatch(PatchIndex index, const ExactPlane& plane, SectorIndex behind, SectorIndex inFront) {
  const Patch whole = map_.patches[index];
  Winding back = clipBehind(whole.outline, plane);
  Winding front = clipBehind(whole.outline, plane.flipped());
  if (sideOf(whole.outline, plane, kWeld) != Side::Both)
    return give(index, plane.distanceTo(centreOf(whole.outline)) > 0 ? inFront : behind);
  patchesCut_ = true;
  const auto added = static_cast<PatchIndex>(map_.patches.size());
  const auto leaves = static_cast<std::uint32_t>(map_.trees.size());
  map_.trees[whole.leaf] = {std::nullopt, plane, leaves + 1, leaves};
  map_.trees.insert(map_.trees.end(), {TreeNode{index}, TreeNode{added}});
  map_.patches[index] = {std::move(back), whole.surface, behind, leaves};
  map_.patches.push_back({std::move(front), whole.surface, inFront, leaves + 1});
  give(index, behind);
  give(added, inFront);
}

}  // namespace nodescope::sectors
