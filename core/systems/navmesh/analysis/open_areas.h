#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace nodescope::navmesh {

/// A heap of areas by their promise, and of equals by their index. Promises are not negative, so they sort as their
/// bits do, and both fit one integer that is compared without a branch.
class OpenAreas {
 public:
  OpenAreas() { clear(); }

  bool empty() const { return size_ == 0; }
  float leastPromise() const { return std::bit_cast<float>(static_cast<std::uint32_t>(keys_[0] >> 32)); }
  std::uint32_t leastArea() const { return static_cast<std::uint32_t>(keys_[0]); }

  void clear() {
    keys_.assign(kChildren, kVacant);
    size_ = 0;
  }
  void push(float promise, std::uint32_t area) {
    if (keys_.size() <= size_ + kChildren) keys_.push_back(kVacant);
    rise(size_++, std::uint64_t{std::bit_cast<std::uint32_t>(promise)} << 32 | area);
  }
  void pop() {
    std::size_t hole = 0;
    for (std::size_t first = 1; first < size_; first = hole * kChildren + 1) {
      const std::size_t left = first + (keys_[first + 1] < keys_[first] ? 1 : 0);
      const std::size_t right = first + (keys_[first + 3] < keys_[first + 2] ? 3 : 2);
      const std::size_t least = left + (right - left) * static_cast<std::size_t>(keys_[right] < keys_[left]);
      keys_[hole] = keys_[least];
      hole = least;
    }
    if (hole != --size_) rise(hole, keys_[size_]);
    keys_[size_] = kVacant;
  }

 private:
  static constexpr std::size_t kChildren = 4;
  /// Fills the places after the last, so that every parent has all its children.
  static constexpr std::uint64_t kVacant = ~std::uint64_t{0};

  void rise(std::size_t hole, std::uint64_t key) {
    for (; hole > 0 && key < keys_[(hole - 1) / kChildren]; hole = (hole - 1) / kChildren)
      keys_[hole] = keys_[(hole - 1) / kChildren];
    keys_[hole] = key;
  }

  std::vector<std::uint64_t> keys_;
  std::size_t size_ = 0;
};

}  // namespace nodescope::navmesh
