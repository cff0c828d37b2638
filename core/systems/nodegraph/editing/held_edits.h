#pragma once

#include <span>

#include "core/model/change.h"
#include "core/model/item_key.h"

namespace nodescope {

/// Which changes to nodes the map has itself, as it does after they were sent to the editor or written into it.
/// `entities` are the level's.
std::vector<bool> editsHeldBy(const Level& level, const KeyTable& entities, std::span<const Change> changes);

}  // namespace nodescope
