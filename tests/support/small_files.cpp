#include "tests/support/small_files.h"

#include <bzlib.h>
#include <lzma.h>

#include <array>
#include <stdexcept>

#include "core/base/io/byte_writer.h"
#include "core/base/math/vec.h"

namespace nodescope::testing {
namespace {

void writeName(ByteWriter& out, std::string_view name, std::size_t size) {
  out.append(asBytes(name));
  out.zeros(size - name.size());
}

void writeNumbers(ByteWriter& out, std::initializer_list<std::size_t> numbers) {
  for (const std::size_t number : numbers) out.write<std::int32_t>(static_cast<std::int32_t>(number));
}

/// The properties and the stream.
Bytes packWithLzma(std::string_view text) {
  lzma_options_lzma options{};
  lzma_lzma_preset(&options, 0);
  const std::array<lzma_filter, 2> filters{{{LZMA_FILTER_LZMA1, &options}, {LZMA_VLI_UNKNOWN, nullptr}}};
  Bytes bytes(text.size() + 1000);
  std::size_t size = 5;
  if (lzma_properties_encode(filters.data(), bytes.data()) != LZMA_OK ||
      lzma_raw_buffer_encode(filters.data(), nullptr, asBytes(text).data(), text.size(), bytes.data(), &size,
                             bytes.size()) != LZMA_OK) {
    throw std::runtime_error("LZMA packing failed");
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace

Bytes smallWad() {
  constexpr std::size_t kTextureSize = 40 + 340 + 2 + 768 + 2;
  ByteWriter out;
  writeName(out, "WAD3", 4);
  writeNumbers(out, {1, 12 + kTextureSize});
  writeName(out, "wall", 16);
  writeNumbers(out, {16, 16, 40, 296, 360, 376});
  out.zeros(340);
  out.write<std::int16_t>(256);
  out.zeros(770);
  writeNumbers(out, {12, kTextureSize, kTextureSize, 0x43});
  writeName(out, "wall", 16);
  return std::move(out).take();
}

Bytes pakOf(const std::vector<std::string>& names) {
  ByteWriter out;
  writeName(out, "PACK", 4);
  writeNumbers(out, {12, 64 * names.size()});
  for (const std::string& name : names) {
    writeName(out, name, 56);
    writeNumbers(out, {12 + 64 * names.size(), 4});
  }
  writeName(out, "data", 4);
  return std::move(out).take();
}

Bytes navOfVersion(std::uint32_t version) {
  ByteWriter out;
  const auto u32 = [&](std::uint32_t value) { out.write<std::uint32_t>(value); };
  const auto zerosFrom = [&](std::uint32_t first, std::size_t count) { out.zeros(version >= first ? count : 0); };
  u32(0xFEEDFACE);
  u32(version);
  for (const auto& [first, count] : {std::pair(10, 4), {4, 4}, {14, 1}, {5, 2}, {12, 1}}) zerosFrom(first, count);
  u32(1);
  u32(7);
  out.write<std::uint8_t>(1);
  zerosFrom(9, 1);
  zerosFrom(13, 2);
  out.write<Vec3>({0, 0, 0});
  out.write<Vec3>({50, 25, 0});
  out.zeros(8 + 16);
  out.write<std::uint8_t>(1);
  if (version > 1) u32(1);
  out.write<Vec3>({12, 13, 0});
  if (version > 1) out.write<std::uint8_t>(1);
  out.zeros(version <= 14 ? 5 : 4);
  for (const auto& [first, count] : {std::pair(5, 2), {7, 8}, {8, 8}, {11, 16}, {16, 8}}) zerosFrom(first, count);
  if (version >= 6) u32(1);
  zerosFrom(6, version == 6 ? 61 : 60);
  return std::move(out).take();
}

Bytes bzip2Of(ByteSpan bytes) {
  std::string plain(asText(bytes));
  std::string packed(2 * plain.size() + 600, '\0');
  auto size = static_cast<unsigned>(packed.size());
  if (BZ2_bzBuffToBuffCompress(packed.data(), &size, plain.data(), static_cast<unsigned>(plain.size()), 1, 0, 0) !=
      BZ_OK)
    throw std::runtime_error("bzip2 packing failed");
  return {packed.begin(), packed.begin() + size};
}

Bytes lzmaLumpOf(std::string_view text) {
  const Bytes packed = packWithLzma(text);
  ByteWriter out;
  writeName(out, "LZMA", 4);
  writeNumbers(out, {text.size(), packed.size() - 5});
  out.append(packed);
  return std::move(out).take();
}

Bytes zipOf(std::string_view name, std::string_view text, ZipMethod method) {
  Bytes data(text.begin(), text.end());
  if (method == ZipMethod::Lzma) {
    data = packWithLzma(text);
    data.insert(data.begin(), {9, 20, 5, 0});
  }
  ByteWriter zip;
  zip.append(asBytes("PK\x03\x04"));
  zip.zeros(26);
  zip.append(data);
  const auto directory = static_cast<std::uint32_t>(zip.size());
  zip.append(asBytes("PK\x01\x02"));
  zip.zeros(6);
  zip.write<std::uint16_t>(static_cast<std::uint16_t>(method));
  zip.zeros(8);
  zip.write<std::uint32_t>(data.size());
  zip.write<std::uint32_t>(text.size());
  zip.write<std::uint16_t>(name.size());
  zip.zeros(16);
  zip.append(asBytes(name));
  zip.append(asBytes("PK\x05\x06"));
  zip.zeros(6);
  zip.write<std::uint16_t>(1);
  zip.zeros(4);
  zip.write<std::uint32_t>(directory);
  zip.zeros(2);
  return std::move(zip).take();
}

}  // namespace nodescope::testing
