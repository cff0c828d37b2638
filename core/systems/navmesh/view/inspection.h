#pragma once

#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

Answer inspectItem(const View& view, Item item);

/// Parts of what the inspector draws, which playback shows too.
void drawCover(const Space& space, const Spot& spot, Overlay& overlay);
/// Returns the longest, or 0.
float drawSightLines(const View& view, const Spot& spot, Overlay& overlay);
void drawApproaches(const View& view, const Area& area, Overlay& overlay);
/// Each way across the area is one step.
void drawEncounters(const View& view, const Area& area, Drawing& drawing);
void drawLadder(const View& view, const Ladder& ladder, Overlay& overlay);

}  // namespace nodescope::navmesh
