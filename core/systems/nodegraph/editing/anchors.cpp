#include "core/systems/nodegraph/editing/anchors.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/io/text.h"
#include "core/systems/nodegraph/editing/live_graph.h"

namespace nodescope {
namespace {

/// Editors and compilers round coordinates.
constexpr float kSamePlace = 0.9F;

Vec3 placeOf(const Level& level, const Entity& entity) {
  const auto model = entity.brushModel();
  const bool hasBrushes = model && *model > 0 && *model < std::ssize(level.models);
  return entity.origin() + (hasBrushes ? level.models[static_cast<std::size_t>(*model)].bounds.centre() : Vec3{0});
}

std::vector<EntityId> entitiesAt(const Level& level, std::string_view className, Vec3 place) {
  std::vector<EntityId> found;
  for (std::size_t index = 0; index < level.entities.size(); ++index) {
    const Entity& entity = level.entities[index];
    if (entity.className() == className && glm::distance(placeOf(level, entity), place) < kSamePlace) {
      found.emplace_back(index);
    }
  }
  return found;
}

Anchor anchorOf(const Level& level, EntityId id) {
  Anchor anchor{std::string(level.entity(id).className()), placeOf(level, level.entity(id))};
  const std::vector<EntityId> twins = entitiesAt(level, anchor.className, anchor.place);
  anchor.twin = static_cast<int>(std::ranges::find(twins, id) - twins.begin());
  return anchor;
}

EntityId findAnchor(const Level& level, const Anchor& anchor) {
  const std::vector<EntityId> twins = entitiesAt(level, anchor.className, anchor.place);
  return anchor.twin >= 0 && anchor.twin < std::ssize(twins) ? twins[static_cast<std::size_t>(anchor.twin)]
                                                             : EntityId{};
}

bool sameHints(const Entity& a, const Entity& b) {
  return a.integer("hinttype") == b.integer("hinttype") && a.integer("activity") == b.integer("activity") &&
         a.angles().y == b.angles().y;
}

Item carryNode(const MapGraphs& from, const MapGraphs& to, NodeIndex index) {
  const PlacedNode& node = from.recording()->node(index);
  if (from.site()->level == to.site()->level) return nodeOfEntity(to, node.entity);
  for (const PlacedNode& other : to.recording()->nodes) {
    if (glm::distance(other.authored, node.authored) < kSamePlace) return nodeOfEntity(to, other.entity);
  }
  return {};
}

std::size_t nodesOnlyIn(const MapGraphs& one, const MapGraphs& other) {
  std::size_t count = 0;
  for (std::size_t index = 0; index < one.recording()->nodes.size(); ++index) {
    if (!carryNode(one, other, NodeIndex(index))) ++count;
  }
  return count;
}

}  // namespace

AnchoredEdits anchorEdits(const Level& level, const Edits& edits) {
  AnchoredEdits anchored{.repair = edits.repair};
  for (const auto& [id, entity] : edits.nodes) {
    anchored.nodes.push_back({std::nullopt, entity});
    if (id.index() < level.entities.size()) anchored.nodes.back().was = anchorOf(level, id);
  }
  for (const auto& [id, whatIf] : edits.whatIfs) anchored.whatIfs.emplace_back(anchorOf(level, id), whatIf);
  return anchored;
}

AttachedEdits attachEdits(const Level& level, const AnchoredEdits& anchored) {
  AttachedEdits result;
  NodeChanges& changes = result.edits.nodes;
  result.edits.repair = anchored.repair;
  std::vector<const AnchoredNode*> loose;
  for (const AnchoredNode& node : anchored.nodes) {
    const EntityId id = node.was ? findAnchor(level, *node.was) : EntityId{};
    if (id && isNodeEntity(level.entity(id))) {
      changes[id] = node.now;
    } else if (node.now) {
      loose.push_back(&node);
    } else {
      ++result.adopted;
    }
  }
  std::set<EntityId> adopters;
  for (const AnchoredNode* node : loose) {
    const std::vector<EntityId> there = entitiesAt(level, node->now->className(), node->now->origin());
    const auto same = std::ranges::find_if(there, [&](EntityId id) {
      return !changes.contains(id) && !adopters.contains(id) && sameHints(level.entity(id), *node->now);
    });
    if (same != there.end()) {
      adopters.insert(*same);
      ++result.adopted;
      continue;
    }
    if (node->was) ++result.orphaned;
    changes.emplace(unusedId(level, changes), node->now);
  }
  for (const auto& [anchor, whatIf] : anchored.whatIfs) {
    if (const EntityId id = findAnchor(level, anchor)) {
      result.edits.whatIfs[id] = whatIf;
    } else {
      ++result.lost;
    }
  }
  return result;
}

Item carryItem(const MapGraphs& from, const MapGraphs& to, Item item) {
  if (&from == &to) return item;
  if (const NodeIndex node = from.indexOf(item)) return carryNode(from, to, node);
  if (item.kind == ItemKind::Entity) {
    if (from.site()->level == to.site()->level) return item;
    return entityItem(findAnchor(*to.site()->level, anchorOf(*from.site()->level, EntityId(item.index))));
  }
  if (item.kind != ItemKind::Link) return {};
  const Candidate& link = from.recording()->candidates[item.index];
  const Item start = carryNode(from, to, link.from);
  const Item end = carryNode(from, to, link.to);
  const Candidate* same = start && end ? to.recording()->findCandidate(to.indexOf(start), to.indexOf(end)) : nullptr;
  return same != nullptr ? Item{ItemKind::Link, to.recording()->indexOf(*same)} : Item{};
}

std::string describeChange(const MapGraphs& before, const MapGraphs& after) {
  const std::size_t arrived = nodesOnlyIn(after, before);
  const std::size_t gone = nodesOnlyIn(before, after);
  const std::string nodes =
      arrived + gone == 0 ? "the same nodes"
                          : fmt::format("{} in new places, {} gone from old ones", counted(arrived, "node"), gone);
  if (after.recording()->stop) return nodes + "; the build stops";
  const std::size_t had = before.recording()->graph.links.size();
  const std::size_t has = after.recording()->graph.links.size();
  return fmt::format("{}; {}, {}", nodes, counted(has, "link"),
                     had == has ? "as many as before" : fmt::format("{} before", had));
}

}  // namespace nodescope
