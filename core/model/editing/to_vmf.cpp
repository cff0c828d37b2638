#include "core/model/editing/to_vmf.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/source_data.h"
#include "core/level/vmf/vmf_map.h"
#include "core/model/editing/node_ids.h"
#include "core/model/editing/vmf_pairing.h"

namespace nodescope {
namespace {

class VmfCarrier {
 public:
  VmfCarrier(const Level& edited, const NodeChanges& changes, const Level& source)
      : edited_(edited),
        changes_(changes),
        source_(source),
        facts_(source.source->vmf),
        partners_(pairWithVmf(edited, changes, source)),
        named_(nodesById(edited, changes)) {}

  SourceChanges run() && {
    settleNodeIds();
    for (const auto& [id, after] : changes_) {
      const Entity* before = editedEntity(edited_, {}, id);
      if (before == nullptr && !after) continue;
      if (before != nullptr && after && hasSameValues(*before, *after)) continue;
      carry(id, before, after);
    }
    for (const auto& [sentence, node] : deleted_) out_.carried[sentence] += tellWhatNames(node);
    return std::move(out_);
  }

 private:
  EntityId partnerOf(EntityId id) const { return partners_.contains(id) ? partners_.at(id) : EntityId(); }

  /// A partner that has another ID than the compiled node has got it from an earlier write, or from Hammer.
  void settleNodeIds() {
    for (const auto& [id, partner] : partners_) nodeIds_[id] = source_.entity(partner).integer("nodeid");
    FreshNodeIds fresh(facts_.highestNodeId);
    for (const auto& [id, after] : changes_) {
      const Entity* before = editedEntity(edited_, {}, id);
      if (!after || !getsNodeId(before, *after)) continue;
      const bool needsOne =
          before == nullptr ? !partnerOf(id) : partnerOf(id) && nodeIds_[id] == before->integer("nodeid");
      if (needsOne) nodeIds_[id] = fresh.take(after->integer("nodeid"));
    }
  }

  /// The edited entities that a change depends on: its own, and the nodes that it newly names.
  std::vector<EntityId> concernedBy(EntityId id, const Entity* before, const std::optional<Entity>& after) const {
    std::vector<EntityId> concerned{id};
    if (!after) return concerned;
    for (const std::string_view key : newNodeReferences(before, *after)) {
      if (const auto node = named_.find(after->integer(key)); node != named_.end()) concerned.push_back(node->second);
    }
    return concerned;
  }

  Entity withIdsOfSource(EntityId id, const Entity* before, const Entity& after) const {
    Entity entity = after;
    if (getsNodeId(before, after)) entity.set("nodeid", std::to_string(nodeIds_.at(id)));
    for (const std::string_view key : newNodeReferences(before, after)) {
      if (const auto node = named_.find(after.integer(key)); node != named_.end())
        entity.set(key, std::to_string(nodeIds_.at(node->second)));
    }
    return entity;
  }

  /// Only a node that could be known by its ID, and that no missing instance can hold, is surely gone.
  bool isSurelyGone(const Entity& node) const {
    return node.has("hammerid") && !facts_.lacksInstances &&
           std::ranges::none_of(source_.entities, [&](const Entity& other) {
             return node.has("nodeid") && other.text("nodeid") == node.text("nodeid") &&
                    other.className() == node.className();
           });
  }

  void carry(EntityId id, const Entity* before, const std::optional<Entity>& after) {
    const std::string sentence = tellChange(before, after);
    for (const EntityId each : concernedBy(id, before, after)) {
      if (const auto instance = facts_.instanceOf.find(partnerOf(each)); instance != facts_.instanceOf.end())
        return out_.inInstances.push_back(fmt::format("{} The node is in {}.", sentence, instance->second));
      if (each.index() < edited_.entities.size() && !partnerOf(each))
        return (!after && isSurelyGone(*before) ? out_.alreadyThere : out_.unpaired).push_back(sentence);
    }
    const EntityId partner = partnerOf(id);
    std::optional<Entity> wanted = after ? std::optional(withIdsOfSource(id, before, *after)) : std::nullopt;
    if (partner && wanted) {
      const Entity& present = source_.entity(partner);
      wanted = withDifference(present, before != nullptr ? *before : Entity(), *wanted);
      if (present.has("hammerid")) wanted->set("hammerid", std::string(present.text("hammerid")));
      if (isAsGoodAs(present, *wanted)) return out_.alreadyThere.push_back(sentence);
    }
    if (!wanted) deleted_[out_.carried.size()] = partner;
    out_.changes[partner ? partner : unusedId(source_, out_.changes)] = std::move(wanted);
    out_.carried.push_back(sentence);
  }

  /// Hammer rounds origins to six digits whenever it saves.
  static bool isAsGoodAs(const Entity& present, Entity wanted) {
    constexpr float kRounding = 0.06F;
    if (wanted.has("origin") && glm::distance(present.origin(), wanted.origin()) < kRounding)
      wanted.set("origin", std::string(present.text("origin")));
    return hasSameValues(present, wanted);
  }

  /// Empty if nothing is left that names a deleted node.
  std::string tellWhatNames(EntityId deleted) const {
    const int nodeId = source_.entity(deleted).integer("nodeid");
    std::vector<std::string> naming;
    for (EntityId id(0); nodeId > 0 && id.index() < source_.entities.size(); ++id.value) {
      const Entity* entity = editedEntity(source_, out_.changes, id);
      const auto names = [&](const char* key) { return entity->integer(key) == nodeId; };
      if (entity != nullptr && std::ranges::any_of(kNodeReferenceKeys, names)) naming.push_back(nameNode(*entity));
    }
    return naming.empty() ? "" : fmt::format(" Its Node ID {} is still named by {}.", nodeId, listed(naming));
  }

  const Level& edited_;
  const NodeChanges& changes_;
  const Level& source_;
  const VmfFacts& facts_;
  std::map<EntityId, EntityId> partners_;
  std::map<int, EntityId> named_;
  std::map<EntityId, int> nodeIds_;          ///< What each edited node is called in the source.
  std::map<std::size_t, EntityId> deleted_;  ///< The source's entities, by their sentences in `carried`.
  SourceChanges out_;
};

}  // namespace

SourceChanges carryToVmf(const Level& edited, const NodeChanges& changes, const Level& source) {
  return VmfCarrier(edited, changes, source).run();
}

}  // namespace nodescope
