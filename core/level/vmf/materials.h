#pragma once

#include "core/level/geometry.h"
#include "core/level/source/source_data.h"
#include "core/level/vmf/vmf_map.h"

namespace nodescope {

// A material's own file is not at hand, so these go by its name, which must be in lower case.

ContentsMask contentsOfMaterial(std::string_view material);
/// Any side that is not plainly solid decides for the whole brush.
ContentsMask contentsOfSolid(const VmfSolid& solid);
/// Whether it only marks its entity's origin.
bool isOriginSolid(const VmfSolid& solid);
/// One grey pixel.
Texture textureOfMaterial(std::string material);

}  // namespace nodescope
