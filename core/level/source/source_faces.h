#pragma once

#include "core/level/geometry.h"
#include "core/level/source/source_data.h"
#include "core/level/source/source_lumps.h"

namespace nodescope {

struct SourceFaces {
  Geometry geometry;
  std::vector<TerrainTriangle> terrain;
  /// Where each of the file's faces starts in the geometry, and where the last one ends. A displacement makes many.
  std::vector<std::uint32_t> starts;
};

/// Throws InputError.
SourceFaces readSourceFaces(const SourceLumps& lumps, std::span<const BrushSide> planes);

}  // namespace nodescope
