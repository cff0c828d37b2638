#pragma once

#include "core/model/editing/node_changes.h"

namespace nodescope {

/// The text of the .vmf that `level` was read from, with the changes. New nodes get fresh Node IDs, which new links
/// follow. Throws InputError if the file no longer has the level's nodes, or if a change concerns an instance.
std::string editedVmf(std::string_view text, const std::string& file, const Level& level, NodeChanges changes);

}  // namespace nodescope
