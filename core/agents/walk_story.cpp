#include "core/agents/walk_story.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/level/collision/overlap.h"

namespace nodescope {
namespace {

/// Anything up to this height counts as a step that is too high, and anything taller as a wall.
constexpr float kTallestLedge = 64;

Bounds withHeights(Bounds box, float low, float high) {
  box.low.z = low;
  box.high.z = high;
  return box;
}

/// Names the entity if there is one. Returns whether that settles the cause.
bool blameEntity(const Site& site, EntityId blocker, WalkStory& story) {
  if (!blocker || blocker == kWorldEntity) return false;
  story.detail = site.level->entity(blocker).describe();
  if (site.placed(blocker)->solidity != Solidity::MonsterClip) return false;
  story.cause = WalkCause::MonsterClip;
  return true;
}

/// How far above `spot` the box could stand, if that is low enough to look like a step.
std::optional<float> ledgeHeight(const CollisionWorld& world, const Bounds& box, Vec3 spot, SweepFilter filter) {
  for (float height = kStepHeight + 2; height <= kTallestLedge + 2; height += 2) {
    const Sweep down = world.sweep(box, raised(spot, height), spot, filter);
    if (!down.startSolid) return down.end.z - spot.z;
  }
  return std::nullopt;
}

/// The clip hulls only say "solid". What the mapper sees there is found by looking at hull 0 in slices of the box.
void nameObstacle(const Site& site, const Bounds& body, const Step& step, WalkStory& story) {
  if (blameEntity(site, step.blocker, story)) return;
  const SweepFilter filter = story.course.filter;
  const auto solidIn = [&](const Bounds& box) { return overlapsVisibleSolid(site.world, box, filter); };
  const Bounds box = testedBox(body).moved(step.origin).grown(0.02F);
  const float knee = step.origin.z + kStepHeight;

  if (solidIn(withHeights(box, knee, knee + 0.5F))) {
    story.cause = WalkCause::Wall;
    if (const auto height = ledgeHeight(site.world, body, step.origin, filter)) {
      story.cause = WalkCause::StepTooHigh;
      story.height = height;
      story.detail += fmt::format("{}{:.0f} units; the most is 18", story.detail.empty() ? "" : ", ", *height);
    }
    return;
  }
  float floor = knee;
  while (floor > step.origin.z && !solidIn(withHeights(box, floor - 1, floor))) floor -= 1;
  story.cause = solidIn(withHeights(box, knee, floor + box.size().z)) ? WalkCause::Headroom : WalkCause::ClipBrush;
}

void nameSweptObstacle(const Site& site, const Bounds& box, EntityId blocker, SweepFilter filter, WalkStory& story) {
  if (blameEntity(site, blocker, story)) return;
  const bool pushable = blocker && site.placed(blocker)->solidity == Solidity::Box;
  story.cause = pushable || overlapsVisibleSolid(site.world, box, filter) ? WalkCause::Wall : WalkCause::ClipBrush;
}

void nameFailure(const Site& site, const Bounds& box, const Step& last, WalkStory& story) {
  switch (last.outcome) {
    case StepOutcome::Moved:
      story.cause = WalkCause::EndedTooFar;
      story.detail =
          fmt::format("{:.0f} units from the target, {:.0f} of them in height; the most is 64",
                      glm::length(last.origin - story.course.target), std::abs(last.origin.z - story.course.target.z));
      break;
    case StepOutcome::Blocked:
      if (story.course.swims) {
        nameSweptObstacle(site, testedBox(box).moved(last.origin).grown(0.1F), last.blocker, SweepFilter::Sight, story);
      } else {
        nameObstacle(site, box, last, story);
      }
      break;
    case StepOutcome::Drop: {
      story.cause = WalkCause::Drop;
      const Sweep fall = site.world.sweep(box, last.origin, raised(last.origin, -4096), story.course.filter);
      if (fall.fraction < 1) {
        story.height = last.origin.z - fall.end.z;
        story.detail = fmt::format("{:.0f} units; it must be under {}", *story.height,
                                   std::max(kStepHeight, story.course.longestFall));
      }
      break;
    }
    case StepOutcome::NoFloor: {
      story.cause = WalkCause::NoFloor;
      const Sweep fall = site.world.sight(last.unsupported, raised(last.unsupported, -4096));
      if (fall.fraction < 1 && !fall.startSolid)
        story.detail = fmt::format("it hangs over a drop of {:.0f} units", last.unsupported.z - fall.end.z);
      break;
    }
    case StepOutcome::LeavesWater:
      story.cause = WalkCause::LeavesWater;
      break;
  }
}

}  // namespace

std::string_view nameOf(WalkCause cause) {
  return std::array{
      "passes",      "wall",       "headroom",         "step too high",     "drop", "no floor under a corner",
      "monsterclip", "clip brush", "leaves the water", "ended too far away"}[static_cast<std::size_t>(cause)];
}

std::string WalkStory::outcome() const {
  if (passed()) {
    return hull == Hull::Fly
               ? "flies through"
               : fmt::format("{} it in {}", course.swims ? "swims" : "walks", counted(footsteps.size(), "step"));
  }
  const std::string reason = std::string(nameOf(cause)) + (detail.empty() ? "" : " (" + detail + ")");
  if (cause == WalkCause::EndedTooFar) return "has " + reason;
  if (hull != Hull::Fly) return fmt::format("stops at step {}, {}", footsteps.size(), reason);
  const float flown = glm::length(footsteps.back().origin - course.start);
  return flown == 0 ? "does not fit at the start, " + reason
                    : fmt::format("stops after {:.0f} units, {}", flown, reason);
}

std::string WalkStory::brief() const {
  if (cause == WalkCause::Wall && !detail.empty()) return "hits " + detail;
  if (height) return fmt::format("meets a {} of {:.0f}", cause == WalkCause::Drop ? "drop" : "step", *height);
  return std::array{"passes",
                    "hits a wall",
                    "lacks headroom",
                    "meets a high step",
                    "meets a drop",
                    "has no floor under a corner",
                    "hits a monsterclip",
                    "hits a clip brush",
                    "leaves the water",
                    "ends too far away"}[static_cast<std::size_t>(cause)];
}

WalkStory retellWalk(const Site& site, const Course& course, Hull hull) {
  WalkStory story{hull, course};
  const Walk walk = takeWalk(site.world, course, boxOf(hull), &story.footsteps);
  story.course.start = walk.start;
  if (!walk.arrived) nameFailure(site, boxOf(hull), walk.last, story);
  return story;
}

WalkStory retellFlight(const Site& site, const Course& course, Hull hull) {
  WalkStory story{hull, course};
  const Sweep sweep = site.world.sweep(boxOf(hull), course.start, course.target, course.filter);
  const Vec3 end = sweep.startSolid ? course.start : sweep.end;
  story.footsteps.push_back({sweep.clear() ? StepOutcome::Moved : StepOutcome::Blocked, end, sweep.entity});
  if (!sweep.clear()) nameSweptObstacle(site, boxOf(hull).moved(end).grown(1), sweep.entity, course.filter, story);
  return story;
}

WalkStory retellStep(const Site& site, const Bounds& box, SweepFilter filter, const Step& failed) {
  WalkStory story{.course = {.filter = filter}, .footsteps = {failed}};
  nameFailure(site, box, failed, story);
  return story;
}

WalkStory retellLinkTest(const Site& site, const PlacedNode& from, const PlacedNode& to, Hull hull) {
  if (hull != Hull::Fly) return retellWalk(site, courseBetween(from, to, site.profile), hull);
  const float lift = site.profile.flyLift;
  return retellFlight(site, {raised(from.position, lift), raised(to.position, lift), 0, false, SweepFilter::Sight},
                      hull);
}

}  // namespace nodescope
