#include "core/systems/senses/pool.h"

#include <numeric>
#include <utility>

namespace nodescope::senses {

Pool::Pool(int players) {
  std::iota(next_.begin(), next_.end(), 1);
  next_.back() = kEnd;
  for (int player = 0; player < players; ++player) insert({});
}

Pool::Slot Pool::insert(const Sound& sound) {
  const Slot slot = free_;
  if (slot == kEnd) return kEnd;
  free_ = std::exchange(next(slot), active_);
  active_ = slot;
  (*this)[slot] = sound;
  return slot;
}

Pool::SlotSet Pool::sweep(double time) {
  SlotSet freed;
  for (Slot* link = &active_; *link != kEnd;) {
    const Slot slot = *link;
    if ((*this)[slot].expiry > time + kTimeSlack) {
      link = &next(slot);
      continue;
    }
    *link = std::exchange(next(slot), free_);
    free_ = slot;
    freed.set(static_cast<std::size_t>(slot));
  }
  return freed;
}

std::vector<Pool::Slot> Pool::listFrom(Slot head) const {
  std::vector<Slot> list;
  for (Slot slot = head; slot != kEnd; slot = next_[static_cast<std::size_t>(slot)]) list.push_back(slot);
  return list;
}

}  // namespace nodescope::senses
