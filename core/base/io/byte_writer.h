#pragma once

#include <cassert>
#include <cstring>
#include <type_traits>
#include <utility>

#include "core/base/io/bytes.h"

namespace nodescope {

/// Appends little-endian values to a growing buffer.
class ByteWriter {
 public:
  /// The type is spelled at the call, so that a change of a field's type cannot change the file.
  template <class T>
  void write(std::type_identity_t<T> value) {
    static_assert(std::is_trivially_copyable_v<T>);
    zeros(sizeof value);
    std::memcpy(&bytes_[bytes_.size() - sizeof value], &value, sizeof value);
  }
  void append(ByteSpan bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }
  void zeros(std::size_t count) { bytes_.resize(bytes_.size() + count); }
  void zerosUpTo(std::size_t position) {
    assert(position >= bytes_.size());
    bytes_.resize(position);
  }

  std::size_t size() const { return bytes_.size(); }
  Bytes take() && { return std::move(bytes_); }

 private:
  Bytes bytes_;
};

}  // namespace nodescope
