#pragma once

#include "tests/support/text_map.h"

namespace nodescope::testing {

/// The .nod that the game would write for a map.
Bytes graphFileOf(const TextMap& map);

}  // namespace nodescope::testing
