#pragma once

#include "core/base/io/bytes.h"

namespace nodescope {

bool isBzip2(ByteSpan bytes);
/// Throws InputError with a cause alone, also if there would be more than `mostBytes`.
Bytes unpackBzip2(ByteSpan packed, std::size_t mostBytes);

}  // namespace nodescope
