#include "core/model/editing/vmf_write_back.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/source_data.h"
#include "core/level/vmf/vmf_patcher.h"
#include "core/model/editing/node_ids.h"

namespace nodescope {
namespace {

std::string textOfKeys(const Entity& entity) {
  std::string text;
  for (const KeyValue& pair : entity.keys) text += fmt::format("{}\"{}\"", pair.key, pair.value);
  return text;
}

/// Where the level's own nodes and changed entities are among those of the file, which Hammer may have reordered.
std::map<EntityId, std::size_t> placesInFile(std::span<const Entity> written, const std::string& file,
                                             const Level& level, const NodeChanges& changes) {
  std::multimap<std::string, std::size_t> unclaimed;
  for (std::size_t index = 0; index < written.size(); ++index) unclaimed.emplace(textOfKeys(written[index]), index);
  std::map<EntityId, std::size_t> places;
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value) {
    const Entity& entity = level.entity(id);
    const bool isNode = entity.className().starts_with("info_node") && !entity.brushModel();
    if (level.source->vmf.instanceOf.contains(id) || (!isNode && !changes.contains(id))) continue;
    const auto [first, last] = unclaimed.equal_range(textOfKeys(entity));
    if (first == last) throw InputError({file, {}, "its nodes have changed since it was opened; reload it first"});
    places[id] = first->second;
    unclaimed.erase(first);
  }
  return places;
}

void refuseInstanceNode(const std::string& file, const Level& level, EntityId id) {
  const auto instance = level.source->vmf.instanceOf.find(id);
  if (instance == level.source->vmf.instanceOf.end()) return;
  throw InputError(
      {file,
       {},
       fmt::format("the {} at {} belongs to the instance {}, so open that file to change it",
                   level.entity(id).describe(), formatPoint(level.entity(id).origin()), instance->second)});
}

void giveFreshNodeIds(const std::string& file, const Level& level, FreshNodeIds fresh, NodeChanges& changes) {
  const std::map<int, EntityId> named = nodesById(level, changes);
  for (auto& [id, after] : changes) {
    if (after && getsNodeId(editedEntity(level, {}, id), *after))
      after->set("nodeid", std::to_string(fresh.take(after->integer("nodeid"))));
  }
  for (auto& [id, after] : changes) {
    if (!after) continue;
    for (const std::string_view key : newNodeReferences(editedEntity(level, {}, id), *after)) {
      const auto node = named.find(after->integer(key));
      if (node == named.end()) continue;
      refuseInstanceNode(file, level, node->second);
      after->set(key, std::string(editedEntity(level, changes, node->second)->text("nodeid")));
    }
  }
}

}  // namespace

std::string editedVmf(std::string_view text, const std::string& file, const Level& level, NodeChanges changes) {
  for (const auto& [id, after] : changes) refuseInstanceNode(file, level, id);
  VmfPatcher patcher(text, file);
  const std::map<EntityId, std::size_t> places = placesInFile(patcher.entities(), file, level, changes);
  const int highest = std::max(patcher.highestNodeId(), level.source->vmf.highestNodeId);
  giveFreshNodeIds(file, level, FreshNodeIds(highest), changes);
  for (const auto& [id, after] : changes) {
    if (const auto place = places.find(id); place != places.end()) {
      after ? patcher.replace(place->second, *after) : patcher.remove(place->second);
    } else if (after) {
      patcher.add(*after);
    }
  }
  return patcher.result();
}

}  // namespace nodescope
