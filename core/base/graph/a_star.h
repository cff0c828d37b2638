#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

namespace nodescope {

/// One move of a search. Nodes are whatever the caller numbers from 0: waypoints, areas or sectors.
struct SearchStep {
  enum class Kind : std::uint8_t {
    Opened,    ///< Reached for the first time.
    Improved,  ///< Reached more cheaply than before.
    Taken,     ///< The most promising open node, whose neighbours are tried next.
  };
  Kind kind = Kind::Opened;
  std::uint32_t node = 0;
  std::uint32_t parent = 0;  ///< The start is its own.
  float cost = 0;            ///< From the start.
  float estimate = 0;        ///< Of the rest.
};

/// A*. One object serves many searches, one at a time, without allocating again.
class AStar {
 public:
  /// `neighbours(node, reach)` calls `reach(next, cost)` for each way on; costs are not negative. `estimate(node)`
  /// guesses the cost to the goal, and `observe` gets each SearchStep. True if there is a path.
  template <class Neighbours, class Estimate, class Observer>
  bool run(std::size_t nodeCount, std::uint32_t start, std::uint32_t goal, const Neighbours& neighbours,
           const Estimate& estimate, const Observer& observe) {
    for (const std::uint32_t node : touched_) states_[node] = {};
    touched_.clear();
    open_.clear();
    states_.resize(nodeCount);
    const auto reach = [&](std::uint32_t node, std::uint32_t parent, float cost) {
      State& state = states_[node];
      if (!(cost < state.cost)) return;
      const bool first = !reached(node);
      if (first) touched_.push_back(node);
      state = {cost, first ? estimate(node) : state.estimate, parent, true};
      open_.emplace_back(cost + state.estimate, node);
      std::ranges::push_heap(open_, std::greater{});
      observe(SearchStep{first ? SearchStep::Kind::Opened : SearchStep::Kind::Improved, node, parent, cost,
                         state.estimate});
    };
    reach(start, start, 0);
    while (!open_.empty()) {
      std::ranges::pop_heap(open_, std::greater{});
      const std::uint32_t node = open_.back().second;
      open_.pop_back();
      State& state = states_[node];
      if (!state.open) continue;
      state.open = false;
      observe(SearchStep{SearchStep::Kind::Taken, node, state.parent, state.cost, state.estimate});
      if (node == goal) return true;
      neighbours(node, [&](std::uint32_t next, float cost) { reach(next, node, state.cost + cost); });
    }
    return false;
  }

  template <class Neighbours, class Estimate>
  bool run(std::size_t nodeCount, std::uint32_t start, std::uint32_t goal, const Neighbours& neighbours,
           const Estimate& estimate) {
    return run(nodeCount, start, goal, neighbours, estimate, [](const SearchStep&) {});
  }

  /// These tell of the last search, even while it runs.
  bool reached(std::uint32_t node) const { return states_[node].cost < kUnreached; }
  float costTo(std::uint32_t node) const { return states_[node].cost; }
  std::uint32_t parentOf(std::uint32_t node) const { return states_[node].parent; }
  /// From the start; empty if the node was not reached.
  std::vector<std::uint32_t> pathTo(std::uint32_t node) const {
    if (!reached(node)) return {};
    std::vector<std::uint32_t> path{node};
    while (parentOf(path.back()) != path.back()) path.push_back(parentOf(path.back()));
    std::ranges::reverse(path);
    return path;
  }

 private:
  static constexpr float kUnreached = std::numeric_limits<float>::infinity();
  struct State {
    float cost = kUnreached;
    float estimate = 0;
    std::uint32_t parent = 0;
    bool open = false;
  };

  std::vector<State> states_;
  std::vector<std::uint32_t> touched_;
  std::vector<std::pair<float, std::uint32_t>> open_;
};

}  // namespace nodescope
