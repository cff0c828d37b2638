#pragma once

#include <span>

#include "core/model/overlay/overlay.h"

namespace nodescope {

/// Quick enough to be asked about every primitive of a large overlay.
class ItemSet {
 public:
  ItemSet() = default;
  explicit ItemSet(std::span<const Item> items) {
    for (const Item item : items) insert(item);
  }

  /// No item adds nothing.
  void insert(Item item) {
    if (!item) return;
    std::vector<bool>& members = byKind_[static_cast<std::size_t>(item.kind)];
    if (members.size() <= item.index) members.resize(std::size_t{item.index} + 1);
    members[item.index] = true;
  }
  bool contains(Item item) const {
    const std::vector<bool>& members = byKind_[static_cast<std::size_t>(item.kind)];
    return item.index < members.size() && members[item.index];
  }

 private:
  std::array<std::vector<bool>, static_cast<std::size_t>(ItemKind::Atom) + 1> byKind_;
};

}  // namespace nodescope
