#pragma once

#include <string>

#include "core/base/io/bytes.h"
#include "core/base/io/error.h"

namespace nodescope {

/// A ZIP of maps/NAME.bsp and maps/graphs/NAME.nod. The graph is dated later and stored last, since the game replaces
/// one that is older than its map.
Result<Bytes> makeReleaseZip(const std::string& mapName, ByteSpan map, ByteSpan graph);

}  // namespace nodescope
