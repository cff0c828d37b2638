#pragma once

#include <fmt/format.h>

#include "core/level/collision/tree_sweep.h"
#include "core/level/loaders/map_source_loader.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

// Entities of several brushes, and brushes of several textures, as the text of a .map.
namespace nodescope::testing {

/// The textures are for the sides towards -x, +x, -y, +y, -z and +z. The last one given is used for the rest.
inline std::string boxText(const Bounds& bounds, const std::vector<std::string>& textures = {"wall"}) {
  std::string text = "{\n";
  for (int side = 0; side < 6; ++side) {
    const bool high = side % 2 == 1;
    std::array<Vec3, 3> points;
    points.fill(high ? bounds.high : bounds.low);
    points[high ? 2 : 1][(side / 2 + 1) % 3] += 1;
    points[high ? 1 : 2][(side / 2 + 2) % 3] += 1;
    for (const Vec3& point : points) text += fmt::format("( {} {} {} ) ", point.x, point.y, point.z);
    text += textures[std::min<std::size_t>(side, textures.size() - 1)] + " 0 0 0 1 1\n";
  }
  return text + "}\n";
}

inline std::string originText(Vec3 origin) {
  return boxText(Bounds{origin, origin}.grown(4), {"ORIGIN"});
}

inline std::string entityOf(std::string_view className, const TextMap::Keys& keys, std::string_view brushes = {}) {
  std::string text = fmt::format("{{\n\"classname\" \"{}\"\n", className);
  for (const KeyValue& pair : keys) text += fmt::format("\"{}\" \"{}\"\n", pair.key, pair.value);
  return text + std::string(brushes) + "}\n";
}

/// The world is entity 0 and the player's start entity 1, so these are numbered from 2.
inline FileRef roomFileWith(const std::string& entities) {
  TextMap map;
  map.room({{-512, -512, -256}, {512, 512, 256}}).point("info_player_start", {-400, -400, -200});
  return textFile("test.map", map.text() + entities);
}

inline Level roomWith(const std::string& entities) {
  return loadMapSource(roomFileWith(entities)).value();
}

/// The point is relative to the model's origin.
inline Contents contentsIn(const Level& level, std::size_t model, ClipHull hull, Vec3 point) {
  return Tree{level.hullNodes.data(), level.models.at(model).root(hull)}.contentsAt(point);
}

/// How far a hull is solid from a point in it, to half a unit.
inline float solidFor(const Level& level, std::size_t model, ClipHull hull, Vec3 direction, Vec3 from = Vec3{0}) {
  float distance = 0;
  while (distance < 200 && contentsIn(level, model, hull, from + direction * (distance + 0.25F)) == Contents::Solid)
    distance += 0.5F;
  return distance;
}

inline constexpr Bounds kCube{Vec3{-16}, Vec3{16}};
inline constexpr Vec3 kEast{1, 0, 0};
inline constexpr Vec3 kNorth{0, 1, 0};
inline constexpr Vec3 kUpwards{0, 0, 1};

}  // namespace nodescope::testing
