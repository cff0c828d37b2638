#pragma once

#include "core/nodegraph/routing/route_rows.h"

namespace nodescope {

/// The pool of route bytes. A row that already occurs, at the first place that ends before the pool's last byte, is
/// shared. The game tries every place; this tries only those that begin with the row's first bytes.
class RowPool {
 public:
  RowPool();

  /// Returns the row's offset.
  std::uint32_t add(const RowBytes& row);
  RowBytes take() && { return std::move(bytes_); }

 private:
  static constexpr std::size_t kKeyLength = 8;
  static constexpr unsigned kBucketBits = 16;
  static constexpr std::uint32_t kNone = ~0U;

  static std::size_t bucketOf(const std::int8_t* key);
  std::uint32_t find(const RowBytes& row) const;

  RowBytes bytes_;
  // Places with the same bucket form a list in ascending order.
  std::vector<std::uint32_t> heads_;
  std::vector<std::uint32_t> tails_;
  std::vector<std::uint32_t> next_;
};

}  // namespace nodescope
