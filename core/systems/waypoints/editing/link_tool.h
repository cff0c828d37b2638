#pragma once

#include "core/systems/waypoints/editing/waypoint_map.h"

namespace nodescope::waypoints {

/// In the order of the tool's choices.
enum class LinkOrder : std::uint8_t { Force, Forbid, AsBuilt };

/// The tool "link", which adds, changes or deletes the `info_node_link` of two nodes. It builds nothing.
Tool linkTool(const WaypointMap& map, const EditableNodes& nodes,
              const std::function<SystemPtr(EditedNodes)>& systemOf);
/// A change for that tool. Without a hull it is the human's.
Change orderLink(std::string from, std::string to, LinkOrder order, std::string hull = {});

/// Deletes the added `info_node_link`s that have lost a node since.
void dropLooseLinks(const WaypointMap& map, EditedNodes& edits);

/// For each change to nodes or links, whether the map has been saved with it.
std::vector<bool> changesHeldBy(const WaypointMap& map, std::span<const Change> changes);

}  // namespace nodescope::waypoints
