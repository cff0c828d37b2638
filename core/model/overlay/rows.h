#pragma once

#include "core/model/overlay/overlay.h"
#include "core/model/overlay/palette.h"

/// Layers that several systems build alike.
namespace nodescope {

struct StageTitles {
  std::array<const char*, kStageCount> stages;
  const char* passedAll;
  const char* rejectedEarly;
  const char* rejectedLate;
};

/// The first layers of an overlay whose staged lines are there already.
void addStageLayers(Overlay& overlay, const StageTitles& titles);

/// A row for some of a parent's things, or with kNoLayer for some of the links.
Layer kindRow(std::string id, std::string title, Colour colour, std::optional<MarkerShape> shape, LayerIndex parent);

/// Puts those primitives on a row that are on its parent and have its colour. Without any, it adds no row.
template <class Primitive>
void addRowByColour(Overlay& overlay, std::vector<Primitive>& primitives, const Layer& row) {
  LayerIndex index = overlay.layerWithId(row.id);
  for (Primitive& each : primitives) {
    if (each.mark.layer != row.parent || faded(each.mark.colour, 255) != row.colour) continue;
    if (index == kNoLayer) index = overlay.addLayer(row);
    each.mark.kinds |= setOf(index);
  }
}

struct MonsterMark {
  std::string_view className;
  Vec3 position{};  ///< Of its icon.
  float yaw = 0;
  Bounds box;  ///< May be empty.
  Item item;
  bool critter = false;  ///< Whatever its class.
};

inline constexpr Colour kMonsterColour = Colour::fromHex(0x7BD88F);

MarkerShape iconOfClass(std::string_view className);

/// Draws it with its class's icon, on a row for that icon under `layer`, and returns its mark.
Mark addMonster(Overlay& overlay, LayerIndex layer, const MonsterMark& monster);

}  // namespace nodescope
