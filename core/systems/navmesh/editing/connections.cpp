#include "core/systems/navmesh/editing/connections.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/error.h"
#include "core/systems/navmesh/editing/upkeep.h"

namespace nodescope::navmesh {
namespace {

float sharedStretch(const Quad& a, const Quad& b, int axis) {
  return std::min(a.high[axis], b.high[axis]) - std::max(a.low[axis], b.low[axis]);
}

/// Of the sides that face the other's centre, the one with the longest shared stretch.
std::optional<Direction> sideTowards(const Quad& from, const Quad& to) {
  std::optional<Direction> best;
  float longest = 0;
  for (const Direction side : kDirections) {
    const float stretch = sharedStretch(from, to, axisAlong(side));
    if (glm::dot(to.centre() - from.centre(), vectorOf(side)) <= 0 || stretch <= longest) continue;
    best = side;
    longest = stretch;
  }
  return best;
}

bool leadsTo(const Area& from, AreaId to) {
  return std::ranges::any_of(from.connections, [&](const auto& side) { return std::ranges::count(side, to) > 0; });
}

Ladder& storedLadder(Mesh& mesh, std::size_t index) {
  if (!mesh.isSource())
    refuse("this file holds no ladders: the game finds their areas itself, so draw an area at the ladder's end");
  return mesh.ladders[index];
}

Ladder::Top slotTowards(const Ladder& ladder, Vec3 point) {
  const Direction way = std::ranges::max(
      kDirections, {}, [&](Direction direction) { return glm::dot(point - ladder.top, vectorOf(direction)); });
  return std::array{Ladder::Behind, Ladder::Right, Ladder::Forward, Ladder::Left}[(way + 4 - ladder.facing) % 4];
}

}  // namespace

void addConnection(Area& from, Direction side, AreaId to) {
  if (to != from.id && std::ranges::count(from.connections[side], to) == 0) from.connections[side].push_back(to);
}

void connectAreas(Mesh& mesh, AreaId from, AreaId to, WaysOfEdit ways) {
  if (from == to) refuse("an area cannot be connected to itself");
  Area& start = areaWithId(mesh, from);
  Area& end = areaWithId(mesh, to);
  const std::optional<Direction> side = sideTowards(start, end);
  if (!side)
    refuse(fmt::format("areas {} and {} share no stretch of a side, so a bot could not cross from one to the other",
                       from, to));
  if (!leadsTo(start, to)) addConnection(start, *side, to);
  if (ways == WaysOfEdit::Both && !leadsTo(end, from)) addConnection(end, opposite(*side), from);
  if (ways == WaysOfEdit::Only && leadsTo(end, from)) disconnectAreas(mesh, end.id, start.id, WaysOfEdit::One);
}

void disconnectAreas(Mesh& mesh, AreaId from, AreaId to, WaysOfEdit ways) {
  std::size_t removed = 0;
  for (const Direction side : kDirections) {
    removed += std::erase(areaWithId(mesh, from).connections[side], to);
    if (ways == WaysOfEdit::Both) removed += std::erase(areaWithId(mesh, to).connections[side], from);
  }
  if (removed == 0) refuse(fmt::format("area {} is not connected to area {}", from, to));
}

void connectToTouching(Mesh& mesh, AreaId id) {
  Area& own = areaWithId(mesh, id);
  for (Area& other : mesh.areas) {
    for (const Direction side : kDirections) {
      if (other.id == id || other.isDegenerate() || !own.overlapsAlong(axisAlong(side), other)) continue;
      const Vec3 edge = own.portalMiddle(side, other);
      const Vec3 across = other.portalMiddle(opposite(side), own);
      if (planDistance(edge, across) >= 1 || std::abs(edge.z - across.z) > kStep) continue;
      addConnection(own, side, other.id);
      addConnection(other, opposite(side), id);
    }
  }
}

void connectLadder(Mesh& mesh, std::size_t index, AreaId id) {
  Ladder& ladder = storedLadder(mesh, index);
  Area& area = areaWithId(mesh, id);
  const bool isAbove = area.centre().z > (ladder.top.z + ladder.bottom.z) / 2;
  AreaId& slot = isAbove ? ladder.topAreas[slotTowards(ladder, area.centre())] : ladder.bottomArea;
  if (slot != 0) disconnectLadder(mesh, index, slot);
  slot = id;
  std::vector<std::uint32_t>& list = area.source.ladders[isAbove ? SourceFields::Down : SourceFields::Up];
  if (std::ranges::count(list, ladder.id) == 0) list.push_back(ladder.id);
}

void disconnectLadder(Mesh& mesh, std::size_t index, AreaId id) {
  Ladder& ladder = storedLadder(mesh, index);
  std::ranges::replace(ladder.topAreas, id, AreaId{0});
  if (ladder.bottomArea == id) ladder.bottomArea = 0;
  for (auto& list : areaWithId(mesh, id).source.ladders) std::erase(list, ladder.id);
}

}  // namespace nodescope::navmesh
