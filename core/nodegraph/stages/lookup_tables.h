#pragma once

#include <optional>

#include "core/nodegraph/data/graph.h"

namespace nodescope {

/// The hash's slots hold link indices as 16 bits with a sign.
inline constexpr std::size_t kMostHashedLinks = 32'768;

/// The game picks its strides at random; these are fixed, so that builds repeat.
LinkHash buildLinkHash(std::span<const GraphLink> links);
/// The slot in which the game finds a link.
std::optional<std::size_t> findHashSlot(const Graph& graph, const GraphLink& link);

/// Also sets each node's region bytes. The lists are fully sorted, which the game's own faulty sort does not achieve.
RegionIndex buildRegions(std::span<GraphNode> nodes);

}  // namespace nodescope
