#include "core/nodegraph/routing/row_pool.h"

#include <cstring>
#include <string_view>

namespace nodescope {

RowPool::RowPool() : heads_(std::size_t{1} << kBucketBits, kNone), tails_(heads_) {}

std::size_t RowPool::bucketOf(const std::int8_t* key) {
  std::uint64_t word = 0;
  static_assert(sizeof word == kKeyLength);
  std::memcpy(&word, key, sizeof word);
  return static_cast<std::size_t>(word * 0x9E3779B97F4A7C15ULL >> (64 - kBucketBits));
}

std::uint32_t RowPool::find(const RowBytes& row) const {
  if (row.size() >= bytes_.size()) return kNone;
  if (row.size() < kKeyLength) {
    const std::string_view pool(reinterpret_cast<const char*>(bytes_.data()), bytes_.size() - 1);
    return static_cast<std::uint32_t>(pool.find(reinterpret_cast<const char*>(row.data()), 0, row.size()));
  }
  const std::size_t end = bytes_.size() - row.size();
  for (std::uint32_t place = heads_[bucketOf(row.data())]; place < end; place = next_[place]) {
    if (std::memcmp(&bytes_[place], row.data(), row.size()) == 0) return place;
  }
  return kNone;
}

std::uint32_t RowPool::add(const RowBytes& row) {
  if (const std::uint32_t place = find(row); place != kNone) return place;
  const auto offset = static_cast<std::uint32_t>(bytes_.size());
  bytes_.insert(bytes_.end(), row.begin(), row.end());
  for (auto place = static_cast<std::uint32_t>(next_.size()); place + kKeyLength <= bytes_.size(); ++place) {
    const std::size_t bucket = bucketOf(&bytes_[place]);
    next_.push_back(kNone);
    (tails_[bucket] == kNone ? heads_[bucket] : next_[tails_[bucket]]) = place;
    tails_[bucket] = place;
  }
  return offset;
}

}  // namespace nodescope
