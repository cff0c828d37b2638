#include "core/systems/navmesh/editing/shapes.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/io/error.h"
#include "core/base/limits.h"
#include "core/systems/navmesh/editing/connections.h"
#include "core/systems/navmesh/editing/upkeep.h"

namespace nodescope::navmesh {
namespace {

/// The game's own tolerance, and the least width of an area.
constexpr float kSliver = 1;

constexpr Direction highSideOf(int axis) {
  return axis == 0 ? East : South;
}

template <class Height>
Quad quadBetween(Vec2 low, Vec2 high, const Height& heightAt) {
  return {{low, heightAt(low)}, {high, heightAt(high)}, heightAt(Vec2{high.x, low.y}), heightAt(Vec2{low.x, high.y})};
}

void setShape(Area& area, const Quad& quad) {
  area.home = area.home.value_or(area.bounds().centre());
  static_cast<Quad&>(area) = quad;
}

void requireRoom(const Quad& quad) {
  if (quad.size().x <= kSliver || quad.size().y <= kSliver) refuse("an area must be more than 1 unit wide and deep");
  const Bounds bounds = quad.bounds();
  if (!Bounds::between(Vec3(0), Vec3(0)).grown(limits::kCoordinate).contains(glm::max(-bounds.low, bounds.high)))
    refuse("the area would be beyond the limit of coordinates");
}

void requireFreeFloor(const Mesh& mesh, const Quad& quad) {
  const Vec3 centre = quad.centre();
  for (const Area& area : mesh.areas) {
    if (area.contains(centre) && std::abs(area.heightAt(centre) - centre.z) < kStep)
      refuse(fmt::format("area {} is there already", area.id));
  }
}

/// With what a new area takes over from one beside it.
Area newAreaLike(const Mesh& mesh, const Quad& quad, const Area* model) {
  Area area{quad, nextAreaId(mesh)};
  if (model == nullptr) return area;
  area.place = model->place;
  area.source.arrivalTimes = model->source.arrivalTimes;
  area.source.seen = model->source.seen;
  area.source.seesAs = model->source.seesAs;
  return area;
}

Area halfOf(const Mesh& mesh, const Area& old, Vec2 low, Vec2 high, Direction cut) {
  Area half = newAreaLike(mesh, quadBetween(low, high, [&](Vec2 at) { return old.heightAt(at); }), &old);
  half.attributes = old.attributes;
  half.source.light = old.source.light;
  half.source.gameFlags = old.source.gameFlags;
  for (const Direction side : kDirections) {
    if (side != cut) half.connections[side] = old.connections[side];
  }
  return half;
}

/// A neighbour beside the cut goes to each half that it overlaps. If it overlaps neither, the nearer keeps it.
bool halfKeeps(const Area& half, const Area& twin, int axis, Direction side, const Area& neighbour) {
  if (axisAlong(side) != axis) return (side == highSideOf(axis)) == (half.low[axis] > twin.low[axis]);
  if (half.overlapsAlong(axis, neighbour) || twin.overlapsAlong(axis, neighbour))
    return half.overlapsAlong(axis, neighbour);
  return planDistance(half.centre(), neighbour.centre()) <= planDistance(twin.centre(), neighbour.centre());
}

void shareNeighbours(Mesh& mesh, AreaId old, Area& half, const Area& twin, int axis) {
  for (const Direction side : kDirections) {
    std::erase_if(half.connections[side],
                  [&](AreaId id) { return id == old || !halfKeeps(half, twin, axis, side, areaWithId(mesh, id)); });
    for (Area& other : mesh.areas) {
      if (other.id != old && std::ranges::count(other.connections[opposite(side)], old) > 0 &&
          halfKeeps(half, twin, axis, side, other))
        addConnection(other, opposite(side), half.id);
    }
  }
}

/// Each end of a ladder that was at `old` goes to the nearest heir.
void passLaddersOn(Mesh& mesh, const Area& old, std::span<Area* const> heirs) {
  for (Ladder& ladder : mesh.ladders) {
    Area& heir = **std::ranges::min_element(
        heirs, {}, [&](const Area* each) { return planDistance(each->nearestTo(ladder.top), ladder.top); });
    std::ranges::replace(ladder.topAreas, old.id, heir.id);
    if (ladder.bottomArea == old.id) ladder.bottomArea = heir.id;
    for (const auto way : {SourceFields::Up, SourceFields::Down}) {
      std::vector<std::uint32_t>& list = heir.source.ladders[way];
      if (std::ranges::count(old.source.ladders[way], ladder.id) > 0 && std::ranges::count(list, ladder.id) == 0)
        list.push_back(ladder.id);
    }
  }
}

/// Areas that do not overlap fill their outline if their floors add up to it.
Quad outlineOf(std::span<const Area> parts) {
  Bounds all;
  float floor = 0;
  for (const Area& part : parts) {
    if (part.isDegenerate()) refuse(fmt::format("area {} has no floor to merge; delete it", part.id));
    all.add(part.bounds());
    floor += part.size().x * part.size().y;
    for (const Area& other : parts.first(static_cast<std::size_t>(&part - parts.data()))) {
      const Vec2 shared = glm::min(part.high, other.high) - glm::max(part.low, other.low);
      if (shared.x >= kSliver && shared.y >= kSliver)
        refuse(fmt::format("areas {} and {} overlap, or lie above each other", other.id, part.id));
    }
  }
  if (all.size().x * all.size().y - floor >= kSliver * std::min(all.size().x, all.size().y))
    refuse("areas can be merged only if they touch and together make a rectangle; split the longer one first");
  return quadBetween(all.low, all.high, [&](Vec2 at) {
    return std::ranges::min(parts, {}, [&](const Area& part) { return glm::distance(Vec2(part.nearestTo(at)), at); })
        .heightAt(at);
  });
}

void absorb(Mesh& mesh, Area& survivor, const Area& other) {
  // GoldSrc keeps only the survivor's, by which a crouch mark would be lost.
  survivor.attributes |= other.attributes;
  survivor.source.gameFlags |= other.source.gameFlags;
  if (survivor.place == 0) survivor.place = other.place;
  for (const Direction side : kDirections) {
    for (const AreaId id : other.connections[side]) addConnection(survivor, side, id);
    for (Area& area : mesh.areas) {
      if (std::ranges::count(area.connections[side], other.id) > 0) addConnection(area, side, survivor.id);
    }
  }
  passLaddersOn(mesh, other, std::array{&survivor});
  shareVisibility(mesh, other.id, survivor.id);
}

void dropConnectionsLeftBehind(Mesh& mesh, Area& area, const Quad& before) {
  for (Area& other : mesh.areas) {
    for (const Direction side : kDirections) {
      const int axis = axisAlong(side);
      if (!before.overlapsAlong(axis, other) || area.overlapsAlong(axis, other)) continue;
      std::erase(area.connections[side], other.id);
      std::erase(other.connections[side], area.id);
    }
  }
}

}  // namespace

void splitArea(Mesh& mesh, AreaId id, int axis, float at) {
  const Area old = areaWithId(mesh, id);
  if (old.isDegenerate() || at <= old.low[axis] + kSliver || at >= old.high[axis] - kSliver)
    refuse(fmt::format("the cut must lie inside area {}, more than 1 unit from its edges", id));
  Vec2 lowEnd = old.high;
  Vec2 highStart = old.low;
  lowEnd[axis] = highStart[axis] = at;
  const Direction onwards = highSideOf(axis);
  Area low = halfOf(mesh, old, old.low, lowEnd, onwards);
  Area high = halfOf(mesh, old, highStart, old.high, opposite(onwards));
  ++high.id;
  shareNeighbours(mesh, id, low, high, axis);
  shareNeighbours(mesh, id, high, low, axis);
  addConnection(low, onwards, high.id);
  addConnection(high, opposite(onwards), low.id);
  passLaddersOn(mesh, old, std::array{&high, &low});
  mesh.areas.insert(mesh.areas.end(), {low, high});
  for (const AreaId half : {low.id, high.id}) shareVisibility(mesh, id, half);
  removeAreas(mesh, {&id, 1});
}

void mergeAreas(Mesh& mesh, std::span<const AreaId> ids) {
  if (ids.size() < 2) refuse("merging needs at least two areas");
  std::vector<Area> parts;
  for (const AreaId id : ids) parts.push_back(areaWithId(mesh, id));
  Area& survivor = areaWithId(mesh, ids.front());
  setShape(survivor, outlineOf(parts));
  for (const AreaId id : ids.subspan(1)) absorb(mesh, survivor, areaWithId(mesh, id));
  removeAreas(mesh, ids.subspan(1));
}

void spliceAreas(Mesh& mesh, AreaId first, AreaId second) {
  Area* near = &areaWithId(mesh, first);
  Area* far = &areaWithId(mesh, second);
  const auto gapAlong = [&](int axis) {
    return std::max(near->low[axis], far->low[axis]) - std::min(near->high[axis], far->high[axis]);
  };
  const int axis = gapAlong(0) > 0 ? 0 : 1;
  if (gapAlong(axis) <= kSliver) refuse("there is no gap between these areas; connect them instead");
  if (gapAlong(1 - axis) >= -kSliver) refuse("these areas lie diagonally, so no rectangle fits between them");
  if (near->low[axis] > far->low[axis]) std::swap(near, far);
  Vec2 low = glm::max(near->low, far->low);
  Vec2 high = glm::min(near->high, far->high);
  std::swap(low[axis], high[axis]);
  const Quad quad = quadBetween(low, high, [&](Vec2 at) { return (at[axis] == low[axis] ? near : far)->heightAt(at); });
  requireFreeFloor(mesh, quad);
  Area area = newAreaLike(mesh, quad, near->place != 0 ? near : far);
  if (mesh.isSource()) area.attributes = near->attributes | far->attributes;
  for (const auto& [other, side] : {std::pair(near, opposite(highSideOf(axis))), {far, highSideOf(axis)}}) {
    addConnection(area, side, other->id);
    addConnection(*other, opposite(side), area.id);
  }
  mesh.areas.push_back(std::move(area));
  shareVisibility(mesh, first, mesh.areas.back().id);
}

void createArea(Mesh& mesh, const Quad& quad) {
  requireRoom(quad);
  requireFreeFloor(mesh, quad);
  const AreaIndex nearest = QuadGrid({mesh.areas.begin(), mesh.areas.end()}).nearest(quad.centre());
  mesh.areas.push_back(newAreaLike(mesh, quad, nearest ? &mesh.areas[nearest.index()] : nullptr));
  if (nearest) shareVisibility(mesh, mesh.areas[nearest.index()].id, mesh.areas.back().id);
  connectToTouching(mesh, mesh.areas.back().id);
}

void reshapeArea(Mesh& mesh, AreaId id, AreaPart part, Vec3 by) {
  Area& area = areaWithId(mesh, id);
  const Quad before = area;
  Quad quad = before;
  const auto moves = [&](Direction side) { return part.sides[side] ? 1.0F : 0.0F; };
  const auto lift = [&](Direction row, Direction column) {
    const bool follows =
        (part.sides[row] || !part.sides[opposite(row)]) && (part.sides[column] || !part.sides[opposite(column)]);
    return follows ? by.z : 0;
  };
  quad.low += Vec3{by.x * moves(West), by.y * moves(North), lift(North, West)};
  quad.high += Vec3{by.x * moves(East), by.y * moves(South), lift(South, East)};
  quad.northEastZ += lift(North, East);
  quad.southWestZ += lift(South, West);
  requireRoom(quad);
  setShape(area, quad);
  dropConnectionsLeftBehind(mesh, area, before);
  std::vector<Spot> spots = std::exchange(area.spots, {});
  for (Spot& spot : spots) spot.position.z += quad.heightAt(spot.position) - before.heightAt(spot.position);
  settleSpots(mesh, spots);
}

}  // namespace nodescope::navmesh
