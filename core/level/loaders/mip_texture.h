#pragma once

#include "core/base/io/byte_reader.h"
#include "core/level/geometry.h"

namespace nodescope {

/// Reads a texture as maps and WADs store it, from the reader's position. Throws InputError if even its header is
/// missing. Pixels that are absent or damaged are left empty, as are those that would overdraw `pixelBudget`, which
/// keeps a file that names one picture many times from filling the memory.
Texture readMipTexture(ByteReader reader, std::size_t& pixelBudget);

}  // namespace nodescope
