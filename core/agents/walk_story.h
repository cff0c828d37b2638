#pragma once

#include <optional>

#include "core/level/world/site.h"
#include "core/model/answer.h"
#include "core/nodegraph/stages/walk.h"

namespace nodescope {

enum class WalkCause : std::uint8_t {
  None,
  Wall,
  Headroom,
  StepTooHigh,
  Drop,
  NoFloor,
  MonsterClip,
  ClipBrush,
  LeavesWater,
  EndedTooFar,
};

/// "wall", "no floor under a corner"
std::string_view nameOf(WalkCause cause);

/// One hull's test, taken again with every footstep kept and the failure named.
struct WalkStory {
  Hull hull = Hull::Small;
  Course course;
  std::vector<Step> footsteps;  ///< A flight has one: where it ends.
  WalkCause cause = WalkCause::None;
  std::string detail;           ///< What was in the way, or how high or far; may be empty.
  std::optional<float> height;  ///< Of the step or the drop that stops it.

  bool passed() const { return cause == WalkCause::None; }
  /// "stops at step 9, headroom"
  std::string outcome() const;
  /// Short enough for a label: "lacks headroom", "meets a step of 24".
  std::string brief() const;
};

WalkStory retellWalk(const Site& site, const Course& course, Hull hull);
/// One sweep of a hull's box from the course's start to its target.
WalkStory retellFlight(const Site& site, const Course& course, Hull hull);
/// Names what made one step of any box fail. The story has that step alone, and no hull of its own.
WalkStory retellStep(const Site& site, const Bounds& box, SweepFilter filter, const Step& failed);
/// The builder's test of a link for one hull.
WalkStory retellLinkTest(const Site& site, const PlacedNode& from, const PlacedNode& to, Hull hull);

}  // namespace nodescope
