#pragma once

#include "core/level/bsp_lumps.h"
#include "core/level/geometry.h"
#include "core/level/hull_tree.h"

namespace nodescope {

/// The faces of a BSP in its own order, with their textures and light. Throws InputError.
Geometry readBspGeometry(const BspLumps& lumps, std::span<const Plane> planes);

}  // namespace nodescope
