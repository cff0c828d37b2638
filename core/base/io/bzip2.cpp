#include "core/base/io/bzip2.h"

#include <bzlib.h>
#include <fmt/format.h>

#include <memory>
#include <new>

#include "core/base/io/error.h"

namespace nodescope {
namespace {

/// Returns what follows the stream.
ByteSpan appendBzip2Stream(ByteSpan packed, std::size_t mostBytes, Bytes& unpacked) {
  bz_stream stream{};
  if (BZ2_bzDecompressInit(&stream, 0, 0) != BZ_OK) throw std::bad_alloc();
  const std::unique_ptr<bz_stream, decltype(&BZ2_bzDecompressEnd)> closer(&stream, &BZ2_bzDecompressEnd);
  // The library only reads its input.
  stream.next_in = const_cast<char*>(asText(packed).data());
  stream.avail_in = static_cast<unsigned>(packed.size());
  // In pieces, because the format does not say how much there will be.
  Bytes piece(std::size_t{1} << 16);
  for (int state = BZ_OK; state != BZ_STREAM_END;) {
    stream.next_out = reinterpret_cast<char*>(piece.data());
    stream.avail_out = static_cast<unsigned>(piece.size());
    state = BZ2_bzDecompress(&stream);
    const ByteSpan filled = ByteSpan(piece).first(piece.size() - stream.avail_out);
    if (state == BZ_MEM_ERROR) throw std::bad_alloc();
    if (state < BZ_OK || (state == BZ_OK && filled.empty()))
      refuse("its bzip2 data is damaged or cut short; download it again");
    if (unpacked.size() + filled.size() > mostBytes)
      refuse(fmt::format("it would unpack to more than the limit of {} MB", mostBytes >> 20));
    unpacked.insert(unpacked.end(), filled.begin(), filled.end());
  }
  return packed.last(stream.avail_in);
}

}  // namespace

bool isBzip2(ByteSpan bytes) {
  return asText(bytes).starts_with("BZh");
}

Bytes unpackBzip2(ByteSpan packed, std::size_t mostBytes) {
  Bytes unpacked;
  // Packers that use several cores write one stream after another.
  do {
    packed = appendBzip2Stream(packed, mostBytes, unpacked);
  } while (isBzip2(packed));
  return unpacked;
}

}  // namespace nodescope
