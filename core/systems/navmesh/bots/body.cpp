#include "core/systems/navmesh/bots/body.h"

#include <algorithm>

namespace nodescope::navmesh {
namespace {

constexpr float kRunSpeed = 250;
constexpr float kCrouchSpeed = kRunSpeed / 3;
constexpr float kClimbSpeed = 200;
constexpr float kSwimSpeed = 200;
constexpr float kAirSpeed = 30;
constexpr float kGravity = 800;
constexpr float kJumpSpeed = 268.3F;  ///< It rises by 45.
constexpr float kGrip = 10 * kTick;   ///< The share of the way to the wanted velocity that one tick gains.

void slide(const Space& space, Body& body) {
  float time = kTick;
  Vec3 previous{0};
  for (int bump = 0; bump < 4; ++bump) {
    const Sweep hit = space.move(body.feet, body.feet + body.velocity * time, body.stance);
    if (hit.startSolid) break;
    body.feet = hit.end;
    if (hit.fraction == 1) return;
    time *= 1 - hit.fraction;
    body.velocity -= hit.normal * glm::dot(body.velocity, hit.normal) * 1.001F;
    if (const Vec3 crease = glm::cross(previous, hit.normal);
        glm::dot(body.velocity, previous) < 0 && glm::length(crease) > 0.01F)
      body.velocity = crease * glm::dot(body.velocity, crease) / glm::dot(crease, crease);
    previous = hit.normal;
  }
  body.velocity = Vec3{0};
}

/// Moves down onto a floor within `depth`, if there is one.
bool settle(const Space& space, Body& body, float depth) {
  const Sweep hit = space.move(body.feet, raised(body.feet, -depth), body.stance);
  if (hit.startSolid || hit.fraction == 1 || hit.normal.z < kLeastFloorNormal) return false;
  body.feet = hit.end;
  body.velocity.z = 0;
  return true;
}

/// Tries the move as it is and from a step higher, and keeps the one that gets farther.
void walk(const Space& space, Body& body) {
  const Body before = body;
  slide(space, body);
  if (body.velocity == before.velocity) return;
  Body stepped = before;
  stepped.feet = space.move(before.feet, raised(before.feet, kStep), before.stance).end;
  slide(space, stepped);
  if (settle(space, stepped, kStep + 1) &&
      planDistance(stepped.feet, before.feet) > planDistance(body.feet, before.feet))
    body = stepped;
}

void changeStance(const Space& space, Body& body, bool crouch) {
  if (!crouch) {
    if (space.fits(body.feet, Stance::Standing)) body.stance = Stance::Standing;
    return;
  }
  // Ducking in the air pulls the feet up, which is what makes a crouch-jump higher.
  if (body.stance == Stance::Standing && !body.onGround)
    body.feet.z += std::min(kStep, space.heightOf(Stance::Standing) - space.heightOf(Stance::Crouching) - 1);
  body.stance = Stance::Crouching;
}

bool touches(const Ladder& ladder, Vec3 feet) {
  const Vec3 offset = glm::abs(feet - ladder.bottom);
  const int along = axisAlong(ladder.facing);
  return offset[along] <= ladder.width / 2 + kHalfWidth && offset[1 - along] <= 2 * kHalfWidth &&
         feet.z >= ladder.bottom.z - kHeight && feet.z <= ladder.top.z + kStep;
}

}  // namespace

void Body::tick(const Space& space, const Intent& intent) {
  changeStance(space, *this, intent.crouch);
  const Vec3 heading{intent.heading, 0};
  onLadder = intent.ladder != nullptr && touches(*intent.ladder, feet);
  if (onLadder) {
    velocity = raised(heading * (kClimbSpeed / 2), intent.climb * kClimbSpeed);
  } else if (space.isWater(raised(feet, space.heightOf(stance) / 2))) {
    velocity += (raised(heading, intent.climb) * kSwimSpeed - velocity) * kGrip;
    // A swimmer who pushes against the bank is thrown up onto it.
    if (intent.climb >= 0 && !space.move(feet, feet + heading * 4.0F, stance).clear()) velocity.z = 1.3F * kJumpSpeed;
    onGround = onGround && velocity.z <= 0;
  } else if (onGround) {
    velocity += (heading * (stance == Stance::Standing ? kRunSpeed : kCrouchSpeed) - velocity) * kGrip;
    velocity.z = intent.jump ? kJumpSpeed - kGravity * kTick / 2 : 0;
    onGround = !intent.jump;
  } else {
    velocity += heading * std::max(0.0F, kAirSpeed - glm::dot(velocity, heading));
    velocity.z -= kGravity * kTick;
  }
  const bool walking = onGround && !onLadder;
  if (walking) {
    walk(space, *this);
  } else {
    slide(space, *this);
  }
  onGround = (walking || velocity.z <= 1) && settle(space, *this, walking ? kStep : 2);
}

}  // namespace nodescope::navmesh
