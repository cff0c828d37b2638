#include "core/systems/navmesh/analysis/exits.h"

#include <algorithm>

namespace nodescope::navmesh {
namespace {

constexpr float kNoWayInView = std::numeric_limits<float>::infinity();

}  // namespace

Rounding::Rounding(const Ways& ways, std::span<const Goal> goals) {
  float mostLeft = 0;
  for (const Goal& goal : goals) {
    for (const float left : goal.left) mostLeft = left < Goal::kNoWay ? std::max(mostLeft, left) : mostLeft;
  }
  holdsUpTo = mostLeft + 16384;
  const float largestSum = holdsUpTo + mostLeft;
  // For each link, the search and `Exits` round a few sums between them, each by half a last bit at most.
  perLink = 3 * largestSum * std::numeric_limits<float>::epsilon();
  const auto isTooCheap = [&](const Ways::Neighbours& links) {
    return std::ranges::any_of(links, [&](const auto& link) { return link.second < perLink; });
  };
  if (largestSum >= Goal::kNoWay || std::ranges::any_of(ways.out, isTooCheap)) holdsUpTo = -1;
}

Exits::Exits(const Ways& ways, const Rounding& rounding, Node start, const std::function<bool(Node)>& sees)
    : ways_(ways),
      perLink_(rounding.perLink),
      holdsUpTo_(rounding.holdsUpTo),
      inView_(ways.out.size()),
      listOf_(ways.out.size()) {
  if (rounding.holdsUpTo < 0) return;
  earliest_ = costsInView(start, -perLink_, sees);
  latest_ = costsInView(start, perLink_, sees);
  provable_ =
      std::ranges::all_of(latest_, [&](float cost) { return cost == kNoWayInView || cost <= rounding.holdsUpTo; });
}

std::vector<float> Exits::costsInView(Node start, float extra, const std::function<bool(Node)>& sees) {
  std::vector costs(ways_.out.size(), kNoWayInView);
  OpenAreas open;
  open.push(costs[start] = 0, start);
  while (!open.empty()) {
    const Node from = open.leastArea();
    const bool current = open.leastPromise() == costs[from];
    open.pop();
    if (!current || !(inView_[from] || from == start || sees(from))) continue;
    inView_[from] = true;
    for (const auto& [to, cost] : ways_.out[from]) {
      const float there = costs[from] + (cost + extra);
      if (there < costs[to]) open.push(costs[to] = there, to);
    }
  }
  return costs;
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
  std::vector deadlines(latest_.size(), -1.0F);
  OpenAreas open;
  const auto allow = [&](Node area, float deadline) {
    deadlines[area] = deadline;
    open.push(holdsUpTo_ - deadline, area);
  };
  for (const Node area : border) allow(area, latest_[area]);
  std::vector<Exit> exits;
  while (!open.empty()) {
    const Node to = open.leastArea();
    const float deadline = deadlines[to];
    const bool current = open.leastPromise() == holdsUpTo_ - deadline;
    open.pop();
    if (!current) continue;
    for (const auto& [from, cost] : ways_.in[to]) {
      const float before = std::min(latest_[from], deadline - (cost - perLink_));
      if (inView_[from] && !inView_[to] && earliest_[from] <= before) exits.push_back({from, to});
      if (listOf_[from] != list && before >= 0 && before > deadlines[from]) allow(from, before);
    }
  }
  return exits;
}

}  // namespace nodescope::navmesh
