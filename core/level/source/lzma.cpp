#include "core/level/source/lzma.h"

#include <fmt/format.h>
#include <lzma.h>

#include <algorithm>
#include <array>
#include <memory>

namespace nodescope {
namespace {

void requireRoom(const ByteReader& packed, std::size_t size, std::size_t mostBytes) {
  if (size > mostBytes) packed.fail(fmt::format("it claims to unpack to {} bytes, which is too much", size));
}

}  // namespace

Bytes unpackLzma(ByteReader packed, std::size_t size) {
  requireRoom(packed, size, mostUnpackedBytes(packed.remaining()));
  const unsigned properties = packed.u8();
  lzma_options_lzma options{};
  options.lc = properties % 9;
  options.lp = properties / 9 % 5;
  options.pb = properties / 45;
  // No match reaches further back than the data is long.
  options.dict_size = std::max(std::min(packed.u32(), static_cast<std::uint32_t>(size)), LZMA_DICT_SIZE_MIN);
  const ByteSpan input = packed.bytes(packed.remaining());

  const std::array<lzma_filter, 2> filters{{{LZMA_FILTER_LZMA1, &options}, {LZMA_VLI_UNKNOWN, nullptr}}};
  lzma_stream stream{};
  const std::unique_ptr<lzma_stream, decltype(&lzma_end)> closer(&stream, &lzma_end);
  lzma_ret state = lzma_raw_decoder(&stream, filters.data());
  stream.next_in = input.data();
  stream.avail_in = input.size();

  // It grows with what really comes out, so that a false size costs nothing.
  Bytes unpacked;
  while (state == LZMA_OK && stream.total_out < size) {
    unpacked.resize(std::min<std::size_t>(size, stream.total_out + (1U << 20)));
    stream.next_out = unpacked.data() + stream.total_out;
    stream.avail_out = unpacked.size() - stream.total_out;
    state = lzma_code(&stream, LZMA_RUN);
  }
  if (stream.total_out != size) packed.fail("its LZMA data is damaged or cut short");
  return unpacked;
}

Bytes unpackLzmaLump(ByteReader lump, std::size_t mostBytes) {
  if (asText(lump.bytes(4)) != "LZMA") lump.fail("it is marked as packed, but has no LZMA header");
  const std::size_t size = lump.u32();
  requireRoom(lump, size, mostBytes);
  lump.skip(4);
  return unpackLzma(std::move(lump), size);
}

}  // namespace nodescope
