#pragma once

#include "core/level/map_source/source_entity.h"

namespace nodescope {

/// Whether it has a `zhlt_usemodel`.
bool borrowsModel(const SourceEntity& source);
/// Gives each borrower the model of the entity that it names, and puts it after that entity if it came before. The
/// other entities must have their models already. Nodes keep their keys and their order.
void lendModels(std::vector<SourceEntity>& entities, EntityNotes& notes);

}  // namespace nodescope
