#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace nodescope {

/// Breadth-first search from one start after another. No node is reached twice, so over two-way links each start
/// gives a component.
class BreadthFirst {
 public:
  explicit BreadthFirst(std::size_t nodeCount) : parents_(nodeCount, kUnreached) {}

  /// `neighbours(node, reach)` calls `reach(next)` for each way on. Gives the nodes that no earlier start reached,
  /// nearest first; the next call ends that view.
  template <class Neighbours>
  std::span<const std::uint32_t> spread(std::size_t start, const Neighbours& neighbours) {
    const std::size_t first = order_.size();
    reach(start, static_cast<std::uint32_t>(start));
    for (std::size_t place = first; place < order_.size(); ++place) {
      const std::uint32_t node = order_[place];
      neighbours(node, [&](std::size_t next) { reach(next, node); });
    }
    return std::span(order_).subspan(first);
  }

  /// These hold even while it spreads.
  bool reached(std::size_t node) const { return parents_[node] != kUnreached; }
  /// A start is its own.
  std::uint32_t parentOf(std::size_t node) const { return parents_[node]; }
  /// All that the starts so far have reached.
  const std::vector<std::uint32_t>& order() const { return order_; }

 private:
  static constexpr std::uint32_t kUnreached = std::numeric_limits<std::uint32_t>::max();

  void reach(std::size_t node, std::uint32_t parent) {
    if (reached(node)) return;
    parents_[node] = parent;
    order_.push_back(static_cast<std::uint32_t>(node));
  }

  std::vector<std::uint32_t> parents_;
  std::vector<std::uint32_t> order_;
};

}  // namespace nodescope
