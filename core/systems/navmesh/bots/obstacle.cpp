#include "core/systems/navmesh/bots/obstacle.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/collision/brush_world.h"

namespace nodescope::navmesh {
namespace {

using ObstacleKind = Obstacle::Kind;

/// Only a clip brush stops a box where no line meets anything. The lines run through the box, `depth` past the hit,
/// along all three axes, so that thin bars are met too.
bool isSeenByLines(const Space& space, const Sweep& hit, Stance stance, float depth) {
  constexpr int kLines = 8;
  const Bounds box = Bounds{{-kHalfWidth, -kHalfWidth, 0.5F}, {kHalfWidth, kHalfWidth, space.heightOf(stance)}}.moved(
      hit.end - hit.normal * depth);
  for (int axis = 0; axis < 3; ++axis) {
    for (int row = 0; row <= kLines; ++row) {
      for (int column = 0; column <= kLines; ++column) {
        Vec3 share{0};
        share[(axis + 1) % 3] = static_cast<float>(row) / kLines;
        share[(axis + 2) % 3] = static_cast<float>(column) / kLines;
        const Vec3 start = box.low + share * box.size();
        Vec3 end = start;
        end[axis] = box.high[axis];
        if (!space.lineThroughPassables(start, end).clear()) return true;
      }
    }
  }
  return false;
}

/// Null if it is something else.
const StaticProp* staticPropHit(const Space& space, const Sweep& hit, Stance stance) {
  const Level& level = space.level();
  const auto hasShape = [](const StaticProp& prop) { return prop.found != nullptr; };
  if (!level.source || std::ranges::none_of(level.source->staticProps, hasShape)) return nullptr;
  const Bounds box{{-kHalfWidth, -kHalfWidth, 0}, {kHalfWidth, kHalfWidth, space.heightOf(stance)}};
  const PropId prop =
      BrushWorld(level, space.models()).sweep(hit.end, hit.end - hit.normal, box, contents::kSolid).prop;
  return prop ? &level.source->staticProps[prop.index()] : nullptr;
}

Obstacle obstacleOf(const Space& space, const Sweep& hit, Stance stance) {
  Obstacle obstacle{ObstacleKind::Wall, hit.end - Vec3{Vec2(hit.normal), 0} * kHalfWidth,
                    hit.entity == kWorldEntity ? EntityId() : hit.entity};
  if (const StaticProp* prop = staticPropHit(space, hit, stance)) {
    obstacle.kind = ObstacleKind::Prop;
    obstacle.prop = prop->model;
  } else if (obstacle.entity && space.level().entity(obstacle.entity).className().starts_with("prop_")) {
    obstacle.kind = ObstacleKind::Prop;
  } else if (!isSeenByLines(space, hit, stance, 0.5F) && !isSeenByLines(space, hit, stance, 3)) {
    obstacle.kind = ObstacleKind::Clip;
  } else if (hit.normal.z > 0.2F && hit.normal.z < kLeastFloorNormal) {
    obstacle.kind = ObstacleKind::Slope;
  }
  return obstacle;
}

/// On the floor or a step above it, whichever gets farther.
Sweep walkSweep(const Space& space, Vec3 feet, Vec3 way, Stance stance) {
  const Sweep low = space.move(raised(feet, 1), raised(feet + way, 1), stance);
  const Sweep high = space.move(raised(feet, kStep), raised(feet + way, kStep), stance);
  return !high.startSolid && (low.startSolid || high.fraction >= low.fraction) ? high : low;
}

/// The height of what a crouching player could stand on, just beyond a wall's face.
std::optional<float> ledgeHeight(const Space& space, Vec3 before, Vec3 heading, float highest) {
  const float headroom = space.move(before, raised(before, highest), Stance::Crouching).end.z - before.z;
  for (int step = 1; static_cast<float>(2 * step) <= headroom; ++step) {
    const Vec3 start = raised(before, static_cast<float>(2 * step));
    const Vec3 over = start + heading * kHalfWidth;
    if (space.move(start, over, Stance::Crouching).clear())
      return space.move(over, {Vec2(over), before.z}, Stance::Crouching).end.z;
  }
  return std::nullopt;
}

/// A wall may turn out to be a ledge, a corner or the frame of a small opening.
void lookPastWall(const Space& space, Vec3 feet, const Sweep& hit, Vec3 heading, bool goesUp, Obstacle& wall) {
  const Vec3 side{-heading.y, heading.x, 0};
  const Vec3 past = heading * (2 * kHalfWidth);
  const auto passesBeside = [&](float aside) {
    return space.move(hit.end + side * aside, hit.end + side * aside + past, Stance::Crouching).clear();
  };
  const auto linePasses = [&](float height) {
    const Vec3 start{Vec2(hit.end), feet.z + height};
    return space.lineThroughPassables(start, start + past * 1.5F).clear();
  };
  if (const auto top = ledgeHeight(space, hit.end, heading, goesUp ? 2 * kHeight : kHeight)) {
    wall.kind = ObstacleKind::Ledge;
    wall.height = *top - feet.z;
  } else if (std::ranges::any_of(std::array{-8.0F, 8.0F, -16.0F, 16.0F, -24.0F, 24.0F}, passesBeside)) {
    wall.kind = ObstacleKind::Corner;
  } else if (std::ranges::any_of(std::array{9.0F, kStep, kHalfHeight, 54.0F, kHeight}, linePasses)) {
    wall.kind = ObstacleKind::Opening;
  }
}

Obstacle ceilingAt(const Space& space, Vec3 feet, const Sweep& hit, Vec3 heading) {
  Obstacle obstacle = obstacleOf(space, hit, Stance::Standing);
  obstacle.at.z = feet.z;
  if (obstacle.kind == ObstacleKind::Clip || obstacle.kind == ObstacleKind::Prop) return obstacle;
  const Vec3 under{Vec2(hit.end + heading * 2.0F), feet.z + 1};
  obstacle.kind = ObstacleKind::LowCeiling;
  obstacle.height =
      space.move(under, raised(under, kHeight), Stance::Crouching).end.z - feet.z + space.heightOf(Stance::Crouching);
  return obstacle;
}

/// Nothing stands in the way, so it is the floor or nothing.
Obstacle floorAhead(const Space& space, Vec3 feet, Vec3 ahead, Vec3 target) {
  const Sweep down = space.move(raised(ahead, kStep), raised(ahead, -5 * kFatalDrop), Stance::Crouching);
  const float depth = feet.z - down.end.z;
  if (depth > kJump && target.z > down.end.z + kJump) return {ObstacleKind::Gap, ahead, {}, depth};
  if (target.z - feet.z > kCrouchJump) return {ObstacleKind::Ledge, {Vec2(target), feet.z}, {}, target.z - feet.z};
  if (down.blocked() && down.normal.z < kLeastFloorNormal) return {ObstacleKind::Slope, down.end};
  return {ObstacleKind::None, feet};
}

}  // namespace

Obstacle obstacleHit(const Space& space, const Sweep& hit) {
  return obstacleOf(space, hit, Stance::Crouching);
}

Obstacle obstacleAhead(const Space& space, Vec3 feet, Vec3 target, float reach) {
  const float distance = planDistance(feet, target);
  const Vec3 heading = distance > 0.01F ? Vec3{Vec2(target - feet) / distance, 0} : Vec3{0};
  const Sweep crouched = walkSweep(space, feet, heading * reach, Stance::Crouching);
  const Sweep upright = walkSweep(space, feet, heading * reach, Stance::Standing);
  if (!upright.startSolid && (crouched.fraction - upright.fraction) * reach > kHalfWidth / 2)
    return ceilingAt(space, feet, upright, heading);
  if (crouched.clear()) return floorAhead(space, feet, feet + heading * reach, target);
  Obstacle obstacle = obstacleHit(space, crouched);
  obstacle.at.z = feet.z;
  if (obstacle.kind == ObstacleKind::Wall)
    lookPastWall(space, feet, crouched, heading, target.z > feet.z + kStep, obstacle);
  return obstacle;
}

std::string describeObstacle(const Space& space, const Obstacle& obstacle) {
  const std::string entity = obstacle.entity ? space.level().entity(obstacle.entity).describe() : "";
  const std::string owner = entity.empty() ? "" : " of " + entity;
  switch (obstacle.kind) {
    case ObstacleKind::Clip:
      return fmt::format("a clip brush{} at {}", owner, formatPoint(glm::round(obstacle.at) + 0.0F));
    case ObstacleKind::Wall:
      return "a wall" + owner;
    case ObstacleKind::Corner:
      return "a corner" + owner;
    case ObstacleKind::Opening:
      return fmt::format("a window or gap{} that is too small for a player", owner);
    case ObstacleKind::Ledge:
      return fmt::format("a ledge{} {:.0f} high", owner, obstacle.height);
    case ObstacleKind::LowCeiling:
      return fmt::format("a low ceiling{}, {:.0f} above the floor", owner, obstacle.height);
    case ObstacleKind::Ladder:
      return "a ladder";
    case ObstacleKind::Slope:
      return fmt::format("a slope{} that is too steep", owner);
    case ObstacleKind::Gap:
      return fmt::format("a gap with a fall of {:.0f}", obstacle.height);
    case ObstacleKind::Prop:
      return "the prop " + (obstacle.prop.empty() ? entity : displayText(obstacle.prop));
    case ObstacleKind::None:
      break;
  }
  return "a turn that they keep missing";
}

std::string_view nameOf(Obstacle::Kind kind) {
  return std::array{"none", "clip", "wall", "corner", "opening", "ledge", "ceiling", "ladder", "slope", "gap", "prop"}
      [static_cast<std::size_t>(kind)];
}

}  // namespace nodescope::navmesh
