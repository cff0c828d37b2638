#include "core/systems/waypoints/explain/prop_doubt.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/prop_model.h"

namespace nodescope::waypoints {
namespace {

/// The prop's size is unknown, so this is a guess at its reach plus a hull's.
constexpr float kUnknownPropReach = 128;

float distanceToWay(Vec3 point, std::span<const Vec3> way) {
  float least = std::numeric_limits<float>::max();
  for (std::size_t index = 0; index < way.size(); ++index) {
    const Vec3 along = way[std::min(index + 1, way.size() - 1)] - way[index];
    const Vec3 away = point - way[index];
    const float share = std::clamp(glm::dot(away, along) / std::max(glm::dot(along, along), 1.0F), 0.0F, 1.0F);
    least = std::min(least, glm::distance(away, along * share));
  }
  return least;
}

}  // namespace

std::string nameOfProp(const StaticProp& prop) {
  return "static prop " + displayText(prop.model);
}

std::vector<PropId> unknownPropsAlong(std::span<const StaticProp> props, std::span<const Vec3> way) {
  std::vector<std::pair<float, PropId>> found;
  for (std::size_t index = 0; index < props.size(); ++index) {
    if (!hasUnknownShape(props[index])) continue;
    const float distance = distanceToWay(props[index].position, way);
    if (distance < kUnknownPropReach) found.emplace_back(distance, PropId(index));
  }
  std::ranges::sort(found);
  std::vector<PropId> ids(found.size());
  std::ranges::transform(found, ids.begin(), [](const auto& each) { return each.second; });
  return ids;
}

std::optional<std::string> doubtAlong(std::span<const StaticProp> props, std::span<const Vec3> way) {
  const std::vector<PropId> ids = unknownPropsAlong(props, way);
  if (ids.empty()) return std::nullopt;
  const StaticProp& nearest = props[ids.front().index()];
  return fmt::format(
      "This is unsure: {} at {} may block in the game, but its model {}.{}", nameOfProp(nearest),
      formatPoint(nearest.position), stateOf(nearest) == PropState::Missing ? "was not found" : "cannot be read",
      ids.size() > 1 ? fmt::format(" The same goes for {} nearby.", counted(ids.size() - 1, "more prop")) : "");
}

std::optional<std::string> doubtAlong(const Level& level, std::span<const Vec3> way) {
  return level.source ? doubtAlong(level.source->staticProps, way) : std::nullopt;
}

}  // namespace nodescope::waypoints
