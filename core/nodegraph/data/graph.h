#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/nodegraph/data/hulls.h"

namespace nodescope {

/// A node's number in the .nod, which the game's console shows.
using NodeNumber = StrongId<struct NodeNumberTag>;

/// One of the eight routing tables.
struct TableId {
  static constexpr std::size_t kCount = 8;

  Hull hull = Hull::Human;
  bool doors = false;

  std::size_t index() const { return static_cast<std::size_t>(hull) * 2 + (doors ? 1 : 0); }
  static TableId at(std::size_t index) { return {kHulls[index / 2], index % 2 == 1}; }
  /// "human hull, opens doors"
  std::string describe() const {
    return std::string(nameOf(hull)) + (doors ? " hull, opens doors" : " hull, no doors");
  }
};

struct GraphNode {
  Vec3 origin{};
  Vec3 peek{};  ///< Where the node is seen at: a land node's is above its origin.
  NodeKind kind = NodeKind::Land;
  std::array<std::uint8_t, 3> region{};
  std::uint32_t firstLink = 0;
  std::uint32_t linkCount = 0;
  std::array<std::uint32_t, TableId::kCount> rows{};  ///< Offsets into `Graph::routeBytes`.
  std::int16_t hintType = 0;
  std::int16_t activity = 0;
  float yaw = 0;

  bool operator==(const GraphNode&) const = default;
};

struct GraphLink {
  NodeNumber from;
  NodeNumber to;
  HullBits bits = 0;
  bool hasEntity = false;
  std::string model;  ///< The first four characters of the link entity's model.
  float weight = 0;

  bool operator==(const GraphLink&) const = default;
};

/// The game's index for finding the nearest node.
struct RegionIndex {
  Bounds range;
  std::array<std::array<std::int32_t, 256>, 3> first{};
  std::array<std::array<std::int32_t, 256>, 3> last{};
  std::vector<std::array<std::int32_t, 3>> order;  ///< Per list position, the node in each axis's list.
};

/// The game's index for finding a link by its ends.
struct LinkHash {
  std::array<std::int32_t, 16> strides{};
  std::vector<std::int16_t> entries;  ///< One per slot: a link's index, or -1.
};

/// What a .nod file holds. Every node number, link range and row offset in it is in range.
struct Graph {
  int version = 16;
  bool repaired = false;  ///< Built without the game's faults; see BuildOptions::repair.
  std::vector<GraphNode> nodes;
  std::vector<GraphLink> links;
  std::vector<std::int8_t> routeBytes;
  RegionIndex regions;
  LinkHash hash;
  /// What users see in place of the numbers, while those are kept from before some edits. No file holds it.
  std::vector<int> labels;

  const GraphNode& node(NodeNumber number) const { return nodes[number.index()]; }
  int label(NodeNumber number) const { return labels.empty() || !number ? number.value : labels[number.index()]; }
  std::span<const GraphLink> linksOf(NodeNumber number) const {
    return std::span(links).subspan(node(number).firstLink, node(number).linkCount);
  }
  const GraphLink* findLink(NodeNumber from, NodeNumber to) const {
    for (const GraphLink& link : linksOf(from)) {
      if (link.to == to) return &link;
    }
    return nullptr;
  }
  std::size_t indexOf(const GraphLink& link) const { return static_cast<std::size_t>(&link - links.data()); }
};

}  // namespace nodescope
