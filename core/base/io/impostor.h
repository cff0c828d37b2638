#pragma once

#include <optional>
#include <string>

#include "core/base/io/bytes.h"

namespace nodescope {

/// Recognises files that people mistake for a map or a graph, and says what they are instead.
std::optional<std::string> describeImpostor(ByteSpan bytes);

}  // namespace nodescope
