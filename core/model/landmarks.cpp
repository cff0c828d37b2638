#include "core/model/landmarks.h"

#include "core/model/level_places.h"

namespace nodescope {
namespace {

constexpr Colour kStartColour = Colour::fromHex(0x5AE0FF);

constexpr float kStartLift = 8;
/// In GoldSrc; Source has a player's origin at the feet.
constexpr float kOriginAboveFeet = 36;

LayerIndex layerFor(Overlay& overlay, const Layer& layer) {
  const LayerIndex known = overlay.layerWithId(layer.id);
  return known != kNoLayer ? known : overlay.addLayer(layer);
}

}  // namespace

void addLandmarks(const Level& level, std::span<const PlacedModel> models, Overlay& overlay) {
  for (const PlacedModel& placed : models) {
    if (placed.role != ModelRole::Door) continue;
    const Mark mark{.colour = kDoorColour,
                    .layer = layerFor(overlay, {"doors", "Doors", kDoorColour, true, MarkerShape::Frame}),
                    .item = entityItem(placed.entity)};
    const Bounds bounds = boundsOfEntity(level, {&placed, 1}, placed.entity);
    overlay.boxes.push_back({bounds, 1.2F, mark});
    overlay.labels.push_back({bounds.centre(), level.entity(placed.entity).describe(), mark, true});
  }
  for (std::size_t index = 0; index < level.entities.size(); ++index) {
    const Entity& entity = level.entities[index];
    if (!entity.className().starts_with("info_player_")) continue;
    const Mark mark{.colour = kStartColour,
                    .layer = layerFor(overlay, {"starts", "Player starts", kStartColour, true, MarkerShape::Start}),
                    .item = entityItem(EntityId(index))};
    const Vec3 at = raised(entity.origin(), level.source ? kStartLift : kStartLift - kOriginAboveFeet);
    overlay.markers.push_back({at, MarkerShape::Start, 16, mark, entity.angles().y});
    overlay.labels.push_back({at, entity.describe(), mark, true});
  }
}

}  // namespace nodescope
