#include "core/systems/waypoints/editing/patched_graph.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/systems/waypoints/network.h"

namespace nodescope::waypoints {
namespace {

/// What a node is in every graph of a map: its entity, and for the exit of a climb, which exit.
using Identity = std::pair<EntityId, std::uint32_t>;
using IdentityPair = std::pair<Identity, Identity>;

std::uint32_t exitOf(const Node& node) {
  return node.type == NodeType::Climb ? node.info & info::kExits : 0;
}

std::vector<Identity> identitiesOf(const Graph& graph, std::span<const EntityId> entities) {
  std::vector<Identity> identities;
  for (const Node& node : graph.nodes) identities.emplace_back(entities[identities.size()], exitOf(node));
  return identities;
}

/// A stored exit has no editor id, but lies at the origin of its climb node.
std::vector<EntityId> entitiesWithExits(const Graph& stored, const Level& level) {
  std::vector<EntityId> entities = entitiesOfNodes(stored, &level);
  for (std::size_t index = 0; index < entities.size(); ++index) {
    if (exitOf(stored.nodes[index]) == 0) continue;
    const auto parent = std::ranges::find_if(stored.nodes, [&](const Node& node) {
      return node.type == NodeType::Climb && node.origin == stored.nodes[index].origin;
    });
    entities[index] = entities[static_cast<std::size_t>(parent - stored.nodes.begin())];
  }
  return entities;
}

std::set<IdentityPair> linkedPairs(const Recording& build) {
  const std::vector<Identity> identities = identitiesOf(build.graph, build.entities);
  std::set<IdentityPair> pairs;
  for (const Link& link : build.graph.links)
    pairs.insert(std::minmax(identities[link.first.index()], identities[link.second.index()]));
  return pairs;
}

class Patcher {
 public:
  Patcher(const Graph& stored, const Level& level, const Recording& before, const Recording& after)
      : stored_(stored),
        after_(after),
        storedIdentities_(identitiesOf(stored, entitiesWithExits(stored, level))),
        newIdentities_(identitiesOf(after.graph, after.entities)),
        linkedBefore_(linkedPairs(before)),
        linkedAfter_(linkedPairs(after)),
        result_{stored.version, stored.revision, stored.hullCount} {
    for (const auto& [now, other] : {std::pair(&after, &before), std::pair(&before, &after)}) {
      const std::vector<NodeId> same = unchangedNodes(*now, *other);
      for (std::size_t node = 0; node < same.size(); ++node) {
        if (!same[node]) renewed_.insert(now->entities[node]);
      }
    }
  }

  Graph patch(const NodeChanges& changes) && {
    for (const auto& [id, entity] : changes) {
      if (std::ranges::count(storedIdentities_, id, &Identity::first) == 0) renewed_.insert(id);
    }
    // The game puts the exits of climbs last.
    fromStored_.resize(stored_.nodes.size());
    for (const bool exits : {false, true}) addNodes(changes, exits);
    addLinks();
    assignZones(result_);
    return std::move(result_);
  }

 private:
  bool isRenewed(const Identity& node) const { return renewed_.contains(node.first); }

  NodeId add(const Identity& identity, const Node& node) {
    const NodeId id(result_.nodes.size());
    result_.nodes.push_back(node);
    numbers_.emplace(identity, id);
    return id;
  }

  void addNodes(const NodeChanges& changes, bool exits) {
    for (std::size_t index = 0; index < stored_.nodes.size(); ++index) {
      const Identity& identity = storedIdentities_[index];
      if ((identity.second != 0) != exits) continue;
      const auto rebuilt = std::ranges::find(newIdentities_, identity);
      const Node* fresh =
          rebuilt == newIdentities_.end() ? nullptr : &after_.graph.node(NodeId(rebuilt - newIdentities_.begin()));
      if (!isRenewed(identity)) {
        fromStored_[index] = add(identity, stored_.nodes[index]);
        if (fresh != nullptr && changes.contains(identity.first)) result_.nodes.back().editorId = fresh->editorId;
      } else if (fresh != nullptr) {
        add(identity, *fresh);
      }
    }
    for (std::size_t index = 0; index < newIdentities_.size(); ++index) {
      const Identity& identity = newIdentities_[index];
      if ((identity.second != 0) == exits && isRenewed(identity) && !numbers_.contains(identity))
        add(identity, after_.graph.nodes[index]);
    }
  }

  void addLinks() {
    std::set<std::pair<NodeId, NodeId>> made;
    const auto join = [&](NodeId a, NodeId b, const Link& like) {
      if (made.insert(std::minmax(a, b)).second) result_.links.push_back({std::min(a, b), std::max(a, b), like.moves});
    };
    for (const Link& link : stored_.links) {
      const NodeId a = fromStored_[link.first.index()];
      const NodeId b = fromStored_[link.second.index()];
      const IdentityPair pair =
          std::minmax(storedIdentities_[link.first.index()], storedIdentities_[link.second.index()]);
      const bool isPrunedNow = linkedBefore_.contains(pair) && !linkedAfter_.contains(pair);
      if (a && b && !isPrunedNow) join(a, b, link);
    }
    for (const Link& link : after_.graph.links) {
      const IdentityPair pair = std::minmax(newIdentities_[link.first.index()], newIdentities_[link.second.index()]);
      const bool isNew = isRenewed(pair.first) || isRenewed(pair.second) || !linkedBefore_.contains(pair);
      if (isNew && numbers_.contains(pair.first) && numbers_.contains(pair.second))
        join(numbers_.at(pair.first), numbers_.at(pair.second), link);
    }
  }

  const Graph& stored_;
  const Recording& after_;
  std::vector<Identity> storedIdentities_;
  std::vector<Identity> newIdentities_;
  std::set<IdentityPair> linkedBefore_;
  std::set<IdentityPair> linkedAfter_;
  std::set<EntityId> renewed_;  ///< Those whose nodes, and all their links, come from the rebuild.
  Graph result_;
  std::vector<NodeId> fromStored_;  ///< By stored node: its number in the result, if it is kept as it is.
  std::map<Identity, NodeId> numbers_;
};

}  // namespace

Graph patchGraph(const Graph& stored, const Level& level, const NodeChanges& changes, const Recording& before,
                 const Recording& after) {
  return Patcher(stored, level, before, after).patch(changes);
}

}  // namespace nodescope::waypoints
