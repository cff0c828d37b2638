#pragma once

#include <bit>
#include <cstring>
#include <string>

#include "core/base/io/bytes.h"
#include "core/base/math/vec.h"

namespace nodescope {

static_assert(std::endian::native == std::endian::little, "The games' files are read as they lie in memory");

/// Reads little-endian values. Any overrun throws an InputError that names the file, the section and the byte.
class ByteReader {
 public:
  ByteReader(ByteSpan bytes, std::string file, std::string sectionName = {});

  template <class T>
  T read() {
    T value;
    std::memcpy(&value, bytes(sizeof value).data(), sizeof value);
    return value;
  }
  std::uint8_t u8() { return read<std::uint8_t>(); }
  std::int16_t i16() { return read<std::int16_t>(); }
  std::uint16_t u16() { return read<std::uint16_t>(); }
  std::int32_t i32() { return read<std::int32_t>(); }
  std::uint32_t u32() { return read<std::uint32_t>(); }
  float f32() { return read<float>(); }

  /// A finite number within the coordinate limit.
  float coordinate();
  Vec3 point();
  /// Text in a field of fixed size, up to its first NUL.
  std::string name(std::size_t size);

  ByteSpan bytes(std::size_t count) {
    if (count > remaining()) failShort(count);
    position_ += count;
    return bytes_.subspan(position_ - count, count);
  }
  void skip(std::size_t count) { bytes(count); }
  void seek(std::int64_t position);

  std::size_t size() const { return bytes_.size(); }
  std::size_t position() const { return position_; }
  std::size_t remaining() const { return bytes_.size() - position_; }

  /// A reader for a part of this one.
  ByteReader section(std::int64_t offset, std::int64_t length, std::string sectionName) const;
  /// The next `count` records as a section. It checks the count before anyone allocates for it.
  ByteReader records(std::int64_t count, std::size_t recordSize, std::string sectionName);
  /// How many records fill this reader; fails if they do not fill it exactly.
  std::size_t recordCount(std::size_t recordSize) const;
  /// `value` as an index below `count`; fails with "<what> 12 does not exist".
  std::size_t checkedIndex(std::int64_t value, std::size_t count, std::string_view what) const;

  [[noreturn]] void fail(std::string cause) const;

 private:
  [[noreturn]] void failShort(std::size_t wanted) const;

  ByteSpan bytes_;
  std::string file_;
  std::string section_;
  std::size_t base_ = 0;
  std::size_t position_ = 0;
};

}  // namespace nodescope
