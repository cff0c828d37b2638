#pragma once

#include "core/systems/navmesh/network.h"

namespace nodescope::navmesh {

/// An empty name takes the place away. Throws a usage error if the file cannot hold the name.
void namePlace(Mesh& mesh, std::span<const AreaId> ids, std::string_view name);
/// The areas that are connected to this one, however indirectly, through areas of its own place or of none like it.
std::vector<AreaId> areasOfSamePlace(const Network& network, AreaIndex start);
/// Gives each area the place that `from` has under it. With `earlier`, only where that had another.
void carryPlaces(const Network& from, const Network* earlier, Mesh& onto);
/// Drops the names that no area has.
void dropUnusedPlaces(Mesh& mesh);

/// Names for a list to offer.
std::span<const std::string_view> usualPlaceNames();

}  // namespace nodescope::navmesh
