#include "core/systems/navmesh/analysis/box_tree.h"

#include <algorithm>

namespace nodescope::navmesh {
namespace {

/// For a smaller group, the search for a wall costs more than it saves.
constexpr std::size_t kLeastBoxesForALine = 12;

}  // namespace

BoxTree::BoxTree(std::span<const Bounds> boxes) {
  std::vector<std::uint32_t> members;
  for (std::uint32_t box = 0; box < boxes.size(); ++box) {
    if (!boxes[box].empty()) members.push_back(box);
  }
  if (!members.empty()) addGroup(boxes, members);
}

void BoxTree::addGroup(std::span<const Bounds> boxes, std::span<std::uint32_t> members) {
  Bounds bounds;
  Bounds corners;
  for (const std::uint32_t box : members) {
    bounds.add(boxes[box]);
    corners.add(boxes[box].low);
  }
  const std::size_t index = groups_.size();
  groups_.push_back({bounds, 0, members.front()});
  if (members.size() > 1) {
    // Storeys hide each other, so height counts for more.
    const Vec3 spread = corners.size() * Vec3{1, 1, 3};
    const int flatAxis = spread.x >= spread.y ? 0 : 1;
    const int axis = spread.z > spread[flatAxis] ? 2 : flatAxis;
    const std::size_t half = members.size() / 2;
    std::ranges::nth_element(members, members.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](std::uint32_t box) { return boxes[box].low[axis]; });
    addGroup(boxes, members.first(half));
    addGroup(boxes, members.subspan(half));
  }
  groups_[index].next = static_cast<std::uint32_t>(groups_.size());
}

void BoxTree::forEachInSight(Lookout& lookout, float range, const std::function<float(std::size_t)>& visit) const {
  for (std::size_t index = 0; index < groups_.size();) {
    const Group& group = groups_[index];
    const bool worthALine = group.next - index >= 2 * kLeastBoxesForALine - 1;
    if (lookout.distanceTo(group.bounds) > range ||
        (worthALine ? lookout.hides(group.bounds) : lookout.lastWallHides(group.bounds))) {
      index = group.next;
    } else if (++index == group.next) {
      range = visit(group.box);
    }
  }
}

}  // namespace nodescope::navmesh
