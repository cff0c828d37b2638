#pragma once

#include <bitset>

#include "core/systems/senses/sound.h"

namespace nodescope::senses {

/// The game's 64 slots, threaded on an active and a free list.
class Pool {
 public:
  static constexpr int kSize = 64;
  /// An index, or kEnd.
  using Slot = int;
  static constexpr Slot kEnd = -1;
  using SlotSet = std::bitset<kSize>;

  /// The first slots go to the possible players, and never expire.
  explicit Pool(int players = 1);

  /// kEnd if there is no free slot, and the sound is dropped.
  Slot insert(const Sound& sound);
  /// Frees every sound that has expired, and says which.
  SlotSet sweep(double time);

  Sound& operator[](Slot slot) { return sounds_[static_cast<std::size_t>(slot)]; }
  const Sound& operator[](Slot slot) const { return sounds_[static_cast<std::size_t>(slot)]; }
  /// From the head.
  std::vector<Slot> activeList() const { return listFrom(active_); }
  std::vector<Slot> freeList() const { return listFrom(free_); }

  bool operator==(const Pool&) const = default;

 private:
  Slot& next(Slot slot) { return next_[static_cast<std::size_t>(slot)]; }
  std::vector<Slot> listFrom(Slot head) const;

  std::array<Sound, kSize> sounds_;
  std::array<Slot, kSize> next_{};
  Slot active_ = kEnd;
  Slot free_ = 0;
};

}  // namespace nodescope::senses
