#include "core/nodegraph/routing/path_search.h"

#include <algorithm>

namespace nodescope {

// The standard heap functions break ties differently, so the heap is spelled out.
inline void PathSearch::push(Entry entry) {
  std::size_t slot = heap_.size();
  heap_.push_back(entry);
  for (; slot > 0 && heap_[(slot - 1) / 2].distance > entry.distance; slot = (slot - 1) / 2) {
    heap_[slot] = heap_[(slot - 1) / 2];
  }
  heap_[slot] = entry;
}

inline PathSearch::Entry PathSearch::pop() {
  const Entry top = heap_.front();
  const Entry last = heap_.back();
  const std::size_t size = heap_.size() - 1;
  std::size_t slot = 0;
  for (std::size_t child = 1; child < size; child = 2 * slot + 1) {
    child += static_cast<std::size_t>((child + 1 < size) & (heap_[child + 1].distance < heap_[child].distance));
    if (!(heap_[child].distance < last.distance)) break;
    heap_[slot] = heap_[child];
    slot = child;
  }
  heap_[slot] = last;
  heap_.pop_back();
  return top;
}

void PathSearch::run(NodeNumber source, std::vector<SearchMove>* moves) {
  distances_.assign(links_.nodeCount(), std::numeric_limits<float>::infinity());
  previous_.assign(links_.nodeCount(), -1);
  overflowed_ = false;
  distances_[source.index()] = 0;
  previous_[source.index()] = source.value;
  push({0, source.value});
  while (!heap_.empty()) {
    const Entry current = pop();
    // The game expands stale entries too, but one that is clearly behind the node's best can improve nothing.
    const float best = distances_[current.node];
    if (!overflowed_ && current.distance > best * 1.001F + 1) continue;
    if (moves != nullptr)
      moves->push_back({SearchMove::Kind::Expanded, NodeNumber(current.node), {}, current.distance});
    for (const UsableLinks::Edge& edge : links_.from(current.node)) {
      const double sum = double{current.distance} + edge.weight;
      if (!(sum < distances_[edge.to] - 0.001)) continue;
      const auto distance = static_cast<float>(sum);
      distances_[edge.to] = distance;
      previous_[edge.to] = current.node;
      const bool fits = heap_.size() < queueSize_;
      if (fits) push({distance, edge.to});
      overflowed_ |= !fits;
      if (moves != nullptr) {
        moves->push_back({fits ? SearchMove::Kind::Improved : SearchMove::Kind::Dropped, NodeNumber(edge.to),
                          NodeNumber(current.node), distance});
      }
    }
  }
}

std::vector<NodeNumber> PathSearch::pathTo(NodeNumber target) const {
  if (!reached(target.index())) return {};
  std::vector<NodeNumber> path{target};
  while (previous_[path.back().index()] != path.back().value && path.size() <= previous_.size()) {
    path.emplace_back(previous_[path.back().index()]);
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace nodescope
