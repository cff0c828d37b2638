#include "core/systems/navmesh/generate/steps.h"

namespace nodescope::navmesh {
namespace {

constexpr float kMostRise = kCrouchJump + 0.1F;
constexpr float kAside = kHalfWidth - 0.25F;
constexpr std::array<Vec2, 9> kStands{{{0, 0},
                                       {kAside, 0},
                                       {-kAside, 0},
                                       {0, kAside},
                                       {0, -kAside},
                                       {kAside, kAside},
                                       {-kAside, kAside},
                                       {kAside, -kAside},
                                       {-kAside, -kAside}}};

bool isWalkable(const Space& space, Vec3 from, Vec3 to) {
  const float length = glm::distance(from, to);
  const Vec3 along = (to - from) / length;
  for (int probe = 1;; ++probe) {
    const float gone = 2 * static_cast<float>(probe);
    const auto floor = space.roughGround(gone >= length ? to : from + along * gone);
    if (!floor || floor->normal.z < kLeastFloorNormal) return false;
    if (gone >= length) return true;
  }
}

/// Up by `lift`, across, and down to the floor.
Landing hop(const Space& space, Vec3 feet, Vec2 target, float lift) {
  const Vec3 top = space.move(feet, raised(feet, lift), Stance::Crouching).end;
  const Vec3 over{target, top.z};
  if (!space.move(top, over, Stance::Crouching).clear()) return {Refusal::Wall};
  const Sweep down = space.move(over, {target, feet.z - kFatalDrop}, Stance::Crouching);
  if (down.fraction == 1) return {Refusal::TooFar};
  if (down.normal.z < kLeastFloorNormal) return {Refusal::TooSteep};
  return {Refusal::None, {down.end, down.normal}, down.end};
}

/// Tells a ledge from a wall, for the story only.
Refusal obstacleAt(const Space& space, Vec3 from, Vec3 target) {
  const auto floor = space.roughGround(target);
  return floor && floor->point.z - from.z > kMostRise &&
                 space.line(raised(from, 1), {Vec2(from), floor->point.z + 1}).clear() &&
                 space.line({Vec2(from), floor->point.z + 1}, raised(floor->point, 1)).clear()
             ? Refusal::TooHigh
             : Refusal::Wall;
}

}  // namespace

Landing stepByLines(const Space& space, Vec3 from, Direction direction, const Rules& rules) {
  const Vec3 target = from + vectorOf(direction) * kGrid;
  const auto floor = space.ground(target);
  if (!floor)
    return {space.line(raised(from, kHalfHeight), raised(target, kHalfHeight)).clear() ? Refusal::TooFar
                                                                                       : Refusal::Wall};
  const Landing landing{Refusal::None, *floor, floor->point};
  const float rise = floor->point.z - from.z;
  const Sweep hit = space.line(raised(from, rules.stepLine), raised(floor->point, rules.stepLine));
  if (hit.fraction < 1) {
    if (space.isPassable(hit.entity)) return landing;
    const bool overEdge = rise < -kFatalDrop && space.isClear(raised(from, kHalfHeight), raised(target, kHalfHeight));
    return {overEdge ? Refusal::TooFar : obstacleAt(space, from, target)};
  }
  if (rise > kMostRise) return {Refusal::TooHigh};
  if (rise < -kFatalDrop) return {Refusal::TooFar};
  return isWalkable(space, from, floor->point) ? landing : Landing{Refusal::TooSteep};
}

bool needsCrouchByLines(const Space& space, Vec3 floor) {
  for (const float y : {-kHalfWidth, 0.0F, kHalfWidth}) {
    for (const float x : {-kHalfWidth, 0.0F, kHalfWidth}) {
      if (!space.isClear(floor + Vec3{x, y, 5}, floor + Vec3{x, y, kHeight - 0.1F})) return true;
    }
  }
  return false;
}

Landing stepByBox(const Space& space, const Landing& from, Direction direction) {
  const Vec3 target = from.floor.point + vectorOf(direction) * kGrid;
  std::optional<Landing> unsupported;
  Refusal refusal = Refusal::Wall;
  for (const float lift : {kStep, kCrouchJump}) {
    for (const Vec2 aside : kStands) {
      Landing landing = hop(space, from.feet, Vec2(target) + aside, lift);
      if (landing.refusal != Refusal::None) {
        refusal = std::max(refusal, landing.refusal);
        continue;
      }
      landing.floor.point = {Vec2(target), landing.feet.z};
      const Sweep under =
          space.lineThroughPassables(raised(landing.floor.point, 1), raised(landing.floor.point, -kStep));
      if (under.fraction < 1 && !under.startSolid && under.normal.z >= kLeastFloorNormal)
        return {Refusal::None, {under.end, under.normal}, landing.feet};
      if (!unsupported) unsupported = landing;
    }
  }
  // The box is held up wherever it stands, as by a clip brush or the sides of a crack, unless it hung over an edge.
  if (unsupported && refusal == Refusal::Wall) return *unsupported;
  return {refusal == Refusal::Wall ? obstacleAt(space, from.floor.point, target) : refusal};
}

std::optional<Vec3> standOn(const Space& space, Vec3 floor) {
  for (const float lift : {1.0F, kStep, kHalfHeight}) {
    for (const Vec2 aside : kStands) {
      const Vec3 start = floor + Vec3{aside, lift};
      const Sweep down = space.move(start, raised(start, -lift - kStep), Stance::Crouching);
      if (!down.startSolid && down.fraction < 1) return down.end;
    }
  }
  return std::nullopt;
}

}  // namespace nodescope::navmesh
