#include "core/systems/waypoints/editing/live_graph.h"

#include "core/systems/waypoints/build/builder.h"
#include "core/systems/waypoints/editing/patched_graph.h"
#include "core/systems/waypoints/editing/source_nodes.h"

namespace nodescope::waypoints {
namespace {

Level withEntitiesChanged(const Level& level, const NodeChanges& changes) {
  Level edited{.name = level.name,
               .format = level.format,
               .entities = level.entities,
               .models = level.models,
               .source = level.source};
  edited.entities.resize(unusedId(level, changes).index());
  for (const auto& [id, entity] : changes) edited.entities[id.index()] = entity.value_or(Entity());
  return edited;
}

}  // namespace

LiveGraphPtr LiveGraph::with(EditedNodes edits) const {
  for (const auto& [id, key] : edits.addedKeys) {
    Entity& entity = *edits.nodes.at(id);
    if (edits_.addedKeys.contains(id) || map_->rules().kindOf(entity) == nullptr) continue;
    // A copy comes with the ids of its original.
    std::erase_if(entity.keys, [](const KeyValue& pair) { return pair.key == "hammerid" || pair.key == "nodeid"; });
    entity.set("nodeid", std::to_string(unusedNodeId(*map_->level(), edits.nodes, map_->stored().get())));
  }
  return std::make_shared<const LiveGraph>(map_, std::move(edits));
}

const std::shared_ptr<const SystemInput>& LiveGraph::input() const {
  return input_.get({}, [this] {
    SystemInput input = map_->input();
    if (isEdited()) input.level = std::make_shared<const Level>(withEntitiesChanged(*input.level, edits_.nodes));
    return std::make_shared<const SystemInput>(std::move(input));
  });
}

const Recording& LiveGraph::recording(const Progress& progress) const {
  const Recording& own = map_->rebuild(progress);
  if (!isEdited()) return own;
  return recording_.get(progress,
                        [&] { return buildOnSite(*input()->level, own.site, map_->stored().get(), &own, progress); });
}

const Graph& LiveGraph::graph(const Progress& progress) const {
  if (source() == GraphSource::Rebuilt) return recording(progress).graph;
  if (!isEdited()) return *map_->stored();
  return patched_.get(progress, [&] {
    return patchGraph(*map_->stored(), *map_->level(), edits_.nodes, map_->rebuild(progress), recording(progress));
  });
}

const std::shared_ptr<const Network>& LiveGraph::network(const Progress& progress) const {
  return network_.get(progress, [&] { return std::make_shared<const Network>(graph(progress), input()->level.get()); });
}

}  // namespace nodescope::waypoints
