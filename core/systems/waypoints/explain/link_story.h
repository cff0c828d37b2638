#pragma once

#include "core/model/answer.h"
#include "core/systems/waypoints/build/recording.h"

namespace nodescope::waypoints {

/// Over a picture that has the link already, a line along it would cover the colour of its stage.
enum class LinkLines : std::uint8_t { Drawn, LeftOut };

/// Why two of the rebuilt nodes are linked or not. The moves of one hull are drawn, a step for each stride or piece of
/// an arc. The nodes and the hull must exist.
Answer explainLink(const Recording& recording, NodeId a, NodeId b, std::size_t hull,
                   LinkLines lines = LinkLines::Drawn);

}  // namespace nodescope::waypoints
