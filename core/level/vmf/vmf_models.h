#pragma once

#include "core/base/io/progress.h"
#include "core/level/level.h"
#include "core/level/source/source_data.h"
#include "core/level/vmf/vmf_map.h"

namespace nodescope {

/// What a brush is part of.
enum class SolidUse : std::uint8_t {
  Structure,
  Detail,  ///< It blocks, but seals nothing.
  Ladder,
};

struct VmfModel {
  Exact3 origin{0};
  std::vector<std::pair<VmfSolid, SolidUse>> solids;
};

/// Empty if it encloses no space.
Bounds boundsOfSolid(const VmfSolid& solid);

/// Gives a level that has its entities the models and faces, and `data` the brushes and the terrain. The first model is
/// the world. Throws InputError, without a file's name.
void compileVmfModels(std::span<const VmfModel> models, Level& level, SourceData& data, const Progress& progress);

}  // namespace nodescope
