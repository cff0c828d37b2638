#include "core/agents/routes/nearest_node.h"

#include <zlib.h>

#include <algorithm>

namespace nodescope {
namespace {

constexpr int kLastCell = 255;

struct CellRange {
  int low = 0;
  int high = kLastCell;

  bool holds(int cell) const { return cell >= low && cell <= high; }
};

class NearestSearch {
 public:
  NearestSearch(const Graph& graph, const CollisionWorld* world, NodeKind kind, Vec3 point)
      : graph_(graph), world_(world), kind_(kind), point_(point), examined_(graph.nodes.size()) {}

  NodeNumber run() && {
    constexpr int kUpperHalf = 128;
    for (int pass = 0; pass < 6; ++pass) {
      const int axis = pass % 3;
      const CellRange& range = scan_[axis];
      if (pass % 2 == 0) {
        for (int cell = std::min(kUpperHalf - 1, range.high); cell >= range.low; --cell) scanCell(axis, cell);
      } else {
        for (int cell = std::max(kUpperHalf, range.low); cell <= range.high; ++cell) scanCell(axis, cell);
      }
    }
    return best_;
  }

 private:
  /// A stored range may hold anything, so the arithmetic is kept far from overflowing.
  int cellOf(int axis, float coordinate) const {
    constexpr float kFarthest = 1e6F;
    const auto whole = [](float value) { return std::abs(value) < kFarthest ? static_cast<int>(value) : 0; };
    const int low = whole(graph_.regions.range.low[axis]);
    return (kLastCell + 1) * (whole(coordinate) - low) / std::max(whole(graph_.regions.range.high[axis]) - low + 1, 1);
  }

  void scanCell(int axis, int cell) {
    const RegionIndex& index = graph_.regions;
    const int next = (axis + 1) % 3;
    const int third = (axis + 2) % 3;
    const int last = std::min(index.last[axis][cell], static_cast<int>(index.order.size()) - 1);
    for (int position = std::max(index.first[axis][cell], 0); position <= last; ++position) {
      const NodeNumber number(index.order[position][axis]);
      if (!number || number.index() >= graph_.nodes.size()) continue;
      const GraphNode& node = graph_.node(number);
      if (node.kind != kind_) continue;
      if (node.region[next] > window_[next].high) return;
      if (window_[next].holds(node.region[next]) && window_[third].holds(node.region[third])) examine(number);
    }
  }

  void examine(NodeNumber number) {
    if (examined_[number.index()]) return;
    examined_[number.index()] = true;
    const GraphNode& node = graph_.node(number);
    // The game compares a precise distance with a rounded best one, which decides between nodes that are as near.
    const double precise = glm::length(glm::dvec3(point_ - node.peek));
    if (!(precise < bestDistance_) || (world_ != nullptr && world_->sight(point_, node.peek).fraction < 1)) return;
    best_ = number;
    const float distance = bestDistance_ = static_cast<float>(precise);
    for (int axis = 0; axis < 3; ++axis) {
      const int own = node.region[axis];
      const int mirrored = 2 * cellOf(axis, point_[axis]) - own;
      scan_[axis] = {std::max(scan_[axis].low, std::min(own, mirrored)),
                     std::min(scan_[axis].high, std::max(own, mirrored))};
      window_[axis] = {cellOf(axis, point_[axis] - distance), cellOf(axis, point_[axis] + distance)};
    }
  }

  const Graph& graph_;
  const CollisionWorld* world_;
  NodeKind kind_;
  Vec3 point_;
  std::vector<bool> examined_;
  std::array<CellRange, 3> scan_;
  std::array<CellRange, 3> window_;
  NodeNumber best_;
  float bestDistance_ = 999'999;
};

}  // namespace

NodeNumber nearestNode(const Graph& graph, const CollisionWorld* world, NodeKind kind, Vec3 point) {
  return NearestSearch(graph, world, kind, point).run();
}

NodeNumber NearestNodeCache::find(const Graph& graph, const CollisionWorld& world, NodeKind kind, Vec3 point) {
  Entry& entry = entries_[crc32(0, reinterpret_cast<const Bytef*>(&point), sizeof point) % entries_.size()];
  if (entry.point != point) entry = {point, nearestNode(graph, &world, kind, point)};
  return entry.node;
}

}  // namespace nodescope
