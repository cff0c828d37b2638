#include "render/content/content.h"

#include <algorithm>

namespace nodescope {
namespace {

bool shows(const ViewStyle& style, ModelRole role) {
  if (role == ModelRole::World) return style.showLevel;
  if (role == ModelRole::Clip || role == ModelRole::Trigger) return style.showToolBrushes;
  return style.showBrushEntities;
}

/// Whether the drawing has marks of the key's colour, but none at the step that it is at.
bool isOfAnotherStep(const LegendKey& key, const ShownDrawing& drawing) {
  bool used = false;
  const auto showsIt = [&](const auto& primitives) {
    return std::ranges::any_of(primitives, [&](const auto& each) {
      if (faded(each.mark.colour, 255) != faded(key.colour, 255)) return false;
      used = true;
      return OverlayFilter{drawing.position}.shows(each.mark);
    });
  };
  const Overlay& overlay = *drawing.overlay;
  return !showsIt(overlay.lines) && !showsIt(overlay.boxes) && !showsIt(overlay.markers) &&
         !showsIt(overlay.polygons) && used;
}

}  // namespace

std::vector<LegendKey> Content::keys() const {
  std::vector<LegendKey> all = focus ? focus->keys : std::vector<LegendKey>();
  for (std::size_t slot = 0; slot < kHighlightCount; ++slot) {
    if (!highlights[slot].overlay || slot == static_cast<std::size_t>(HighlightSlot::Hover)) continue;
    for (const LegendKey& key : highlights[slot].overlay->keys) {
      if (!isOfAnotherStep(key, highlights[slot]) && std::ranges::count(all, key) == 0) all.push_back(key);
    }
  }
  return all;
}

ShownLevel ShownLevel::of(const Content& content) {
  ShownLevel shown{content.scene.level, {}};
  if (!shown.level) return shown;
  for (const PlacedModel& placed : content.scene.models) {
    if (shows(content.style, placed.role)) shown.models.push_back(placed);
  }
  return shown;
}

bool ShownLevel::operator==(const ShownLevel& other) const {
  return level == other.level &&
         std::ranges::equal(models, other.models, [](const PlacedModel& a, const PlacedModel& b) {
           return a.model == b.model && a.role == b.role && a.origin == b.origin && a.angles == b.angles;
         });
}

}  // namespace nodescope
