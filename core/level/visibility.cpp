#include "core/level/visibility.h"

namespace nodescope {

LeafId Visibility::leafAt(std::span<const HullNode> nodes, HullRef root, Vec3 point) const {
  if (root < 0) return LeafId(0);
  int node = root;
  while (node >= 0) node = tree_[node][nodes[node].plane.distanceTo(point) > 0 ? 0 : 1];
  return LeafId(-1 - node);
}

std::vector<bool> Visibility::seenFrom(LeafId leaf) const {
  const std::int32_t offset = rowOffsets_[leaf.index()];
  const bool hasRow = leaf.value > 0 && offset >= 0 && offset < std::ssize(rows_);
  std::vector<bool> seen(rowOffsets_.size(), !hasRow);
  if (!hasRow) return seen;
  // One bit for each leaf from 1. A zero byte is followed by the number of zero bytes that it stands for.
  std::size_t next = 1;
  for (auto at = static_cast<std::size_t>(offset); at < rows_.size() && next < seen.size(); ++at) {
    const auto byte = static_cast<unsigned>(rows_[at]);
    if (byte == 0 && ++at < rows_.size()) next += 8 * static_cast<std::size_t>(rows_[at]);
    for (unsigned bit = 0; byte != 0 && bit < 8 && next < seen.size(); ++bit) seen[next++] = (byte >> bit & 1U) != 0;
  }
  return seen;
}

}  // namespace nodescope
