#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace nodescope {

/// Union-find over the numbers from 0, each of which starts in a set of its own.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0U); }

  void join(std::size_t a, std::size_t b) {
    const std::uint32_t first = leaderOf(a);
    const std::uint32_t second = leaderOf(b);
    parents_[std::max(first, second)] = std::min(first, second);
  }
  /// The lowest member of its set, whatever the order of the joins.
  std::uint32_t leaderOf(std::size_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return static_cast<std::uint32_t>(member);
  }
  /// Of every member.
  std::vector<std::uint32_t> leaders() && {
    // A parent is lower than its child, so it already names the leader.
    for (std::uint32_t& parent : parents_) parent = parents_[parent];
    return std::move(parents_);
  }

 private:
  std::vector<std::uint32_t> parents_;
};

}  // namespace nodescope
