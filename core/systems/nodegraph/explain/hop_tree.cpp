#include "core/systems/nodegraph/explain/hop_tree.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/routing/route_rows.h"

namespace nodescope {
namespace {

class HopTreePainter {
 public:
  HopTreePainter(const Graph& graph, TableId table, NodeNumber source, Overlay& overlay)
      : graph_(graph), table_(table), source_(source), overlay_(overlay), rows_(graph.nodes.size()) {}

  void drawRouteTo(NodeNumber target) {
    const NodeNumber first = nextHop(source_, target);
    if (first == source_) return crossOut(target);
    const Mark mark{colourOfGroup(groupOf(first))};
    overlay_.markers.push_back({graph_.node(target).peek, MarkerShape::Disc, 6, mark});
    // A garbled table can lead in a circle, and no sound route has as many hops as there are nodes.
    NodeNumber here = first;
    for (std::size_t hops = 0; here != target && hops < graph_.nodes.size(); ++hops) {
      const NodeNumber next = nextHop(here, target);
      if (next == here) break;
      if (drawn_.emplace(here, next).second)
        overlay_.lines.push_back({graph_.node(here).peek, graph_.node(next).peek, 1.8F, false, mark});
      here = next;
    }
  }

 private:
  NodeNumber nextHop(NodeNumber from, NodeNumber target) {
    NextHops& row = rows_[from.index()];
    if (row.empty()) row = decodeRow(graph_, table_, from);
    return NodeNumber(row[target.index()]);
  }

  /// Draws a first hop when it is met for the first time.
  std::size_t groupOf(NodeNumber first) {
    const auto group = static_cast<std::size_t>(std::ranges::find(firstHops_, first) - firstHops_.begin());
    if (group < firstHops_.size()) return group;
    firstHops_.push_back(first);
    const Mark mark{colourOfGroup(group)};
    overlay_.lines.push_back({graph_.node(source_).peek, graph_.node(first).peek, 3.5F, true, mark});
    overlay_.labels.push_back({graph_.node(first).peek, fmt::format("via {}", graph_.label(first)), mark});
    addKey(overlay_, {"Routes, in one colour for each first hop", colourOfGroup(0)});
    return group;
  }

  void crossOut(NodeNumber target) {
    if (graph_.node(target).kind != graph_.node(source_).kind) return;
    overlay_.markers.push_back({graph_.node(target).peek, MarkerShape::Cross, 9, {colours::kBad}});
    addKey(overlay_, {"No route", colours::kBad, MarkerShape::Cross});
  }

  const Graph& graph_;
  TableId table_;
  NodeNumber source_;
  Overlay& overlay_;
  std::vector<NextHops> rows_;  ///< Decoded when first needed.
  std::vector<NodeNumber> firstHops_;
  std::set<std::pair<NodeNumber, NodeNumber>> drawn_;
};

}  // namespace

Colour colourOfGroup(std::size_t group) {
  constexpr std::array<std::uint32_t, 10> kColours{0x4CD97B, 0x5AB8FF, 0xFFB020, 0xC792EA, 0xFF8FA3,
                                                   0x3DDBD9, 0xD4E157, 0xFF8A50, 0x8C9EFF, 0xBCAAA4};
  return Colour::fromHex(kColours[group % kColours.size()]);
}

void drawHopTree(const Graph& graph, TableId table, NodeNumber source, Overlay& overlay) {
  HopTreePainter painter(graph, table, source, overlay);
  for (NodeNumber target(0); target.index() < graph.nodes.size(); ++target.value) {
    if (target != source) painter.drawRouteTo(target);
  }
}

}  // namespace nodescope
