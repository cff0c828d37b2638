#pragma once

#include <optional>

#include "core/nodegraph/data/graph.h"

namespace nodescope {

/// A node's place in entity order, which is its number in the .nrp.
using NodeIndex = StrongId<struct NodeIndexTag>;

struct PlacedNode {
  EntityId entity;  ///< Its stable identity.
  NodeKind kind = NodeKind::Land;
  Vec3 authored{};  ///< Where the mapper put it.
  Vec3 position{};  ///< Where the build holds it.
  bool foundFloor = true;
  std::int16_t hintType = 0;
  std::int16_t activity = 0;
  float yaw = 0;

  bool operator==(const PlacedNode&) const = default;
};

/// How far an initial link got.
enum class Fate : std::uint8_t { Untested, WalkRejected, InlineRejected, Final };

/// An initial link, in one direction.
struct Candidate {
  NodeIndex from;
  NodeIndex to;
  EntityId entity;
  HullBits bits = kAllHulls;
  Fate fate = Fate::Untested;
  NodeIndex through;  ///< For an inline rejection: the nearer node. It stays set if repair keeps the link after all.

  /// Repair removes links for their length alone, and marks them so.
  bool wasPruned() const { return through == to; }

  bool operator==(const Candidate&) const = default;
};

enum class EventKind : std::uint8_t {
  Placed,      ///< subject: a node
  Linked,      ///< subject: a candidate, as for all down to InlineRejected
  HullPassed,  ///< detail: the Hull
  HullFailed,  ///< detail: the Hull
  WalkKept,
  WalkRejected,
  InlineKept,
  InlineRejected,
  Stopped,     ///< subject: the bad node
  Renumbered,  ///< subject: a node
  HashBuilt,
  RegionsBuilt,
  RowWritten,  ///< subject: a node; detail: the table's index
};

struct Event {
  EventKind kind = EventKind::Placed;
  std::uint8_t detail = 0;
  std::uint32_t subject = 0;

  bool operator==(const Event&) const = default;
};

enum class StopReason : std::uint8_t { NoNodes, NoLinks, TooManyLinks };

struct BuildStop {
  StopReason reason = StopReason::NoNodes;
  NodeIndex node;  ///< The one that the game blames; none if there are no nodes.

  bool operator==(const BuildStop&) const = default;
};

/// Where the game's routing went wrong without saying so.
struct RoutingFaults {
  std::array<std::vector<NodeNumber>, TableId::kCount> queueOverflows;  ///< The sources whose search dropped entries.

  bool operator==(const RoutingFaults&) const = default;
};

/// One build of a node graph: its result, and the events that led there.
struct Recording {
  Distances distances = Distances::InPlan;
  std::vector<PlacedNode> nodes;
  std::vector<PlacedNode> dropped;    ///< Those beyond the game's limit.
  std::vector<Candidate> candidates;  ///< By source, then by target.
  std::vector<Event> events;
  /// How many nodes each one sees. Unlike the candidates, it goes on past a bad node.
  std::vector<std::uint32_t> seenCounts;
  std::optional<BuildStop> stop;
  std::vector<int> labels;  ///< By NodeIndex. Empty unless `NodeLabels` has set them.

  // The rest is empty after a stop.
  std::vector<NodeNumber> numbers;            ///< By NodeIndex.
  std::vector<NodeIndex> indices;             ///< By NodeNumber.
  std::vector<std::uint32_t> linkCandidates;  ///< For each of the graph's links, its candidate.
  Graph graph;
  RoutingFaults faults;
  std::vector<std::string> repairNotes;  ///< What a repair changed, in sentences.

  const PlacedNode& node(NodeIndex index) const { return nodes[index.index()]; }
  std::span<const Candidate> candidatesOf(NodeIndex from) const;
  const Candidate* findCandidate(NodeIndex from, NodeIndex to) const;
  std::uint32_t indexOf(const Candidate& candidate) const {
    return static_cast<std::uint32_t>(&candidate - candidates.data());
  }
  /// The .nod's number, or after a failed build the .nrp's.
  int gameNumber(NodeIndex index) const { return numbers.empty() ? index.value : numbers[index.index()].value; }
  /// The number that users see.
  int label(NodeIndex index) const { return labels.empty() ? gameNumber(index) : labels[index.index()]; }
  /// Whether any label differs from the game's number.
  bool keepsOtherLabels() const;
  /// None if the build does not hold that entity.
  NodeIndex nodeOf(EntityId entity) const;
};

}  // namespace nodescope
