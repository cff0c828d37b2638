#include "core/systems/navmesh/bots/steering.h"

namespace nodescope::navmesh {
namespace {

constexpr float kReached = 20;
constexpr float kLookAhead = 300;
constexpr float kNear = 50;
constexpr float kSharpBend = 0.5F;  ///< The cosine of 60°.
constexpr float kJumpRange = 30;
constexpr float kLostRange = 75;
constexpr float kFeelerHeight = kStep + 0.1F;

Vec2 headingTo(Vec3 from, Vec3 to) {
  const float length = planDistance(from, to);
  return length > 0.01F ? Vec2(to - from) / length : Vec2{0};
}

}  // namespace

bool PathTracker::sees(const Body& body, Vec3 floor) const {
  return space_.lineThroughPassables(raised(body.feet, space_.heightOf(body.stance) / 2), raised(floor, kHalfHeight))
      .clear();
}

Vec3 PathTracker::nearestOnLeg(std::size_t end, Vec3 point) const {
  const Vec3 start = path_[end - 1].position;
  const Vec3 leg = path_[end].position - start;
  return start + leg * std::clamp(glm::dot(point - start, leg) / std::max(glm::dot(leg, leg), 0.01F), 0.0F, 1.0F);
}

void PathTracker::advance(const Body& body) {
  const auto offPath = [&](std::size_t end) { return glm::distance(nearestOnLeg(end, body.feet), body.feet); };
  while (next_ + 1 < path_.size() && path_[next_ - 1].ladder == nullptr) {
    const Vec3 point = path_[next_].position;
    const bool reached = planDistance(point, body.feet) < kReached && point.z - body.feet.z < kJump &&
                         sees(body, path_[next_ + 1].position);
    const bool passed =
        path_[next_].ladder == nullptr && offPath(next_ + 1) < offPath(next_) && sees(body, path_[next_ + 1].position);
    if (!reached && !passed &&
        planDistance(point, body.feet) >= (path_[next_].ladder != nullptr ? kReached : kReached / 4))
      return;
    ++next_;
  }
}

Vec3 PathTracker::aimPoint(const Body& body) const {
  if (body.stance == Stance::Crouching) return path_[next_].position;
  Vec3 aim = nearestOnLeg(next_, body.feet);
  const Vec2 first = headingTo(path_[next_ - 1].position, path_[next_].position);
  Vec2 before = first;
  float left = kLookAhead;
  for (std::size_t index = next_; index < path_.size(); ++index) {
    const Vec3 point = path_[index].position;
    const Vec2 heading = headingTo(path_[index - 1].position, point);
    const bool bends = glm::dot(heading, before) < kSharpBend || glm::dot(heading, first) < 0;
    if (index > next_ && ((bends && planDistance(aim, body.feet) > kReached) || !sees(body, point))) break;
    const float length = glm::distance(aim, point);
    if (length > left) return aim + (point - aim) * (left / length);
    left -= length;
    aim = point;
    before = heading;
    if (path_[index].ladder != nullptr || (has(index, attribute::kJump) && planDistance(aim, body.feet) > kNear)) break;
  }
  return aim;
}

bool PathTracker::wantsCrouch(const Body& body) const {
  for (std::size_t index = next_ - 1; index < path_.size(); ++index) {
    if (index >= next_ && has(index, attribute::kJump)) return false;
    if (planDistance(network_.area(path_[index].area).nearestTo(body.feet), body.feet) > kNear) {
      if (index >= next_) return false;
    } else if (has(index, attribute::kCrouch)) {
      return true;
    }
  }
  return false;
}

bool PathTracker::wantsJump(const Body& body, Vec3 aim) const {
  if (!body.onGround || has(next_ - 1, attribute::kNoJump)) return false;
  const Vec3 heading{headingTo(body.feet, aim), 0};
  const Vec3 ahead = body.feet + heading * kJumpRange;
  const auto clearAt = [&](float height, float range) {
    return space_.move(raised(body.feet, height), raised(body.feet + heading * range, height), Stance::Crouching)
        .clear();
  };
  const auto floor = space_.roughGround(ahead);
  const float climb = std::max(aim.z, path_[next_].position.z) - body.feet.z;
  if (floor && floor->point.z - body.feet.z < -kJump && climb > -kJump) return true;
  // Stairs rise as much, but can be walked; and what it only brushes against is left to the feelers.
  const bool inTheWay = climb > kStep || has(next_, attribute::kJump) ||
                        !space_.isClear(raised(body.feet, kFeelerHeight), raised(ahead, kFeelerHeight));
  // The opening may be a window, so lower heights are tried too.
  return inTheWay && !clearAt(kStep, 12) &&
         std::ranges::any_of(std::array{25.0F, 33.0F, 41.0F, 49.0F, 55.0F, 62.0F},
                             [&](float height) { return clearAt(height, 14); });
}

void PathTracker::feel(const Body& body, Steering& steering) const {
  const bool crouched = body.stance == Stance::Crouching;
  const Vec2 heading = headingTo(body.feet, steering.aim);
  const Vec3 left{-heading.y, heading.x, 0};
  const auto floor = space_.roughGround(body.feet);
  const Vec3 normal = floor && floor->normal.z >= kLeastFloorNormal ? floor->normal : Vec3{0, 0, 1};
  const float length = crouched ? 20 : glm::length(body.velocity) > 150 ? 50 : 30;
  std::array<Feeler, 2> feelers;
  for (std::size_t side = 0; side < 2; ++side) {
    const Vec3 start =
        raised(body.feet, kFeelerHeight) + left * (crouched ? 15.0F : 20.0F) * (side == 0 ? 1.0F : -1.0F);
    const Vec3 end = start + glm::cross(left, normal) * length;
    feelers[side] = {start, end, !space_.lineThroughPassables(start, end).clear()};
  }
  steering.feelers = feelers;
  if (feelers[0].blocked != feelers[1].blocked)
    steering.aim += left * (crouched ? 150.0F : 300.0F) * (feelers[0].blocked ? -1.0F : 1.0F);
}

Steering PathTracker::climb(const Body& body) {
  const Ladder& ladder = *path_[next_ - 1].ladder;
  const bool upwards = path_[next_ - 1].upwards;
  const Vec3 exit = path_[next_].position;
  const Vec3 rungs =
      Vec3{Vec2(ladder.top), upwards ? ladder.top.z : ladder.bottom.z} + vectorOf(ladder.facing) * (kHalfWidth + 6);
  const bool atEnd = upwards ? body.feet.z >= std::min(exit.z, ladder.top.z)
                             : body.feet.z <= std::max(exit.z + kStep, ladder.bottom.z);
  const Vec3 aim = atEnd ? exit : rungs;
  const bool aligned = planDistance(body.feet, rungs) < 3;
  Steering steering{
      {aligned && !atEnd ? Vec2{0} : headingTo(body.feet, aim), false, false, &ladder, upwards ? 1.0F : -1.0F}, aim};
  steering.waypoint = next_;
  // Pushing against the rungs, a bot ducks to get through a low opening at the top.
  steering.intent.crouch = upwards && exit.z - body.feet.z < kHeight + kHalfHeight &&
                           (has(next_, attribute::kCrouch) ||
                            !space_.move(raised({Vec2(rungs), exit.z}, 2), raised(exit, 2), Stance::Standing).clear());
  // A sill or a railing may stand before the top.
  if (!upwards && !atEnd) {
    steering.intent.jump = !body.onLadder && wantsJump(body, rungs);
    jumping_ = steering.intent.jump || (jumping_ && !body.onGround);
    steering.intent.crouch = jumping_ && !body.onGround;
  }
  if (atEnd && (!upwards || planDistance(body.feet, exit) < kReached / 2)) path_[next_ - 1].ladder = nullptr;
  return steering;
}

Steering PathTracker::steer(const Body& body) {
  advance(body);
  if (path_[next_ - 1].ladder != nullptr) return climb(body);
  Steering steering{.aim = aimPoint(body), .waypoint = next_};
  const float rise = steering.aim.z - body.feet.z;
  steering.lost = body.onGround && planDistance(steering.aim, body.feet) < kLostRange && rise > kCrouchJump &&
                  path_[next_].position.z - body.feet.z > kCrouchJump;
  Intent& intent = steering.intent;
  intent.jump = wantsJump(body, steering.aim);
  jumping_ = intent.jump || (jumping_ && !body.onGround);
  intent.crouch = jumping_ ? !body.onGround : wantsCrouch(body);
  intent.climb = std::clamp(rise / kHalfHeight, -1.0F, 1.0F);
  const bool nearJump = has(next_, attribute::kJump) && planDistance(path_[next_].position, body.feet) < kLostRange;
  if (body.onGround && !jumping_ && !nearJump && !has(next_ - 1, attribute::kPrecise | attribute::kJump))
    feel(body, steering);
  intent.heading = headingTo(body.feet, steering.aim);
  return steering;
}

}  // namespace nodescope::navmesh
