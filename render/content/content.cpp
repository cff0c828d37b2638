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
