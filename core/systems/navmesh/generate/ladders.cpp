#include "core/systems/navmesh/generate/ladders.h"

#include <algorithm>

#include "core/model/level_places.h"

namespace nodescope::navmesh {
namespace {

Ladder ladderIn(const Space& space, const Bounds& box) {
  const Vec2 middle = box.centre();
  const Vec3 size = box.size();
  Ladder ladder{{middle, box.high.z}, {middle, box.low.z}, std::max(size.x, size.y), size.x > size.y ? South : East};
  const Vec3 out = vectorOf(ladder.facing) * kGrid;
  if (!space.line(raised(ladder.bottom + out, kGrid), raised(ladder.top + out, -kGrid)).clear())
    ladder.facing = opposite(ladder.facing);
  const auto movedInward = [&](Vec3 end, float sign) {
    for (int tens = 0; static_cast<float>(10 * tens) <= size.z; ++tens) {
      const Vec3 point = raised(end, sign * static_cast<float>(10 * tens));
      if (space.line(point, point + vectorOf(ladder.facing) * (2 * kHalfWidth)).clear()) return point;
    }
    return end;
  };
  ladder.bottom = movedInward(ladder.bottom, 1);
  ladder.top = movedInward(ladder.top, -1);
  return ladder;
}

AreaIndex firstAreaTowards(const Space& space, const QuadGrid& grid, Vec3 start, Direction direction, int steps) {
  for (int step = 1; step <= steps; ++step) {
    const Vec3 point = start + vectorOf(direction) * (kGrid * static_cast<float>(step));
    if (!space.isClear(start, point)) break;
    if (const AreaIndex found = grid.under(point)) return found;
  }
  return {};
}

void attach(const Space& space, const QuadGrid& grid, std::span<const Area> areas, Ladder& ladder) {
  const Vec3 offset = raised(vectorOf(ladder.facing) * kHalfWidth, kGrid);
  // Source's own meshes join a ladder that ends high up to the floor below, where the nearest area is at its top.
  const bool isSource = space.level().source != nullptr;
  const Vec3 foot = ladder.bottom + offset;
  AreaIndex bottom = grid.under(foot);
  if (!bottom) bottom = grid.nearest(isSource ? space.ground(foot).value_or(Floor{foot}).point : foot);
  if (!bottom) return;
  ladder.bottomArea = areas[bottom.index()].id;
  ladder.dangling = !isSource && ladder.bottom.z - areas[bottom.index()].heightAt(ladder.bottom) > kHeight;

  const std::array ways{opposite(ladder.facing), kDirections[(ladder.facing + 3) % 4],
                        kDirections[(ladder.facing + 1) % 4], ladder.facing};
  std::optional<float> highest;
  for (std::size_t way = 0; way < ways.size(); ++way) {
    const AreaIndex top = firstAreaTowards(space, grid, ladder.top + offset, ways[way], way == Ladder::Behind ? 6 : 3);
    if (!top || top == bottom) continue;
    ladder.topAreas[way] = areas[top.index()].id;
    const float height = areas[top.index()].heightAt(ladder.top);
    highest = std::max(highest.value_or(height), height);
  }
  ladder.top.z = highest.value_or(ladder.top.z);
}

}  // namespace

std::vector<Ladder> findLadders(const Space& space) {
  const Level& level = space.level();
  std::vector<Ladder> ladders;
  for (const PlacedModel& placed : space.models()) {
    // The engine's box for an entity is 1 larger again than its model's.
    if (placed.role == ModelRole::Ladder)
      ladders.push_back(ladderIn(space, boundsOfEntity(level, {&placed, 1}, placed.entity).grown(1)));
  }
  // Source's compiler moves a ladder's brushes into the world, and leaves this.
  for (const Entity& entity : level.entities) {
    if (!level.source || entity.className() != "info_ladder") continue;
    const auto corner = [&](const std::string& key) {
      return Vec3{entity.number(key + ".x"), entity.number(key + ".y"), entity.number(key + ".z")};
    };
    const Bounds box = Bounds::between(corner("mins"), corner("maxs"));
    const Bounds world = level.models.front().bounds;
    if (world.contains(box.low) && world.contains(box.high)) ladders.push_back(ladderIn(space, box.grown(1)));
  }
  return ladders;
}

void attachLadders(const Space& space, Mesh& mesh) {
  mesh.ladders = findLadders(space);
  const QuadGrid grid({mesh.areas.begin(), mesh.areas.end()});
  for (Ladder& ladder : mesh.ladders) attach(space, grid, mesh.areas, ladder);
}

}  // namespace nodescope::navmesh
