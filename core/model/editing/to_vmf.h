#pragma once

#include "core/model/editing/source_changes.h"

namespace nodescope {

/// `carryToSource` for a .vmf. The edited map is its compile, or the .vmf itself. Throws InputError if the source has
/// used up its Node IDs.
SourceChanges carryToVmf(const Level& edited, const NodeChanges& changes, const Level& source);

}  // namespace nodescope
