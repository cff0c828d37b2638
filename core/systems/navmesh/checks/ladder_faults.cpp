#include "core/systems/navmesh/checks/ladder_faults.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/systems/navmesh/bots/obstacle.h"
#include "core/systems/navmesh/bots/reach.h"
#include "core/systems/navmesh/checks/checks.h"
#include "core/systems/navmesh/view/inspection.h"

namespace nodescope::navmesh {
namespace {

constexpr float kLadderReach = 4 * kGrid;

/// Where a climber's box may be, in plan.
std::vector<Vec2> holdsOn(const Ladder& ladder, Direction side) {
  const Vec2 out = vectorOf(side);
  const Vec2 along{-out.y, out.x};
  std::vector<Vec2> holds;
  for (const float distance : {kHalfWidth + 6, kHalfWidth + 1, kHalfWidth + 14}) {
    for (const float aside : {0.0F, -4.0F, 4.0F, -12.0F, 12.0F})
      holds.push_back(Vec2(ladder.top) + out * distance + along * aside);
  }
  return holds;
}

/// The climb on one side that gets highest. It starts in solid if there is no room at the foot.
Sweep bestClimb(const Space& space, const Ladder& ladder, Direction side) {
  Sweep best{.fraction = 0, .startSolid = true, .end = ladder.bottom};
  for (const Vec2 hold : holdsOn(ladder, side)) {
    for (const float lift : {3.0F, kStep + 3, kHalfHeight + 3}) {
      const float start = ladder.bottom.z + lift;
      const Sweep up = space.move({hold, start}, {hold, std::max(start, ladder.top.z + 1)}, Stance::Crouching);
      if (up.clear()) return up;
      if (!up.startSolid && (best.startSolid || up.end.z > best.end.z)) best = up;
    }
  }
  return best;
}

/// The side that players climb, if the mesh has another.
std::optional<Direction> trueFacing(const Space& space, const Ladder& ladder) {
  using enum Ladder::Top;
  const auto& tops = ladder.topAreas;
  const bool leadsOnlyDown = tops[Behind] != 0 && tops[Forward] == 0 && tops[Left] == 0 && tops[Right] == 0;
  const bool climbable = bestClimb(space, ladder, ladder.facing).clear();
  if (climbable && !leadsOnlyDown) return std::nullopt;
  for (const int turns : {2, 1, 3}) {
    const Direction side = kDirections[(ladder.facing + turns) % 4];
    if ((turns == 2 || !climbable) && bestClimb(space, ladder, side).clear()) return side;
  }
  return std::nullopt;
}

/// What keeps a climber from every area at the top; nothing if he gets onto one.
std::optional<Sweep> blockedExit(const View& view, const Ladder& ladder) {
  std::optional<Sweep> blocked;
  for (const AreaId id : ladder.topAreas) {
    const AreaIndex top = view.network->withId(id);
    if (!top) continue;
    const Area& area = view.area(top);
    for (const Vec2 hold : holdsOn(ladder, ladder.facing)) {
      const Vec3 exit = area.nearestTo(hold);
      for (const float lift : {2.0F, kStep, kHalfHeight, kCrouchJump}) {
        const float height = std::max(exit.z, ladder.top.z - kHeight) + lift;
        const Sweep across = view.space->move({hold, height}, {Vec2(exit), height}, Stance::Crouching);
        if (across.startSolid) continue;
        // An area may end nearer to a wall than a player's centre gets.
        if (planDistance(across.end, exit) < kHalfWidth) return std::nullopt;
        blocked = blocked.value_or(across);
      }
    }
  }
  return blocked;
}

/// Disconnecting both ends is how a Source mesh keeps bots off a ladder.
bool isTakenOut(const View& view, const Ladder& ladder) {
  return view.mesh().isSource() && ladder.bottomArea == 0 && ladder.topAreas == std::array<AreaId, 4>{};
}

Finding wrongWayFinding(const View& view, std::uint32_t index, Direction side) {
  const Ladder& ladder = view.mesh().ladders[index];
  const bool isStored = view.mesh().isSource();
  const Vec3 middle = (ladder.top + ladder.bottom) / 2.0F;
  const bool hasBack = !view.space->line(middle, middle - vectorOf(side) * kGrid).clear();
  const std::string reason = isStored || hasBack ? "" : ", because it has no wall behind it";
  const std::string message = fmt::format("The game takes ladder {} to face {}{}, but it is climbed from the {}.",
                                          index, nameOf(ladder.facing), reason, nameOf(side));
  std::string advice =
      side == opposite(ladder.facing)
          ? fmt::format("In the map, put a solid brush behind it, on its {} side, and keep its {} side clear.",
                        nameOf(opposite(side)), nameOf(side))
          : "In the map, make its brush wider along the wall than it is deep.";
  if (isStored) advice += " Then generate the mesh again.";
  return {"ladder-wrong-way", Severity::Warning, message, "Bots look for its rungs on the wrong side.", advice, middle};
}

std::optional<Finding> looseEndFinding(const View& view, std::uint32_t index) {
  const Ladder& ladder = view.mesh().ladders[index];
  const auto exists = [&](AreaId id) { return static_cast<bool>(view.network->withId(id)); };
  const AreaIndex bottom = view.network->withId(ladder.bottomArea);
  // The game takes the nearest area for the bottom, however far that is.
  const bool hasBottom =
      bottom && planDistance(view.area(bottom).nearestTo(ladder.bottom), ladder.bottom) <= kLadderReach;
  const bool hasTop = std::ranges::any_of(ladder.topAreas, exists);
  if (hasBottom && hasTop) return std::nullopt;
  const std::string_view end = hasTop ? "its bottom" : hasBottom ? "its top" : "either end";
  return Finding{"ladder-loose",
                 isTakenOut(view, ladder) ? Severity::Note : Severity::Warning,
                 fmt::format("Ladder {} has no area at {}.", index, end),
                 "Bots cannot use it.",
                 "Leave room to stand at both ends, and draw an area there with the mesh tools (F4).",
                 hasTop ? ladder.bottom : ladder.top};
}

std::optional<Finding> noRoomFinding(const View& view, std::uint32_t index) {
  const Ladder& ladder = view.mesh().ladders[index];
  const Sweep climb = bestClimb(*view.space, ladder, ladder.facing);
  const std::optional<Sweep> hit = climb.clear() ? blockedExit(view, ladder) : climb;
  if (!hit) return std::nullopt;
  const std::string_view end = hit->startSolid                                ? "at its bottom"
                               : hit->end.z + kHeight + kStep >= ladder.top.z ? "at its top"
                                                                              : "on the way up";
  Obstacle obstacle = hit->startSolid ? Obstacle{Obstacle::Kind::Wall} : obstacleHit(*view.space, *hit);
  if (!climb.clear()) obstacle.at.z += view.space->heightOf(Stance::Crouching);
  const bool isPlain = obstacle.kind == Obstacle::Kind::Wall && !obstacle.entity;
  const std::string message = fmt::format("Ladder {} has no room for a player {}{}.", index, end,
                                          isPlain ? "" : ", because of " + describeObstacle(*view.space, obstacle));
  return Finding{"ladder-blocked",
                 Severity::Warning,
                 message,
                 "Bots are routed over it and stick.",
                 "In the map, clear 32 units in front of it, and room to crouch at its top.",
                 hit->end};
}

}  // namespace

std::vector<LadderFault> findLadderFaults(const View& view) {
  std::vector<LadderFault> faults;
  for (std::uint32_t index = 0; index < view.mesh().ladders.size(); ++index) {
    const Ladder& ladder = view.mesh().ladders[index];
    const std::optional<Direction> side =
        view.space && !isTakenOut(view, ladder) ? trueFacing(*view.space, ladder) : std::nullopt;
    std::optional<Finding> finding = side ? wrongWayFinding(view, index, *side) : looseEndFinding(view, index);
    if (!finding && view.space) finding = noRoomFinding(view, index);
    if (!finding) continue;
    finding->item = {ItemKind::Ladder, index};
    finding->bounds = view.boundsOf(finding->item);
    drawLadder(view, ladder, finding->overlay);
    blameItsItem(view, *finding);
    const Vec3 out = vectorOf(side.value_or(ladder.facing)) * (2 * kHalfWidth);
    const AreaIndex head = view.network->grid().nearest(ladder.top - out);
    const bool hasHead = head && glm::distance(view.area(head).nearestTo(ladder.top), ladder.top) <= kLadderReach;
    faults.push_back(
        {std::move(*finding), view.network->areaNear(ladder.bottom + out, kLadderReach), hasHead ? head : AreaIndex()});
  }
  return faults;
}

const LadderFault* ladderToBlame(const View& view, std::span<const LadderFault> faults,
                                 std::span<const AreaIndex> starts, std::span<const AreaIndex> goals) {
  Reach reach(*view.network);
  const AreaSet reached = reach.from(starts);
  // More broken ladders may follow the first.
  for (const LadderFault& fault : faults) {
    if (!fault.foot || !fault.head || reached[fault.foot.index()] || reached[fault.head.index()]) continue;
    reach.add(fault.foot, fault.head);
    reach.add(fault.head, fault.foot);
  }
  const AreaSet leadsOn = reach.to(goals);
  const auto opens = [&](AreaIndex near, AreaIndex far) {
    return reached[near.index()] && !reached[far.index()] && leadsOn[far.index()];
  };
  const auto found = std::ranges::find_if(faults, [&](const LadderFault& fault) {
    return fault.foot && fault.head && (opens(fault.foot, fault.head) || opens(fault.head, fault.foot));
  });
  return found == faults.end() ? nullptr : &*found;
}

}  // namespace nodescope::navmesh
