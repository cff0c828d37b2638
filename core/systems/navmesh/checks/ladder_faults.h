#pragma once

#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

/// A ladder that bots cannot use as players do.
struct LadderFault {
  Finding finding;  ///< Its item is the ladder.
  /// The areas that it would join if it worked; none where there is no area.
  AreaIndex foot;
  AreaIndex head;
};

std::vector<LadderFault> findLadderFaults(const View& view);

/// The ladder for want of which no route leads from the starts to the goals; null if none explains that.
const LadderFault* ladderToBlame(const View& view, std::span<const LadderFault> faults,
                                 std::span<const AreaIndex> starts, std::span<const AreaIndex> goals);

}  // namespace nodescope::navmesh
