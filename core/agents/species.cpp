#include "core/agents/species.h"

#include "core/level/collision/step.h"

namespace nodescope {

Species Species::of(const GameProfile& profile, std::string_view className) {
  const MonsterClass* rules = profile.monsterClass(className);
  if (rules != nullptr && !rules->makes.empty()) rules = profile.monsterClass(rules->makes);
  return rules != nullptr ? Species{*rules, !rules->guessed} : Species{.known = false};
}

Species Species::of(Hull hull, bool opensDoors) {
  return {{.hull = hull, .opensDoors = opensDoors, .nodes = hull == Hull::Fly ? NodeKind::Air : NodeKind::Land}};
}

Species Species::asBuilt(Hull hull) {
  return {.rules = of(hull).rules, .obeysClips = true};
}

Motion Species::motion() const {
  if (isOnFoot()) return rules.size == BodySize::Tiny ? Motion::Scurries : Motion::Walks;
  return rules.nodes == NodeKind::Water ? Motion::Swims : Motion::Flies;
}

Bounds Species::box() const {
  const Vec3 usual = boxOf(rules.size == BodySize::AsHull ? rules.hull : Hull::Small).size();
  const float half = (rules.box.x > 0 ? rules.box.x : usual.x) / 2;
  const float height = rules.box.y > 0 ? rules.box.y : usual.z;
  const float bottom = motion() == Motion::Swims ? -height / 2 : 0;
  return {{-half, -half, bottom}, {half, half, bottom + height}};
}

float Species::speed(Pace pace) const {
  constexpr float kGuessedWalk = 60;
  constexpr float kGuessedRun = 275;
  if (pace == Pace::Run && canRun()) return rules.runSpeed > 0 ? rules.runSpeed : kGuessedRun;
  return hasKnownSpeeds() ? rules.walkSpeed : kGuessedWalk;
}

Vec3 dropToFloor(const CollisionWorld& world, const Species& species, Vec3 origin) {
  constexpr float kLongestDrop = 1024;
  if (!species.isOnFoot()) return origin;
  const Sweep fall = world.sweep(species.box(), raised(origin, 1), raised(origin, -kLongestDrop), species.filter());
  return fall.startSolid || fall.fraction == 1 ? raised(origin, 1) : fall.end;
}

bool isStuck(const CollisionWorld& world, const Species& species, Vec3 origin) {
  if (species.motion() != Motion::Walks) return false;
  return walkStep(world, species.box(), origin, Vec2{0}, species.wallFilter()).outcome == StepOutcome::Blocked;
}

}  // namespace nodescope
