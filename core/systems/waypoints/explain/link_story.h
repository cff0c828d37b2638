#pragma once

#include "core/model/answer.h"
#include "core/systems/waypoints/build/recording.h"

namespace nodescope::waypoints {

/// Why two of the rebuilt nodes are linked or not. The moves of one hull are drawn, a step for each stride or piece of
/// an arc. The nodes and the hull must exist.
Answer explainLink(const Recording& recording, NodeId a, NodeId b, std::size_t hull);

}  // namespace nodescope::waypoints
