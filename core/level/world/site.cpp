#include "core/level/world/site.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/spawn_poses.h"
#include "core/level/world/first_seconds.h"

namespace nodescope {

Site::Site(std::shared_ptr<const Level> loaded, GameProfile game)
    : level(std::move(loaded)),
      profile(std::move(game)),
      spawned(spawnModels(*level, profile, notes)),
      models(runFirstSeconds(*level, profile, spawned)),
      world(*level, models),
      worldAtStart(*level, spawned) {}

Site::Site(const Site& base, std::vector<PlacedModel> atStart, std::vector<PlacedModel> atBuild)
    : level(base.level),
      profile(base.profile),
      notes(base.notes),
      spawned(std::move(atStart)),
      models(std::move(atBuild)),
      world(*level, models),
      worldAtStart(*level, spawned) {}

EntityId Site::entityWithModel(std::string_view model) const {
  const auto number = model.starts_with('*') ? parseInteger(model.substr(1)) : std::nullopt;
  if (!number || *number < 1) return {};
  const auto found = std::ranges::find(models, static_cast<std::size_t>(*number), &PlacedModel::model);
  return found == models.end() ? EntityId{} : found->entity;
}

const PlacedModel* Site::placed(EntityId entity) const {
  const auto found = std::ranges::lower_bound(models, entity, {}, &PlacedModel::entity);
  return found != models.end() && found->entity == entity ? &*found : nullptr;
}

}  // namespace nodescope
