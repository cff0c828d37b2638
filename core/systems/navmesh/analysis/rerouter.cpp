#include "core/systems/navmesh/analysis/rerouter.h"

#include <algorithm>
#include <utility>

#include "core/base/graph/cheapest_paths.h"
#include "core/systems/navmesh/bots/routing.h"

namespace nodescope::navmesh {

Ways::Ways(const Network& network) : out(network.size()), in(network.size()) {
  for (Node from = 0; from < network.size(); ++from) {
    for (const Link& link : network.linksOf(AreaIndex(from))) {
      const float cost = Costs().of(network, AreaIndex(from), link).value_or(Goal::kNoWay);
      out[from].emplace_back(link.to.value, cost);
      in[link.to.index()].emplace_back(from, cost);
    }
  }
}

void Goal::findWays(const Ways& ways) {
  PathTree<float> tree = cheapestPaths<float>(ways.in.size(), {&area, 1}, [&](Ways::Node to, const auto& reach) {
    for (const auto& [from, cost] : ways.in[to]) reach(from, cost);
  });
  left = std::move(tree.costs);
  next = std::move(tree.parents);
  for (float& cost : left) cost = std::min(cost, kNoWay);
}

Rerouter::Rerouter(const Ways& ways, Node start) : ways_(ways), start_(start) {}

void Rerouter::aimAt(const Goal& goal) {
  goal_ = &goal;
  states_.assign(ways_.out.size(), {});
  open_.clear();
  blocks_.clear();
  reach(start_, start_, 0);
}

inline void Rerouter::reach(Node area, Node parent, float cost) {
  State& state = states_[area];
  if (!(cost < state.toBeat)) return;
  state.cost = state.toBeat = cost;
  state.parent = parent;
  open_.push(cost + goal_->left[area], area);
}

void Rerouter::block(Node area) {
  blocks_.push_back(area);
  states_[area].blocked = true;
  lost_.assign(1, area);
  for (std::size_t index = 0; index < lost_.size(); ++index) {
    const Node parent = lost_[index];
    states_[parent].cost = kUnreached;
    states_[parent].toBeat = states_[parent].blocked ? 0 : kUnreached;
    if (!std::exchange(states_[parent].closed, false)) continue;
    for (const auto& [child, cost] : ways_.out[parent]) {
      if (states_[child].cost == kUnreached || states_[child].parent != parent) continue;
      states_[child].cost = kUnreached;
      lost_.push_back(child);
    }
  }
  for (const Node lost : lost_) {
    for (const auto& [from, cost] : ways_.in[lost]) {
      if (states_[from].closed) reach(lost, from, states_[from].cost + cost);
    }
  }
}

std::vector<Rerouter::Node> Rerouter::route() {
  if (goal_->left[start_] >= Goal::kNoWay || isShutIn()) return {};
  while (!open_.empty()) {
    const Node area = open_.leastArea();
    State& state = states_[area];
    const bool current = !state.closed && open_.leastPromise() == state.cost + goal_->left[area];
    if (current && hasFreeWay(area)) {
      std::vector<Node> path;
      path.reserve(64);
      path.push_back(area);
      while (path.back() != start_) path.push_back(states_[path.back()].parent);
      std::ranges::reverse(path);
      return path;
    }
    open_.pop();
    if (!current) continue;
    state.closed = true;
    state.toBeat = 0;
    for (const auto& [to, cost] : ways_.out[area]) reach(to, area, state.cost + cost);
  }
  Enclosure& enclosure = enclosures_.emplace_back(Enclosure{blocks_});
  for (const State& state : states_) enclosure.inside.push_back(state.closed);
  return {};
}

bool Rerouter::isShutIn() const {
  return std::ranges::any_of(enclosures_, [&](const Enclosure& each) {
    return !each.inside[goal_->area] &&
           std::ranges::all_of(each.blocks, [&](Node area) { return states_[area].blocked; });
  });
}

bool Rerouter::hasFreeWay(Node from) {
  if (goal_->left[from] >= Goal::kNoWay) return false;
  Node end = from;
  while (end != goal_->area && !states_[end].blocked && !states_[end].cutIn) end = goal_->next[end];
  if (end == goal_->area) return true;
  for (; from != end; from = goal_->next[from]) states_[from].cutIn = true;
  return false;
}

}  // namespace nodescope::navmesh
