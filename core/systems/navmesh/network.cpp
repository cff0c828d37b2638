#include "core/systems/navmesh/network.h"

#include <algorithm>

namespace nodescope::navmesh {

Network::Network(Mesh source) : mesh(std::move(source)), links_(size()), grid_({mesh.areas.begin(), mesh.areas.end()}) {
  for (std::size_t index = 0; index < size(); ++index) indices_.emplace(mesh.areas[index].id, AreaIndex(index));
  for (std::size_t index = 0; index < size(); ++index) {
    const Area& from = mesh.areas[index];
    for (const Direction side : kDirections) {
      for (const AreaId id : from.connections[side]) {
        if (const AreaIndex to = withId(id))
          links_[index].push_back(
              {to, static_cast<How>(side), false, 0, glm::distance(from.centre(), area(to).centre())});
      }
    }
  }
  for (std::uint32_t ladder = 0; ladder < mesh.ladders.size(); ++ladder) linkLadder(ladder);

  std::vector<std::pair<AreaIndex, AreaIndex>> pairs;
  for (std::size_t index = 0; index < size(); ++index) {
    for (const Link& link : links_[index]) pairs.emplace_back(AreaIndex(index), link.to);
  }
  std::ranges::sort(pairs);
  for (std::size_t index = 0; index < size(); ++index) {
    for (Link& link : links_[index])
      link.twoWay = std::ranges::binary_search(pairs, std::pair(link.to, AreaIndex(index)));
  }
}

void Network::linkLadder(std::uint32_t index) {
  const Ladder& ladder = mesh.ladders[index];
  const AreaIndex bottom = withId(ladder.bottomArea);
  for (std::size_t place = 0; bottom && place < ladder.topAreas.size(); ++place) {
    const AreaIndex top = withId(ladder.topAreas[place]);
    if (!top) continue;
    const float length = std::abs(ladder.length());
    if (place != Ladder::Behind && !ladder.dangling)
      links_[bottom.index()].push_back({top, How::LadderUp, false, index, length});
    links_[top.index()].push_back({bottom, How::LadderDown, false, index, length});
  }
}

AreaIndex Network::withId(AreaId id) const {
  const auto found = indices_.find(id);
  return id == 0 || found == indices_.end() ? AreaIndex() : found->second;
}

const Link* Network::linkBetween(AreaIndex from, AreaIndex to) const {
  const std::vector<Link>& links = links_[from.index()];
  const auto found = std::ranges::find(links, to, &Link::to);
  return found == links.end() ? nullptr : &*found;
}

AreaIndex Network::areaNear(Vec3 point, float reach) const {
  if (const AreaIndex below = grid_.under(raised(point, kStep))) return below;
  const AreaIndex nearest = grid_.nearest(point);
  return nearest && glm::distance(area(nearest).nearestTo(point), point) <= reach ? nearest : AreaIndex();
}

std::size_t Network::connectionCount() const {
  std::size_t count = 0;
  for (const Area& each : mesh.areas) {
    for (const auto& side : each.connections) count += side.size();
  }
  return count;
}

}  // namespace nodescope::navmesh
