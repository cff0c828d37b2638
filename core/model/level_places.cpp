#include "core/model/level_places.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/spawn_poses.h"
#include "core/model/overlay/palette.h"

namespace nodescope {

Error noSuch(std::string_view what, int number, std::size_t count) {
  if (count == 0) return usageError(fmt::format("there is no {} {}: the map has none", what, number));
  return usageError(fmt::format("there is no {} {}: they run from 0 to {}", what, number, count - 1));
}

Bounds boundsOfEntity(const Level& level, std::span<const PlacedModel> models, EntityId entity) {
  const auto placed = std::ranges::find(models, entity, &PlacedModel::entity);
  if (placed == models.end()) return Bounds::between(level.entity(entity).origin(), level.entity(entity).origin());
  const Bounds local = level.models[placed->model].bounds;
  Bounds bounds;
  for (unsigned corner = 0; corner < 8; ++corner) {
    bounds.add(placed->toWorld(glm::mix(local.low, local.high, glm::bvec3(corner & 1U, corner & 2U, corner & 4U))));
  }
  return bounds;
}

Result<Location> locateInLevel(const Level* level, std::span<const PlacedModel> models, std::string_view text,
                               std::string_view ownForms) {
  if (const auto point = parsePoint(text)) return Location{{}, {*point, *point}};
  text = trimmed(text);
  EntityId entity;
  if (const auto number = lowerCase(text).starts_with("ent:") ? parseInteger(text.substr(4)) : std::nullopt) {
    if (level == nullptr) return Failure(usageError(fmt::format("\"{}\" needs the map", text)));
    if (*number < 0 || *number >= std::ssize(level->entities))
      return Failure(noSuch("entity", *number, level->entities.size()));
    entity = EntityId(*number);
  } else if (const Entity* named = level != nullptr ? findNamed(*level, text) : nullptr) {
    entity = EntityId(named - level->entities.data());
  } else {
    return Failure(
        usageError(fmt::format("\"{}\" is not {}, ent:N, an entity's name or x,y,z", displayText(text), ownForms)));
  }
  return Location{entityItem(entity), boundsOfEntity(*level, models, entity)};
}

Answer describeEntity(const Level& level, std::span<const PlacedModel> models, EntityId entity) {
  Answer answer{fmt::format("{}, ent:{}", level.entity(entity).describe(), entity.value)};
  const Bounds bounds = boundsOfEntity(level, models, entity);
  if (bounds.low != bounds.high) {
    answer.drawing.overlay.boxes.push_back({bounds, 2, {colours::kInfo}});
  } else {
    answer.drawing.overlay.markers.push_back({bounds.low, MarkerShape::Ring, 20, {colours::kInfo}});
  }
  Table keys{"Keys"};
  for (const KeyValue& pair : level.entity(entity).keys)
    keys.rows.push_back({{displayText(pair.key), displayText(pair.value)}});
  answer.tables.push_back(std::move(keys));
  return answer;
}

}  // namespace nodescope
