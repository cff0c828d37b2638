#pragma once

#include "core/systems/sectors/scene/scene.h"

/// Where a scene's facets come from.
namespace nodescope::sectors {

/// Where a GoldSrc tree's solid or sky meets open space. Unlike the drawn faces, these include the invisible ones.
/// Each node visited takes one from `budget`; throws InputError when that is spent.
void addTreeFacets(const Tree& tree, const Bounds& bounds, std::size_t& budget, Soup& soup);

/// A GoldSrc map keeps clip brushes only in the trees that are grown by a box. This adds a barrier wherever the
/// crouching hull meets a wall above a floor, and the soup has nothing there.
void addClipWalls(const Tree& crouching, std::size_t& budget, Soup& soup);

/// Leaves out doubled and degenerate triangles, and warns of them and of holes.
void addMeshFacets(const Level& level, Soup& soup, std::vector<std::string>& warnings);

/// Fills in a machine's travel, speed and buttons.
void readMachine(const Level& level, std::span<const PlacedModel> models, const PlacedModel& placed, Body& body);

}  // namespace nodescope::sectors
