#pragma once

#include <algorithm>

#include "core/base/io/byte_reader.h"

namespace nodescope {

/// The most that a map's lumps together, or one packed file, may unpack to. Real ones grow about fivefold.
constexpr std::size_t mostUnpackedBytes(std::size_t packedBytes) {
  return std::min(std::size_t{128} << 20, (std::size_t{8} << 20) + 32 * packedBytes);
}

/// Unpacks the rest of the reader: five property bytes, then a raw LZMA1 stream. Throws InputError.
Bytes unpackLzma(ByteReader packed, std::size_t size);

/// The same after Valve's header: "LZMA" and the two sizes.
Bytes unpackLzmaLump(ByteReader lump, std::size_t mostBytes);

}  // namespace nodescope
