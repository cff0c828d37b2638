#include "core/systems/waypoints/build/mover.h"

#include <algorithm>
#include <cmath>

namespace nodescope::waypoints {
namespace {

constexpr float kStrideLength = 16;
constexpr float kHover = 1.0F / 16;
constexpr float kLongestJump = 1024;
constexpr float kJumpSpeed = 350;
constexpr int kArcPieces = 10;
/// The upright sides of a prop lean by rounding, and are no ceilings.
constexpr float kCeilingTilt = -0.01F;

}  // namespace

Mover::Mover(const BuildSite& site, std::size_t hull, bool keepsPaths)
    : world_(site.world),
      box_(site.hulls[hull].box),
      mask_(site.hulls[hull].passesGrates ? kStaticMask & ~contents::kGrate : kStaticMask),
      gravity_(site.game == Game::HalfLife2 ? 600 : 800),
      keepsPaths_(keepsPaths) {}

void Mover::note(Attempt& attempt, Vec3 place) const {
  if (keepsPaths_) attempt.path.push_back(place);
}

bool Mover::fits(Vec3 place) const {
  return world_.fits(raised(place, 0.1F), box_, mask_) || world_.fits(raised(place, kStepHeight), box_, mask_);
}

Blocker Mover::blockerAt(Vec3 place) const {
  const Blocker low = Blocker::of(sweep(raised(place, 0.1F), raised(place, 0.1F)));
  return low ? low : Blocker::of(sweep(raised(place, kStepHeight), raised(place, kStepHeight)));
}

bool Mover::stands(Vec3 place, float stepHeight) const {
  const float reach = box_.high.x / 2;
  const auto supported = [&](float x, float y) {
    const Bounds quarter = Bounds::between({0, 0, box_.low.z}, {x * reach, y * reach, box_.low.z});
    return world_.sweep(raised(place, 0.1F), raised(place, -stepHeight), quarter, mask_).blocked();
  };
  return (supported(-1, -1) && supported(1, 1)) || (supported(-1, 1) && supported(1, -1));
}

/// On stairs or a slope, a node may leave the hull partly in the floor. Its moves then start from on top.
Vec3 Mover::lifted(Vec3 place) const {
  if (world_.fits(place, box_, mask_)) return place;
  const Sweep floor = sweep(raised(place, kStepHeight), place);
  return floor.startSolid ? place : floor.end;
}

Attempt Mover::glide(Vec3 from, Vec3 to) const {
  const SourceSweep hit = sweep(from, to);
  Attempt attempt{hit.blocked() ? Obstacle::Wall : Obstacle::None, {}, Blocker::of(hit)};
  note(attempt, from);
  note(attempt, hit.end);
  return attempt;
}

/// It may end short of its length without an obstacle, after a step up that meets the next step.
Mover::Stride Mover::stride(Vec3 from, Vec3 direction, float length, float stepHeight) const {
  const Vec3 start = raised(from, kHover);
  const Vec3 goal = start + direction * length;
  SourceSweep ahead = sweep(start, goal);
  if (ahead.blocked()) {
    const Vec3 foot = ahead.end;
    const Blocker low = Blocker::of(ahead);
    const Sweep up = sweep(foot, raised(foot, stepHeight));
    // A hull that starts in a slope or a step may still get out over it.
    const Vec3 top = up.startSolid ? raised(foot, stepHeight) : up.end;
    ahead = sweep(top, {goal.x, goal.y, top.z});
    const Stride stopped{foot, Obstacle::Wall, Blocker::of(ahead) ? Blocker::of(ahead) : low};
    if (ahead.startSolid || (ahead.blocked() && planDistance(top, ahead.end) < 0.01F)) return stopped;
    const float landing = box_.size().x / 3;
    if (ahead.blocked() && planDistance(top, ahead.end) < landing) return stopped;
  }
  const SourceSweep floor = sweep(ahead.end, {ahead.end.x, ahead.end.y, from.z - stepHeight - kHover});
  if (!floor.blocked()) return {ahead.end, Obstacle::NoFloor};
  const Vec3 end = raised(floor.end, kHover);
  return stands(end, stepHeight) ? Stride{end} : Stride{end, Obstacle::NoFooting, Blocker::of(floor)};
}

Attempt Mover::walk(Vec3 from, Vec3 to, float stepHeight) const {
  Attempt attempt;
  note(attempt, from);
  float left = planDistance(from, to);
  const Vec3 direction = left > 0 ? Vec3(Vec2(to - from) / left, 0) : Vec3{0};
  // Only a pair that an info_node_link names can be this far apart.
  if (left > 16 * kLongestJump) attempt.obstacle = Obstacle::TooFar;
  Vec3 place = lifted(from);
  while (left > 0.001F && attempt.passed()) {
    const float length = std::min(left, kStrideLength);
    const Stride next = stride(place, direction, length, stepHeight);
    const float gone = planDistance(place, next.end);
    left -= gone > length - 0.1F ? length : std::max(gone, 1.0F);
    place = next.end;
    attempt.obstacle = next.obstacle;
    attempt.blocker = next.blocker;
    note(attempt, place);
  }
  if (attempt.passed() && std::abs(place.z - to.z) > std::max(box_.size().z / 2, kStepHeight + 0.1F)) {
    attempt.obstacle = Obstacle::WrongHeight;
  }
  return attempt;
}

/// `apex` is the height of the arc's top above the higher end.
Attempt Mover::arc(Vec3 from, Vec3 to, float apex) const {
  const float top = std::max(from.z, to.z) + apex;
  const float rising = std::sqrt(2 * (top - from.z) / gravity_);
  const float duration = rising + std::sqrt(2 * (top - to.z) / gravity_);
  Attempt attempt;
  note(attempt, from);
  Vec3 place = from;
  for (int piece = 1; piece <= kArcPieces && attempt.passed(); ++piece) {
    const float share = static_cast<float>(piece) / kArcPieces;
    const float sinceTop = share * duration - rising;
    const Vec3 next{glm::mix(Vec2(from), Vec2(to), share), top - gravity_ * sinceTop * sinceTop / 2};
    const SourceSweep hit = sweep(place, next);
    if (hit.startSolid || hit.fraction < 0.99F) {
      attempt.obstacle = hit.normal.z < kCeilingTilt ? Obstacle::Ceiling : Obstacle::Wall;
      attempt.blocker = Blocker::of(hit);
    }
    place = attempt.passed() ? next : hit.end;
    note(attempt, place);
  }
  return attempt;
}

Attempt Mover::jump(Vec3 from, Vec3 to) const {
  from = lifted(from);
  to = lifted(to);
  const float distance = planDistance(from, to);
  const float rise = std::abs(to.z - from.z);
  if (distance == 0) return {Obstacle::NotInLine};
  if (rise > kLongestJump || glm::distance(from, to) > kLongestJump) return {Obstacle::TooFar};

  // The lowest arc is the one that takes just as long as the distance does at full speed.
  const float duration = distance / kJumpSpeed;
  const float landingSpeed = std::max(gravity_ * duration / 2 - rise / duration, 0.0F);
  const float lowest = landingSpeed * landingSpeed / (2 * gravity_);
  float apex = lowest;
  Attempt attempt = arc(from, to, apex);
  for (int change = 512; change >= 16 && !attempt.passed(); change /= 2) {
    apex += static_cast<float>(attempt.obstacle == Obstacle::Ceiling ? -change : change);
    if (apex < lowest || apex > kLongestJump) break;
    attempt = arc(from, to, apex);
  }
  return attempt;
}

}  // namespace nodescope::waypoints
