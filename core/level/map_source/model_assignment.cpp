#include "core/level/map_source/model_assignment.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/base/io/text.h"
#include "core/level/map_source/borrowed_models.h"
#include "core/level/map_source/brush_transform.h"
#include "core/level/map_source/shape_entities.h"

namespace nodescope {
namespace {

using EntitiesById = std::map<std::string_view, const Entity*>;

/// Whether TrenchBroom leaves an entity out of the exported map, with its layer.
bool isOmitted(const EntitiesById& groups, const Entity& entity) {
  const Entity* owner = &entity;
  for (int depth = 0; depth < 64 && owner->integer("_tb_layer_omit_from_export") == 0; ++depth) {
    const std::string_view parent = owner->text(owner->has("_tb_group") ? "_tb_group" : "_tb_layer");
    if (parent.empty()) return false;
    const auto found = groups.find(parent);
    if (found == groups.end()) return false;
    owner = found->second;
  }
  return true;
}

void removeOmitted(std::vector<SourceEntity>& entities) {
  EntitiesById groups;
  for (const SourceEntity& source : entities) groups.emplace(source.entity.text("_tb_id"), &source.entity);
  std::set<EntityId> omitted;
  for (const SourceEntity& source : entities) {
    if (source.number != kWorldEntity && isOmitted(groups, source.entity)) omitted.insert(source.number);
  }
  std::erase_if(entities, [&](const SourceEntity& source) { return omitted.contains(source.number); });
}

bool joinsWorld(const SourceEntity& source) {
  const std::string_view className = source.entity.className();
  return source.number != kWorldEntity && (className == "func_group" || className == "func_detail");
}

/// Cutting leaves corners a hair off the grid, and doors travel by their size.
Bounds tidied(const Bounds& bounds) {
  return bounds.empty() ? bounds
                        : Bounds{glm::round(bounds.low * 256.0F) / 256.0F, glm::round(bounds.high * 256.0F) / 256.0F};
}

Bounds boundsOfBrushes(std::span<const Brush> brushes) {
  Bounds bounds;
  for (const Brush& brush : brushes) {
    if (brush.kind != BrushKind::Hint) bounds.add(brush.solid.bounds());
  }
  return tidied(bounds);
}

/// Removes the brushes of a kind that only marks something, and returns the bounds of the first.
std::optional<Bounds> takeMarker(SourceEntity& source, BrushKind kind, EntityNotes& notes) {
  const auto first = std::ranges::find(source.brushes, kind, &Brush::kind);
  if (first == source.brushes.end()) return std::nullopt;
  const Bounds bounds = first->solid.bounds();
  if (std::erase_if(source.brushes, [kind](const Brush& brush) { return brush.kind == kind; }) > 1) {
    notes.add(source, fmt::format("has more than one {} brush. Only the first counts.",
                                  kind == BrushKind::Origin ? "ORIGIN" : "BOUNDINGBOX"));
  }
  return bounds;
}

void takeOrigin(SourceEntity& source, EntityNotes& notes) {
  const std::optional<Bounds> marker = takeMarker(source, BrushKind::Origin, notes);
  if (!marker || source.number == kWorldEntity) return;
  source.entity.set("origin", formatPoint(glm::trunc(glm::round(marker->centre() * 8.0F) / 8.0F)));
  if (source.brushes.empty() && !borrowsModel(source) && source.entity.className() != "info_hullshape")
    notes.add(source, "has only an ORIGIN brush, and so no model.");
}

void applyNoClip(SourceEntity& source) {
  if (source.entity.integer("zhlt_noclip") == 0) return;
  for (Brush& brush : source.brushes) {
    if (brush.kind != BrushKind::Clip) brush.clipHulls = 0;
  }
}

BrushModel takeWorld(std::vector<SourceEntity>& entities, EntityNotes& notes) {
  BrushModel world;
  for (SourceEntity& source : entities) {
    if (source.number != kWorldEntity && !joinsWorld(source)) continue;
    if (std::erase_if(source.brushes, [](const Brush& brush) { return brush.kind == BrushKind::BoundingBox; }) > 0)
      notes.add(source, "has a BOUNDINGBOX brush, which is ignored in the world.");
    std::ranges::move(std::exchange(source.brushes, {}), std::back_inserter(world.brushes));
  }
  std::erase_if(entities, joinsWorld);
  world.bounds = boundsOfBrushes(world.brushes);
  return world;
}

BrushModel takeModel(SourceEntity& source, EntityNotes& notes) {
  for (Brush& brush : source.brushes) brush.move(-Exact3(source.entity.origin()));
  const std::optional<Bounds> box = takeMarker(source, BrushKind::BoundingBox, notes);
  const Bounds bounds = box ? tidied(*box) : boundsOfBrushes(source.brushes);
  return {std::move(source.brushes), bounds};
}

}  // namespace

AssignedModels assignModels(std::vector<SourceEntity> entities, std::vector<std::string>& warnings) {
  EntityNotes notes;
  removeOmitted(entities);
  for (SourceEntity& source : entities) {
    takeOrigin(source, notes);
    applyTransform(source, notes);
    applyNoClip(source);
  }
  applyHullShapes(entities, notes);

  AssignedModels assigned;
  assigned.models.push_back(takeWorld(entities, notes));
  for (SourceEntity& source : entities) {
    if (source.brushes.empty() || borrowsModel(source)) continue;
    assigned.models.push_back(takeModel(source, notes));
    source.entity.set("model", fmt::format("*{}", assigned.models.size() - 1));
  }
  lendModels(entities, notes);
  for (SourceEntity& source : entities) assigned.entities.push_back(std::move(source.entity));
  notes.appendTo(warnings);
  return assigned;
}

}  // namespace nodescope
