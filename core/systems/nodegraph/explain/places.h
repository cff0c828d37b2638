#pragma once

#include "core/model/navigation_system.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// See NavigationSystem::locate. A bare number is read in the given graph.
Result<Location> locateIn(const MapGraphs& graphs, GraphSource source, std::string_view text);
std::string referenceTo(const MapGraphs& graphs, Item item);
/// A node's number in one graph, or "nrp:N" if that graph lacks it.
std::string labelOf(const MapGraphs& graphs, GraphSource source, NodeIndex node);
std::pair<Vec3, Vec3> endsOfLink(const MapGraphs& graphs, Item link);
Bounds boundsOfItem(const MapGraphs& graphs, Item item);

/// A node or an entity by its class, its number or name, and its place: func_door "gate" at 0 64 48.
std::string nameInEditor(const MapGraphs& graphs, GraphSource source, Item item);

}  // namespace nodescope
