#include "core/systems/navmesh/analysis/exits.h"

#include <algorithm>
#include <queue>

#include "core/base/graph/cheapest_paths.h"

namespace nodescope::navmesh {
namespace {

constexpr double kNoWayInView = std::numeric_limits<double>::infinity();

}  // namespace

Rounding::Rounding(const Ways& ways, std::span<const Goal> goals) {
  double mostLeft = 0;
  for (const Goal& goal : goals) {
    for (const float left : goal.left) mostLeft = left < Goal::kNoWay ? std::max<double>(mostLeft, left) : mostLeft;
  }
  holdsUpTo = mostLeft + 16384;
  const double largestSum = holdsUpTo + mostLeft;
  // A link adds to the cost so far and to the cost left, and each of those is off by half a last bit at most.
  perLink = 2 * largestSum * std::numeric_limits<float>::epsilon();
  const auto isTooCheap = [&](const Ways::Neighbours& links) {
    return std::ranges::any_of(links, [&](const auto& link) { return link.second < perLink; });
  };
  if (largestSum >= Goal::kNoWay || std::ranges::any_of(ways.out, isTooCheap)) holdsUpTo = -1;
}

Exits::Exits(const Ways& ways, const Rounding& rounding, Node start, const std::function<bool(Node)>& sees)
    : ways_(ways), perLink_(rounding.perLink), inView_(ways.out.size()), listOf_(ways.out.size()) {
  if (rounding.holdsUpTo < 0) return;
  earliest_ = costsInView(start, -perLink_, sees);
  latest_ = costsInView(start, perLink_, sees);
  provable_ = std::ranges::all_of(latest_, [&](double cost) { return cost == kNoWayInView || cost <= rounding.holdsUpTo; });
}

std::vector<double> Exits::costsInView(Node start, double extra, const std::function<bool(Node)>& sees) {
  const auto onwards = [&](Node from, const auto& reach) {
    if (from != start && !sees(from)) return;
    inView_[from] = true;
    for (const auto& [to, cost] : ways_.out[from]) reach(to, cost + extra);
  };
  return cheapestPaths<double>(ways_.out.size(), {&start, 1}, onwards).costs;
}

const std::vector<Exit>* Exits::towards(Node goal) {
  if (!provable_ || latest_[goal] != kNoWayInView) return nullptr;
  if (listOf_[goal] == 0) {
    const auto list = static_cast<std::uint32_t>(lists_.size() + 1);
    lists_.push_back(exitsLeadingTo(claimHinterland(goal, list), list));
  }
  return &lists_[listOf_[goal] - 1];
}

std::vector<Exits::Node> Exits::claimHinterland(Node goal, std::uint32_t list) {
  std::vector<Node> border;
  std::vector<Node> claimed{goal};
  claimed.reserve(listOf_.size());
  listOf_[goal] = list;
  for (std::size_t index = 0; index < claimed.size(); ++index) {
    for (const auto& [from, cost] : ways_.in[claimed[index]]) {
      if (listOf_[from] == list) continue;
      listOf_[from] = list;
      (latest_[from] == kNoWayInView ? claimed : border).push_back(from);
    }
  }
  return border;
}

std::vector<Exit> Exits::exitsLeadingTo(std::span<const Node> border, std::uint32_t list) const {
  // The most that a route may have cost at each area, if it is to get to the border and be late nowhere.
  std::vector deadlines(latest_.size(), -1.0);
  std::priority_queue<std::pair<double, Node>> open;
  for (const Node area : border) open.emplace(deadlines[area] = latest_[area], area);
  std::vector<Exit> exits;
  while (!open.empty()) {
    const auto [deadline, to] = open.top();
    open.pop();
    if (deadline < deadlines[to]) continue;
    for (const auto& [from, cost] : ways_.in[to]) {
      const double before = std::min(latest_[from], deadline - (cost - perLink_));
      if (inView_[from] && !inView_[to] && earliest_[from] <= before) exits.push_back({from, to});
      if (listOf_[from] != list && before >= 0 && before > deadlines[from]) open.emplace(deadlines[from] = before, from);
    }
  }
  return exits;
}

}  // namespace nodescope::navmesh
