// NodeGraphSystem's part in editing.

#include <fmt/format.h>

#include "core/model/editing/held_edits.h"
#include "core/nodegraph/stages/place.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/systems/nodegraph/fixing/fixer.h"
#include "core/systems/nodegraph/system/node_graph_system.h"

namespace nodescope {

std::vector<Tool> NodeGraphSystem::tools() const {
  if (!files().site) return {};
  return editTools(
      {*files().site, edits_, [this](std::string_view reference) { return idOf(reference); }}, [this](Edits edits) {
        return std::make_shared<const NodeGraphSystem>(map_, GraphSource::Rebuilt, settings_, std::move(edits));
      });
}

std::vector<bool> NodeGraphSystem::alreadyHolds(std::span<const Change> changes) const {
  return files().site ? editsHeldBy(nodeRules(), mapLevel(), map_->entities(), changes).byChange
                      : std::vector<bool>(changes.size());
}

std::optional<Change> NodeGraphSystem::dragged(Item item, const Drag& drag) const {
  const Entity* entity = entityOf(item);
  if (entity == nullptr || !isNodeEntity(*entity)) return std::nullopt;
  const Site& site = *graphs()->site();
  Vec3 to = entity->origin();
  if (Vec2(drag.by) != Vec2{0})
    to = slideNode(site, *placeNode(site, {}, *entity), Vec2(snapped(to + drag.by, drag.grid)));
  if (drag.by.z != 0) to.z = std::round((entity->origin().z + drag.by.z) / drag.grid) * drag.grid;
  return moveNode(fmt::format("ent:{}", idOf(item).value), to);
}

const NodeRules& NodeGraphSystem::nodeRules() const {
  return halfLifeNodeRules();
}

std::string NodeGraphSystem::nameOfNode(EntityId node) const {
  return fmt::format("node {}", map_->labelsFor(edits_, {}).of(node));
}

const Entity* NodeGraphSystem::entityOf(Item item) const {
  return files().site ? editedEntity(*files().site->level, edits_.nodes, idOf(item)) : nullptr;
}

bool NodeGraphSystem::isSolidAt(Vec3 point) const {
  return graphs()->site()->world.isSolidAt(point);
}

Vec3 NodeGraphSystem::slide(const Entity& node, Vec2 to) const {
  const Site& site = *files().site;
  return slideNode(site, *placeNode(site, {}, node), to);
}

Vec3 NodeGraphSystem::placeForCopy(const Entity& node, float distance) const {
  const Site& site = *graphs()->site();
  return placeBeside(site, *placeNode(site, {}, node), distance);
}

const Fixer& NodeGraphSystem::fixer(const Progress& progress) const {
  return *fixer_.get(progress, [&] {
    const Site& site = files().requireMap();
    return std::make_shared<const Fixer>(files().mapFile, files().site, edits_.nodes,
                                         NodeLabels(*graphs(progress)->recording(), site.level->entities.size()),
                                         *map_->rebuild(false, progress)->recording(), progress);
  });
}

FixChoices NodeGraphSystem::fixesFor(const Cause& cause, const Progress& progress) const {
  return fixer(progress).fixesFor(cause, progress);
}

FixChain NodeGraphSystem::fixAll(std::size_t mostChanges, std::span<const Cause> skipped,
                                 const Progress& progress) const {
  std::set<std::string> keys;
  for (const Cause& cause : skipped) keys.insert(cause.blame.key);
  return fixer(progress).fixAll(mostChanges, std::move(keys), progress);
}

}  // namespace nodescope
