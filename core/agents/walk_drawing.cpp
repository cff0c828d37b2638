#include "core/agents/walk_drawing.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"

namespace nodescope {
namespace {

void drawHull(Hull hull, Vec3 origin, const Mark& mark, Overlay& overlay) {
  const Bounds box = boxOf(hull);
  overlay.boxes.push_back({testedBox(box).moved(origin), 2, mark});
  // The engine tests the small hull as a larger box that sticks out towards +x and +y.
  if (testedBox(box) != box) {
    overlay.boxes.push_back(
        {box.moved(origin), 1, {.colour = colours::kMuted, .from = mark.from, .until = mark.until}});
  }
}

}  // namespace

void drawEndOfWalk(const WalkStory& story, PlaybackPosition from, PlaybackPosition until, Overlay& overlay) {
  if (story.footsteps.empty()) return;
  const Step& last = story.footsteps.back();
  const Mark mark{.colour = story.passed() ? colours::kGood : colours::kBad, .from = from, .until = until};
  drawHull(story.hull, last.origin, mark, overlay);
  addKey(overlay,
         {story.passed() ? "The hull's box, arrived" : "The hull's box, stopped", mark.colour, MarkerShape::Frame});
  if (last.outcome == StepOutcome::NoFloor) {
    overlay.lines.push_back({last.unsupported, raised(last.unsupported, -kStepHeight), 2, true, mark});
    overlay.markers.push_back({last.unsupported, MarkerShape::Cross, 12, mark});
    addKey(overlay, {"A corner with no floor", mark.colour, MarkerShape::Cross});
  }
  // At the box's far edge and in a colour of its own, so that it can be read beside a red link.
  const Bounds box = testedBox(boxOf(story.hull)).moved(last.origin);
  overlay.labels.push_back(
      {{last.origin.x, box.high.y, box.high.z},
       fmt::format("{} hull {}", nameOf(story.hull), story.brief()),
       {.colour = story.passed() ? colours::kGood : colours::kHighlight, .from = from, .until = until}});
}

void drawWalk(const WalkStory& story, const WalkLook& look, Drawing& drawing) {
  Overlay& overlay = drawing.overlay;
  const auto first = static_cast<PlaybackPosition>(drawing.steps.size());
  const auto count = static_cast<PlaybackPosition>(story.footsteps.size());
  const PlaybackPosition end = look.stays ? kNever : first + count + 1;
  if (look.withLines) {
    overlay.lines.push_back({story.course.start,
                             story.course.target,
                             1.5F,
                             true,
                             {.colour = colours::kMuted, .from = first, .until = end}});
  }
  if (count > 1) addKey(overlay, {"Footstep", colours::kHighlight, MarkerShape::Disc});
  Vec3 previous = story.course.start;
  for (PlaybackPosition index = 0; index < count; ++index) {
    const Vec3 origin = story.footsteps[index].origin;
    const PlaybackPosition from = first + index + 1;
    const Mark trail{.colour = colours::kHighlight, .from = from, .until = end};
    if (look.withLines) overlay.lines.push_back({previous, origin, 2.5F, false, trail});
    previous = origin;
    if (index + 1 == count) {
      drawEndOfWalk(story, from, end, overlay);
      drawing.steps.push_back(fmt::format("The {} hull {}", nameOf(story.hull), story.outcome()));
    } else {
      overlay.markers.push_back({origin, MarkerShape::Disc, 5, trail});
      drawHull(story.hull, origin, {.colour = colours::kHighlight, .from = from, .until = from + 1}, overlay);
      drawing.steps.push_back(
          fmt::format("The {} hull, step {}: {}", nameOf(story.hull), index + 1, formatPoint(origin)));
    }
  }
}

}  // namespace nodescope
