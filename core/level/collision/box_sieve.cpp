#include "core/level/collision/box_sieve.h"

namespace nodescope {

BoxSieve::BoxSieve(std::span<const Bounds> boxes)
    : boxes_(boxes.begin(), boxes.end()), blocks_((boxes.size() + kPerBlock - 1) / kPerBlock) {
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    Block& block = blocks_[index / kPerBlock];
    const std::uint64_t bit = std::uint64_t{1} << index % kPerBlock;
    const glm::uvec3 low = slabsOf(boxes[index].low);
    const glm::uvec3 high = slabsOf(boxes[index].high);
    for (int axis = 0; axis < 3; ++axis) {
      for (std::uint32_t slab = low[axis]; slab < kSlabs; ++slab) block.begun[axis][slab] |= bit;
      for (std::uint32_t slab = 0; slab <= high[axis]; ++slab) block.unfinished[axis][slab] |= bit;
    }
  }
}

}  // namespace nodescope
