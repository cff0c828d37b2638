#include "core/base/io/byte_reader.h"

#include <fmt/format.h>

#include <cmath>

#include "core/base/io/error.h"
#include "core/base/limits.h"

namespace nodescope {

ByteReader::ByteReader(ByteSpan bytes, std::string file, std::string sectionName)
    : bytes_(bytes), file_(std::move(file)), section_(std::move(sectionName)) {}

float ByteReader::coordinate() {
  const float value = f32();
  if (!(std::abs(value) <= limits::kCoordinate)) fail(fmt::format("{} is not a usable coordinate", value));
  return value;
}

Vec3 ByteReader::point() {
  return Vec3{coordinate(), coordinate(), coordinate()};
}

std::string ByteReader::name(std::size_t size) {
  const std::string_view field = asText(bytes(size));
  return std::string(field.substr(0, field.find('\0')));
}

void ByteReader::seek(std::int64_t position) {
  if (position < 0 || static_cast<std::uint64_t>(position) > size()) {
    fail(fmt::format("offset {} lies outside the {} bytes here; the file is cut short or damaged", position, size()));
  }
  position_ = static_cast<std::size_t>(position);
}

ByteReader ByteReader::section(std::int64_t offset, std::int64_t length, std::string sectionName) const {
  const auto available = static_cast<std::int64_t>(size());
  if (offset < 0 || length < 0 || offset > available || length > available - offset) {
    const auto base = static_cast<std::int64_t>(base_);
    throw InputError({file_, sectionName,
                      fmt::format("needs {} bytes from byte {}, but the data ends at byte {}; the file is cut short or "
                                  "damaged",
                                  length, base + offset, base + available)});
  }
  ByteReader part(bytes_.subspan(static_cast<std::size_t>(offset), static_cast<std::size_t>(length)), file_,
                  std::move(sectionName));
  part.base_ = base_ + static_cast<std::size_t>(offset);
  return part;
}

ByteReader ByteReader::records(std::int64_t count, std::size_t recordSize, std::string sectionName) {
  ByteReader part = section(static_cast<std::int64_t>(position_), count * static_cast<std::int64_t>(recordSize),
                            std::move(sectionName));
  position_ += part.size();
  return part;
}

std::size_t ByteReader::recordCount(std::size_t recordSize) const {
  if (size() % recordSize != 0) {
    fail(fmt::format("{} bytes is not a whole number of {}-byte records", size(), recordSize));
  }
  return size() / recordSize;
}

std::size_t ByteReader::checkedIndex(std::int64_t value, std::size_t count, std::string_view what) const {
  if (value < 0 || static_cast<std::uint64_t>(value) >= count) {
    fail(fmt::format("{} {} does not exist (there are {})", what, value, count));
  }
  return static_cast<std::size_t>(value);
}

void ByteReader::fail(std::string cause) const {
  throw InputError(
      {file_, fmt::format("{}{}byte {}", section_, section_.empty() ? "" : ", ", base_ + position_), std::move(cause)});
}

void ByteReader::failShort(std::size_t wanted) const {
  fail(fmt::format("{} more bytes are needed but {} are left; the file is cut short or damaged", wanted, remaining()));
}

}  // namespace nodescope
