#include "core/agents/journeys/body.h"

#include <algorithm>

#include "core/level/spawn_poses.h"

namespace nodescope {
namespace {

constexpr float kGravity = 800;
constexpr float kFriction = 4;
constexpr float kStopSpeed = 100;
constexpr float kFastest = 2000;
constexpr int kFramesPerThink = 6;
constexpr float kFrameSeconds = kThinkSeconds / kFramesPerThink;
constexpr float kHurtInterval = 0.5F;
constexpr float kForEver = std::numeric_limits<float>::infinity();
constexpr int kPushesOnce = 1;
constexpr int kStartsOff = 2;

/// The headings that the engine tries after a failed step, in order.
std::vector<float> sidesteps(float heading, Vec2 gap, std::minstd_rand& random) {
  constexpr float kLeastGap = 10;
  const bool xCounts = std::abs(gap.x) > kLeastGap;
  const bool yCounts = std::abs(gap.y) > kLeastGap;
  std::vector<float> headings;
  // 215 is the engine's own slip for 225.
  if (xCounts && yCounts) headings.push_back(gap.x > 0 ? (gap.y > 0 ? 45.F : 315.F) : (gap.y > 0 ? 135.F : 215.F));
  if (xCounts) headings.push_back(gap.x > 0 ? 0.F : 180.F);
  if (yCounts) headings.push_back(gap.y > 0 ? 90.F : 270.F);
  if (xCounts && yCounts && (std::abs(gap.y) > std::abs(gap.x) || random() % 2 == 0))
    std::swap(headings[1], headings[2]);
  const float rounded = std::floor(heading / 45) * 45;
  headings.push_back(rounded);
  const bool upwards = random() % 2 == 0;
  for (int eighth = 0; eighth < 8; ++eighth)
    headings.push_back(static_cast<float>(45 * (upwards ? eighth : 7 - eighth)));
  const float back = std::fmod(rounded + 180, 360.F);
  std::erase(headings, back);
  headings.push_back(back);
  return headings;
}

Vec3 slowedByFriction(Vec3 velocity) {
  const float speed = glm::length(Vec2(velocity));
  const float left = speed - std::max(speed, kStopSpeed) * kFriction * kFrameSeconds;
  return {left > 0 ? Vec2(velocity) * (left / speed) : Vec2{0}, velocity.z};
}

}  // namespace

Body::Body(LiveWorld& world, const Species& species, Vec3 origin, Recorder& recorder)
    : world_(world),
      recorder_(recorder),
      box_(species.box()),
      filter_(species.filter()),
      onFoot_(species.isOnFoot()),
      origin_(origin),
      health_(species.rules.health),
      immunities_(species.rules.immunities),
      ground_(findGround().entity) {}

void Body::walk(float heading, float distance, Vec3 aim) {
  for (; distance > 0.001F && ground_; distance -= kStride) {
    const float length = std::min(distance, kStride);
    const Step taken = step(heading, length);
    if (taken.outcome == StepOutcome::Moved) continue;
    stumble_ = {taken, recorder_.now()};
    sidestep(heading, length, aim);
  }
}

Step Body::step(float heading, float length) {
  const Step taken = walkStep(world_.collision(), box_, origin_, moveAlong(heading, length), filter_);
  if (taken.outcome != StepOutcome::Moved) return taken;
  origin_ = taken.origin;
  ground_ = findGround().entity;
  touchTriggers();
  return taken;
}

void Body::sidestep(float heading, float length, Vec3 aim) {
  for (const float other : sidesteps(heading, aim - origin_, random_)) {
    if (step(other, length).outcome == StepOutcome::Moved) return;
  }
}

void Body::fly(Vec3 move) {
  if (!world_.collision().sweep(box_, origin_, origin_ + move, filter_).clear()) return;
  origin_ += move;
  touchTriggers();
}

void Body::putAt(Vec3 place) {
  origin_ = place;
  velocity_ = push_ = Vec3{0};
  ground_ = findGround().entity;
}

bool Body::fitsAt(Vec3 place) const {
  return !world_.collision().sweep(box_, place, place, filter_).startSolid;
}

/// A box in solid counts as standing.
Drop Body::findGround() const {
  return world_.collision().drop(box_, origin_, origin_.z, origin_.z - 2, filter_);
}

void Body::drift() {
  for (const LiveWorld::Shift& shift : world_.shifts()) makeWayFor(shift);
  if (!world_.shifts().empty()) ground_ = findGround().entity;
  for (int frame = 0; frame < kFramesPerThink; ++frame) {
    if (velocity_ == Vec3{0} && push_ == Vec3{0} && (ground_ || !onFoot_)) return;
    if (ground_ || !onFoot_) velocity_ = slowedByFriction(velocity_);
    // A push upwards is a force, and one sideways a speed.
    velocity_.z = onFoot_ ? velocity_.z + (push_.z - kGravity) * kFrameSeconds : 0;
    velocity_ = glm::clamp(velocity_, -kFastest, kFastest);
    slide({Vec2(push_), 0}, kFrameSeconds);
    ground_ = velocity_.z > 0 ? EntityId{} : findGround().entity;
    if (ground_) velocity_.z = 0;
    const Vec3 before = push_;
    touchTriggers();
    // It keeps the speed of a push that it leaves.
    if (push_ == Vec3{0}) velocity_ += Vec3{Vec2(before), 0};
  }
}

/// It rides what it stands on, and is shoved by what moves into it.
void Body::makeWayFor(const LiveWorld::Shift& shift) {
  const EntityId mover = shift.after.entity;
  if (shift.after.solidity == Solidity::None || (mover != ground_ && !shift.after.reach.touches(box_.moved(origin_))))
    return;
  const Sweep here = world_.collision().sweep(box_, origin_, origin_, filter_);
  const bool isHit = here.startSolid && here.entity == mover;
  if (!isHit && mover != ground_) return;
  const Vec3 carried =
      shift.after.toWorld(Frame::fromAngles(shift.before.angles).toLocal(origin_ - shift.before.origin));
  if (fitsAt(carried)) {
    origin_ = carried;
  } else if (Mover* stopped = isHit ? world_.map().moverOf(mover) : nullptr) {
    stopped->obstruct();
  }
}

void Body::slide(Vec3 push, float seconds) {
  constexpr int kMostBumps = 4;
  Vec3 velocity = velocity_ + push;
  for (int bump = 0; bump < kMostBumps; ++bump) {
    const Sweep sweep = world_.collision().sweep(box_, origin_, origin_ + velocity * seconds, filter_);
    if (sweep.allSolid) {
      velocity_ = Vec3{0};
      return;
    }
    origin_ = sweep.end;
    if (sweep.fraction == 1) return;
    seconds *= 1 - sweep.fraction;
    velocity -= sweep.normal * glm::dot(velocity, sweep.normal);
    velocity_ -= sweep.normal * std::min(glm::dot(velocity_, sweep.normal), 0.0F);
  }
}

void Body::touchTriggers() {
  push_ = Vec3{0};
  for (const MonsterTrigger& trigger : world_.habitat().triggers()) {
    if (touchesBrushes(*world_.habitat().site().level, trigger.placed, box_, origin_) &&
        !world_.map().isRemoved(trigger.placed.entity)) {
      touch(trigger);
    }
  }
}

void Body::touch(const MonsterTrigger& trigger) {
  RunningMap& map = world_.map();
  const EntityId id = trigger.placed.entity;
  const Entity& entity = world_.habitat().entity(id);
  const bool switchedOn = entity.hasFlag(kStartsOff) == (map.usesOf(id) % 2 == 1);
  switch (trigger.kind) {
    case MonsterTrigger::Kind::Fires: {
      const float wait = entity.className() == "trigger_once" ? -1 : entity.number("wait");
      if (!map.isUnlocked(entity) || !takeTurn(id, wait < 0 ? kForEver : std::max(wait, 0.2F))) return;
      map.fireTargetsOf(entity, UseType::Toggle);
      return recorder_.note({Choice::FiresTrigger, id});
    }
    case MonsterTrigger::Kind::Teleports: {
      const std::span<const EntityId> ends = world_.habitat().wiring().named(entity.text("target"));
      if (ends.empty() || !map.isUnlocked(entity) || !takeTurn(id, kFrameSeconds)) return;
      putAt(raised(world_.habitat().entity(ends.front()).origin(), 1));
      lastTrigger_ = id;
      return recorder_.note({Choice::IsTeleported, id});
    }
    case MonsterTrigger::Kind::Pushes: {
      if (!switchedOn || (entity.hasFlag(kPushesOnce) && !takeTurn(id, kForEver))) return;
      const float speed = entity.number("speed") != 0 ? entity.number("speed") : 100;
      (entity.hasFlag(kPushesOnce) ? velocity_ : push_) += moveDirection(entity.angles()) * speed;
      return noteOnce(Choice::IsPushed, id);
    }
    case MonsterTrigger::Kind::Hurts:
      if (!switchedOn || (entity.integer("damagetype") & immunities_) != 0 || !takeTurn(id, kHurtInterval)) return;
      health_ -= entity.number("dmg");
      return noteOnce(Choice::IsHurt, id);
  }
}

bool Body::takeTurn(EntityId trigger, float rest) {
  float& until = restsUntil_[trigger];
  if (world_.map().now() + kFrameSeconds / 2 < until) return false;
  until = world_.map().now() + rest;
  return true;
}

void Body::noteOnce(Choice choice, EntityId trigger) {
  if (std::exchange(lastTrigger_, trigger) != trigger) recorder_.note({choice, trigger});
}

}  // namespace nodescope
