#include "core/nodegraph/stages/lookup_tables.h"

#include <zlib.h>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace nodescope {
namespace {

/// The slots that the game tries for a link, in order.
class Probe {
 public:
  Probe(const LinkHash& hash, const GraphLink& link) : size_(hash.entries.size()) {
    const std::array key{static_cast<std::int16_t>(link.from.value), static_cast<std::int16_t>(link.to.value)};
    const auto crc = static_cast<std::uint32_t>(crc32(0, reinterpret_cast<const Bytef*>(key.data()), sizeof key));
    slot_ = (crc >> 4) % size_;
    stride_ = static_cast<std::uint32_t>(hash.strides[crc & 15]);
  }
  std::size_t slot() const { return slot_; }
  void advance() { slot_ = (slot_ + stride_) % size_; }

 private:
  std::size_t size_;
  std::size_t slot_;
  std::size_t stride_;
};

}  // namespace

LinkHash buildLinkHash(std::span<const GraphLink> links) {
  LinkHash hash;
  const std::size_t size = 3 * links.size() / 2 + 3;
  hash.entries.assign(size, -1);
  for (std::size_t i = 0; i < hash.strides.size(); ++i) {
    std::size_t stride = std::max<std::size_t>(1, size * (i + 1) / (hash.strides.size() + 1));
    while (std::gcd(stride, size) != 1) --stride;
    hash.strides[i] = static_cast<std::int32_t>(stride);
  }
  for (std::size_t index = 0; index < links.size(); ++index) {
    Probe probe(hash, links[index]);
    while (hash.entries[probe.slot()] != -1) probe.advance();
    hash.entries[probe.slot()] = static_cast<std::int16_t>(index);
  }
  return hash;
}

std::optional<std::size_t> findHashSlot(const Graph& graph, const GraphLink& link) {
  const auto& slots = graph.hash.entries;
  if (slots.empty()) return std::nullopt;
  Probe probe(graph.hash, link);
  for (std::size_t tried = 0; tried < slots.size() && slots[probe.slot()] != -1; ++tried, probe.advance()) {
    if (slots[probe.slot()] == static_cast<std::ptrdiff_t>(graph.indexOf(link))) return probe.slot();
  }
  return std::nullopt;
}

RegionIndex buildRegions(std::span<GraphNode> nodes) {
  RegionIndex index;
  for (const GraphNode& node : nodes) index.range.add(node.peek);
  const auto whole = [](float value) { return static_cast<std::int64_t>(value); };
  for (GraphNode& node : nodes) {
    for (int axis = 0; axis < 3; ++axis) {
      const std::int64_t low = whole(index.range.low[axis]);
      node.region[axis] =
          static_cast<std::uint8_t>(256 * (whole(node.peek[axis]) - low) / (whole(index.range.high[axis]) - low + 1));
    }
  }
  index.order.resize(nodes.size());
  for (std::size_t axis = 0; axis < 3; ++axis) {
    std::vector<std::int32_t> list(nodes.size());
    std::iota(list.begin(), list.end(), 0);
    std::ranges::sort(list, {}, [&](std::int32_t node) {
      const auto& region = nodes[node].region;
      return std::tuple(region[axis], region[(axis + 1) % 3], region[(axis + 2) % 3], node);
    });
    index.first[axis].fill(255);
    for (std::int32_t position = 0; position < std::ssize(list); ++position) {
      index.order[position][axis] = list[position];
      const std::uint8_t region = nodes[list[position]].region[axis];
      index.first[axis][region] = std::min(index.first[axis][region], position);
      index.last[axis][region] = std::max(index.last[axis][region], position);
    }
  }
  return index;
}

}  // namespace nodescope
