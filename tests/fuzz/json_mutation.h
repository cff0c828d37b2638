#pragma once

#include <random>

#include "core/base/io/bytes.h"

namespace nodescope::testing {

bool isJson(ByteSpan bytes);
/// Changes one value, or removes or repeats it. The text stays JSON, so it reaches the code behind the parser.
/// New values are often taken from `other`, which is JSON too.
Bytes mutateJson(ByteSpan bytes, ByteSpan other, std::mt19937& random);

}  // namespace nodescope::testing
