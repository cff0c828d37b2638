#pragma once

#include "core/systems/waypoints/build/build_site.h"
#include "core/systems/waypoints/network.h"

namespace nodescope::waypoints {

/// Two nodes on either side of a gap.
struct Miss {
  NodeId from;
  NodeId to;
  float cost = 0;  ///< Their distance, made longer by what speaks against a link.
};

/// The pairs that are nearest to joining two sets of nodes for a hull, the nearest first. Without a site, only
/// distances and the links of other hulls count.
std::vector<Miss> nearestMisses(const Network& network, const BuildSite* site, std::span<const NodeId> near,
                                std::span<const NodeId> far, std::size_t hull, std::size_t most);

/// The nodes of each zone that has links.
std::vector<std::vector<NodeId>> nodesByZone(std::span<const Zone> zones);

/// The gaps on the easiest way from one set of nodes to another over any of the other sets.
std::vector<Miss> chainOfMisses(const Network& network, const BuildSite* site,
                                std::span<const std::vector<NodeId>> sets, std::size_t first, std::size_t last,
                                std::size_t hull);

}  // namespace nodescope::waypoints
