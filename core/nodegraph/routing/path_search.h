#pragma once

#include "core/nodegraph/routing/usable_links.h"

namespace nodescope {

/// The game's queue holds this many entries and silently drops the rest.
inline constexpr std::size_t kGameQueueSize = 100;
inline constexpr std::size_t kUnlimitedQueue = ~std::size_t{0};

struct SearchMove {
  enum class Kind : std::uint8_t { Expanded, Improved, Dropped };
  Kind kind;
  NodeNumber node;
  NodeNumber from;  ///< For Improved and Dropped.
  float distance;
};

/// Dijkstra's search with the game's rounding and its order among ties, which decide the tables' bytes.
class PathSearch {
 public:
  PathSearch(const UsableLinks& links, std::size_t queueSize) : links_(links), queueSize_(queueSize) {}

  /// Searches the whole graph. `moves`, if given, receives everything that the search does.
  void run(NodeNumber source, std::vector<SearchMove>* moves = nullptr);

  bool reached(std::size_t node) const { return previous_[node] >= 0; }
  float distance(std::size_t node) const { return distances_[node]; }
  /// Each node's predecessor: the source's is itself, and an unreached node's is -1.
  std::span<const std::int32_t> previous() const { return previous_; }
  /// From the source to the target; empty if it was not reached.
  std::vector<NodeNumber> pathTo(NodeNumber target) const;
  bool overflowed() const { return overflowed_; }

 private:
  struct Entry {
    float distance;
    std::int32_t node;
  };
  void push(Entry entry);
  Entry pop();

  const UsableLinks& links_;
  std::size_t queueSize_;
  std::vector<float> distances_;
  std::vector<std::int32_t> previous_;
  std::vector<Entry> heap_;
  bool overflowed_ = false;
};

}  // namespace nodescope
