#pragma once

#include "core/level/geometry.h"
#include "core/level/hull_tree.h"
#include "core/level/loaders/bsp_lumps.h"

namespace nodescope {

/// The faces of a BSP in its own order, with their textures and light. Throws InputError.
Geometry readBspGeometry(const BspLumps& lumps, std::span<const Plane> planes);

}  // namespace nodescope
