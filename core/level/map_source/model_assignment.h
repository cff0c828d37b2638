#pragma once

#include "core/level/map_source/source_entity.h"

namespace nodescope {

/// The brushes of the world or of one entity, relative to that entity's origin.
struct BrushModel {
  std::vector<Brush> brushes;
  Bounds bounds;  ///< Of its brushes or of its BOUNDINGBOX brush, not yet widened. It may be empty.
};

struct AssignedModels {
  std::vector<Entity> entities;
  std::vector<BrushModel> models;
};

/// Does to the entity list what a compiler does: merges, removes and reorders entities, and numbers their models.
AssignedModels assignModels(std::vector<SourceEntity> entities, std::vector<std::string>& warnings);

}  // namespace nodescope
