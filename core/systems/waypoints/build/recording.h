#pragma once

#include <memory>

#include "core/level/entity.h"
#include "core/systems/waypoints/graph.h"

namespace nodescope::waypoints {

struct BuildSite;

/// Events lie in runs, in this order: Placed; Candidate; Pruned and Restored; Tested and LinkLimit; Zoned.
enum class BuildEventKind : std::uint8_t {
  Placed,     ///< `node` has its offsets. If it was deleted, `other` is the node whose origin it shares.
  Candidate,  ///< `node` has `other` in range and in sight. Each direction has its own event.
  Pruned,     ///< `node` drops `other`, because `by` is nearer in about the same direction.
  Restored,   ///< An info_node_link names the pair, so it is tested whatever came before.
  Tested,     ///< Once for a pair, from the lower node. `hulls` passed, and if any did, it is `link`.
  LinkLimit,  ///< Instead of Tested: `hulls` passed, but the end `by` has no room for another link.
  Zoned,      ///< `node` has its zone. They come zone by zone.
};

struct BuildEvent {
  BuildEventKind kind = BuildEventKind::Placed;
  NodeId node;
  NodeId other;
  NodeId by;
  LinkId link;
  std::uint32_t hulls = 0;  ///< Bit h for hull h.

  bool operator==(const BuildEvent&) const = default;
};

/// A build and how it went. The graph is what the game would save: dynamic links are not yet applied.
struct Recording {
  Graph graph;
  std::vector<EntityId> entities;  ///< By node. A generated climb exit has its parent's.
  std::vector<BuildEvent> events;
  std::size_t omittedNodes = 0;                ///< Those beyond the node limit.
  std::shared_ptr<const BuildSite> site;       ///< For repeating a test.
  std::vector<std::vector<NodeId>> seenLater;  ///< By node: the later ones in range and in sight.
  std::vector<Link> tested;                    ///< Every pair whose hulls were tested, in order.
};

/// By node of `now`: the node of `earlier` that comes from the same entity and stands the same, if there is one. Sight
/// and the tests of hulls depend on nothing else, so a pair of such nodes needs neither again.
std::vector<NodeId> unchangedNodes(const Recording& now, const Recording& earlier);

}  // namespace nodescope::waypoints
