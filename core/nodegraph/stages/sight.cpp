#include "core/nodegraph/stages/sight.h"

namespace nodescope {
namespace {

bool stopsAtEntity(const Sweep& sweep) {
  return !sweep.startSolid && sweep.fraction < 1 && sweep.entity != kWorldEntity;
}

Sight judge(const Sweep& there, const Sweep& back) {
  if (there.startSolid) return {SightOutcome::StartsInSolid, there};
  if (there.fraction == 1) return {SightOutcome::Clear, there};
  if (!stopsAtEntity(there)) return {SightOutcome::Blocked, there};
  return {back.entity == there.entity ? SightOutcome::ThroughEntity : SightOutcome::Blocked, there, back};
}

}  // namespace

Sight testSight(const CollisionWorld& world, Vec3 from, Vec3 to) {
  const Sweep there = world.sight(from, to);
  return judge(there, stopsAtEntity(there) ? world.sight(to, from) : Sweep{});
}

std::array<std::optional<EntityId>, 2> testSightBothWays(const CollisionWorld& world, Vec3 a, Vec3 b) {
  const Sweep there = world.sight(a, b);
  if (there.entity == kWorldEntity && there.fraction < 1) {
    // The way back cannot be clear if the line runs through the wall's inside, nor name the same entity.
    const float inside = there.fraction + 1 / std::max(std::abs(glm::dot(b - a, there.normal)), 1.0F);
    if (inside < 1 && world.world().trees[0].isWellInSolid(a + (b - a) * inside)) return {};
  }
  const Sweep back = world.sight(b, a);
  const auto linkOf = [](const Sight& sight) {
    return sight.links() ? std::optional(sight.linkEntity()) : std::nullopt;
  };
  return {linkOf(judge(there, back)), linkOf(judge(back, there))};
}

}  // namespace nodescope
