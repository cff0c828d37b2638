#include "core/nodegraph/repair/numbering.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/graph/breadth_first.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/nodegraph/routing/route_rows.h"

namespace nodescope {
namespace {

using Order = std::vector<NodeIndex>;

class Numbering {
 public:
  Numbering(const Recording& build, const Site& site) : build_(build), neighbours_(build.nodes.size()) {
    for (const Candidate& link : build.candidates) {
      if (link.fate != Fate::Final) continue;
      links_.emplace_back(&link, passageThrough(link.entity, site));
      neighbours_[link.from.index()].push_back(link.to);
      neighbours_[link.to.index()].push_back(link.from);
    }
  }

  /// Less is better: first the links that do not fit and have no way round, then all that do not fit.
  std::pair<std::size_t, std::size_t> cost(const Order& order) const {
    std::vector<NodeNumber> numbers(order.size());
    for (std::size_t number = 0; number < order.size(); ++number) numbers[order[number].index()] = NodeNumber(number);
    const auto fits = [&](const Candidate* link) {
      return hopFits(numbers[link->from.index()], numbers[link->to.index()], order.size());
    };
    const auto misfits =
        static_cast<std::size_t>(std::ranges::count_if(links_, [&](const auto& link) { return !fits(link.first); }));
    std::size_t vital = 0;
    for (std::size_t index = 0; index < TableId::kCount && misfits > 0; ++index) {
      const TableId table = TableId::at(index);
      std::vector<std::vector<UsableLinks::Edge>> edges(order.size());
      for (const auto& [link, passage] : links_) {
        if (isUsable(link->bits, passage, table) && fits(link))
          edges[link->from.index()].push_back({link->to.value, 0});
      }
      const Connectivity reach{UsableLinks(edges)};
      for (const auto& [link, passage] : links_) {
        if (isUsable(link->bits, passage, table) &&
            !reach.reaches(NodeNumber(link->from.value), NodeNumber(link->to.value)))
          ++vital;
      }
    }
    return {vital, misfits};
  }

  /// A sweep across the map in one direction.
  Order sweep(Order order, float radians) const {
    const Vec2 direction{std::cos(radians), std::sin(radians)};
    std::ranges::stable_sort(order, {},
                             [&](NodeIndex node) { return glm::dot(Vec2(build_.node(node).position), direction); });
    return order;
  }

  /// Breadth first, with each island begun at its first node in `starts`.
  Order spread(const Order& starts) const {
    BreadthFirst search(starts.size());
    for (const NodeIndex start : starts) {
      search.spread(start.index(), [&](std::uint32_t node, const auto& reach) {
        for (const NodeIndex next : neighbours_[node]) reach(next.index());
      });
    }
    return Order(search.order().begin(), search.order().end());
  }

  /// Moves every node towards the middle of its neighbours' numbers.
  Order smooth(Order order) const {
    std::vector<double> place(order.size());
    for (int round = 0; round < 8; ++round) {
      for (std::size_t number = 0; number < order.size(); ++number)
        place[order[number].index()] = static_cast<double>(number);
      std::vector<double> pulled = place;
      for (std::size_t node = 0; node < order.size(); ++node) {
        for (const NodeIndex other : neighbours_[node]) pulled[node] += place[other.index()];
        pulled[node] /= static_cast<double>(neighbours_[node].size() + 1);
      }
      std::ranges::stable_sort(order, {}, [&](NodeIndex node) { return pulled[node.index()]; });
    }
    return order;
  }

 private:
  const Recording& build_;
  std::vector<std::pair<const Candidate*, Passage>> links_;
  std::vector<std::vector<NodeIndex>> neighbours_;
};

}  // namespace

std::vector<NodeIndex> chooseNumbering(const Recording& build, const Site& site, std::vector<NodeIndex> gameOrder,
                                       const Progress& progress) {
  constexpr int kDirections = 8;
  const Numbering numbering(build, site);
  Order best = std::move(gameOrder);
  auto bestCost = numbering.cost(best);
  for (int turn = 0; turn < kDirections && bestCost.second > 0; ++turn) {
    const Order swept = numbering.sweep(best, static_cast<float>(turn) * std::numbers::pi_v<float> / kDirections);
    const Order spread = numbering.spread(swept);
    for (const Order& order : {swept, spread, numbering.smooth(swept), numbering.smooth(spread)}) {
      progress.report("Numbering", static_cast<float>(turn) / kDirections);
      if (const auto cost = numbering.cost(order); cost < bestCost) std::tie(best, bestCost) = std::pair(order, cost);
    }
  }
  return best;
}

}  // namespace nodescope
