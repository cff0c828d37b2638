#include "render/content/content.h"

#include <algorithm>

namespace nodescope {
namespace {

bool shows(const ViewStyle& style, ModelRole role) {
  if (role == ModelRole::World) return style.showLevel;
  if (role == ModelRole::Clip || role == ModelRole::Trigger) return style.showToolBrushes;
  return style.showBrushEntities;
}

}  // namespace

std::vector<LegendKey> Content::keys() const {
  std::vector<LegendKey> all = focus ? focus->keys : std::vector<LegendKey>();
  for (std::size_t slot = 0; slot < kHighlightCount; ++slot) {
    if (!highlights[slot].overlay || slot == static_cast<std::size_t>(HighlightSlot::Hover)) continue;
    for (const LegendKey& key : highlights[slot].overlay->keys) {
      if (std::ranges::count(all, key) == 0) all.push_back(key);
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
