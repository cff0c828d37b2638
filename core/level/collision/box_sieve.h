#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/math/vec.h"

namespace nodescope {

/// Finds, in their order, which of a few hundred boxes touch another of any size. Tables of bits rule out 64 at once.
class BoxSieve {
 public:
  BoxSieve() = default;
  explicit BoxSieve(std::span<const Bounds> boxes);

  template <class Visit>
  void touching(const Bounds& box, const Visit& visit) const {
    const glm::uvec3 low = slabsOf(box.low);
    const glm::uvec3 high = slabsOf(box.high);
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      const auto& [begun, unfinished] = blocks_[block];
      std::uint64_t left = begun[0][high.x] & begun[1][high.y] & begun[2][high.z] & unfinished[0][low.x] &
                           unfinished[1][low.y] & unfinished[2][low.z];
      for (; left != 0; left &= left - 1) {
        const std::size_t index = block * kPerBlock + static_cast<std::size_t>(std::countr_zero(left));
        if (boxes_[index].touches(box)) visit(index);
      }
    }
  }

 private:
  static constexpr std::size_t kPerBlock = 64;
  static constexpr std::uint32_t kSlabs = 128;
  /// By axis and slab.
  using Table = std::array<std::array<std::uint64_t, kSlabs>, 3>;
  struct Block {
    Table begun{};       ///< The boxes that begin in this slab or before.
    Table unfinished{};  ///< Those that end in it or after.
  };

  /// The outermost have no end.
  static glm::uvec3 slabsOf(Vec3 point) {
    const auto slab = [](float value) {
      const float place = value / 64 + kSlabs / 2.0F;
      return place > 0 ? static_cast<std::uint32_t>(place < kSlabs - 1 ? place : kSlabs - 1) : 0;
    };
    return {slab(point.x), slab(point.y), slab(point.z)};
  }

  std::vector<Bounds> boxes_;
  std::vector<Block> blocks_;
};

}  // namespace nodescope
