#pragma once

#include "core/agents/walk_story.h"
#include "core/model/answer.h"

namespace nodescope {

struct WalkLook {
  bool stays = true;      ///< Otherwise it is gone at the step after its last.
  bool withLines = true;  ///< A walk along a link leaves them out, since they would cover the link's colour.
};

/// Adds one step per footstep to a drawing.
void drawWalk(const WalkStory& story, const WalkLook& look, Drawing& drawing);
/// Only where the walk ends: the hull's box, and the cause in words.
void drawEndOfWalk(const WalkStory& story, PlaybackPosition from, PlaybackPosition until, Overlay& overlay);

}  // namespace nodescope
