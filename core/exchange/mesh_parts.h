#pragma once

#include <span>

#include "core/level/level.h"
#include "core/level/placed_model.h"
#include "core/model/overlay/palette.h"

namespace nodescope {

class NavigationSystem;

/// One named object of one colour, in map units.
struct MeshPart {
  std::string name;  ///< Only letters, digits and underscores, which every format and program takes.
  Colour colour;
  bool glows = false;         ///< Its colour does not depend on the light.
  std::vector<Vec3> corners;  ///< Three for each triangle, counter-clockwise.
};

/// The world and each brush entity, without sky, tool surfaces, triggers and clips.
std::vector<MeshPart> levelParts(const Level& level, std::span<const PlacedModel> models);

/// What the filter shows of a system's overlay, as solids, since programs do not render bare lines and points: a part
/// for the links of each stage colour, and one for each node.
std::vector<MeshPart> graphParts(const NavigationSystem& system, const OverlayFilter& filter, Palette palette);

}  // namespace nodescope
