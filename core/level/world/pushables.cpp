#include "core/level/world/pushables.h"

#include <algorithm>

#include "core/level/collision/collision_world.h"
#include "core/level/spawn_poses.h"

namespace nodescope {
namespace {

/// Two seconds at the game's gravity of 800.
constexpr float kLongestFall = 1600;

/// A buoyant one is taken to float with its centre at the surface; how deep it really rides is not modelled.
Vec3 stopInLiquid(const CollisionWorld& world, Vec3 centre, Vec3 start, Vec3 end) {
  for (Vec3 origin = start; origin.z > end.z; origin.z -= 2) {
    const Contents contents = world.contentsAt(origin + centre);
    if (contents == Contents::Water || contents == Contents::Slime || contents == Contents::Lava) return origin;
  }
  return end;
}

}  // namespace

void settlePushables(const Level& level, std::vector<PlacedModel>& models) {
  std::vector<PlacedModel*> pushables;
  for (PlacedModel& placed : models) {
    if (placed.solidity == Solidity::Box) pushables.push_back(&placed);
  }
  // From the bottom up, so that a stack lands in order.
  std::ranges::stable_sort(pushables, {}, [](const PlacedModel* placed) { return placed->reach.low.z; });
  for (PlacedModel* placed : pushables) placed->solidity = Solidity::None;
  CollisionWorld world(level, models);
  for (PlacedModel* placed : pushables) {
    const Model& model = level.models[placed->model];
    const Vec3 start = placed->origin;
    const Sweep fall = world.sweep(model.bounds, start, raised(start, -kLongestFall), SweepFilter::Sight);
    if (!fall.startSolid) {
      const bool floats = level.entity(placed->entity).number("buoyancy") > 0;
      placed->origin = floats ? stopInLiquid(world, model.bounds.centre(), start, fall.end) : fall.end;
    }
    placed->solidity = Solidity::Box;
    placed->moved = glm::distance(start, placed->origin) > 4;
    placed->reach = reachOf(model, placed->origin, placed->angles);
    world.add(level, *placed);
  }
}

}  // namespace nodescope
