#include "tests/support/text_map.h"

#include <fmt/format.h>

#include "core/level/loaders/map_source_loader.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

constexpr float kWallThickness = 16;

std::string textOf(Vec3 point) {
  return fmt::format("{} {} {}", point.x, point.y, point.z);
}

std::string opening(std::string_view className, const TextMap::Keys& keys) {
  std::string text = fmt::format("{{\n\"classname\" \"{}\"\n", className);
  for (const KeyValue& pair : keys) text += fmt::format("\"{}\" \"{}\"\n", pair.key, pair.value);
  return text;
}

Vec3 unitAlong(int axis) {
  Vec3 unit{0};
  unit[axis % 3] = 1;
  return unit;
}

}  // namespace

std::string TextMap::brush(const Bounds& bounds, std::string_view texture) const {
  std::string text = "{\n";
  for (int axis = 0; axis < 3; ++axis) {
    const Vec3 first = unitAlong(axis + 1);
    const Vec3 second = unitAlong(axis + 2);
    const std::string placement =
        format_ == Format::Standard ? "0 0" : fmt::format("[ {} 0 ] [ {} 0 ]", textOf(first), textOf(second));
    const auto side = [&](Vec3 corner, Vec3 a, Vec3 b) {
      text += fmt::format("( {} ) ( {} ) ( {} ) {} {} 0 1 1\n", textOf(corner), textOf(corner + a), textOf(corner + b),
                          texture, placement);
    };
    side(bounds.low, first, second);
    side(bounds.high, second, first);
  }
  return text + "}\n";
}

TextMap& TextMap::box(const Bounds& bounds, std::string_view texture) {
  world_ += brush(bounds, texture);
  return *this;
}

TextMap& TextMap::room(const Bounds& inside) {
  for (int axis = 0; axis < 3; ++axis) {
    Bounds before = inside.grown(kWallThickness);
    Bounds after = before;
    before.high[axis] = inside.low[axis];
    after.low[axis] = inside.high[axis];
    box(before).box(after);
  }
  return *this;
}

TextMap& TextMap::point(std::string_view className, Vec3 origin, const Keys& keys) {
  entities_ += opening(className, keys) + fmt::format("\"origin\" \"{}\"\n}}\n", textOf(origin));
  return *this;
}

TextMap& TextMap::brushEntity(std::string_view className, const Bounds& bounds, const Keys& keys,
                              std::string_view texture) {
  entities_ += opening(className, keys) + brush(bounds, texture) + "}\n";
  return *this;
}

std::string TextMap::text() const {
  const Keys keys = format_ == Format::Valve220 ? Keys{{"mapversion", "220"}} : Keys{};
  return opening("worldspawn", keys) + world_ + "}\n" + entities_;
}

FileRef TextMap::file(std::string name) const {
  return textFile(std::move(name), text());
}

std::shared_ptr<const Site> TextMap::site(std::string_view game) const {
  return std::make_shared<const Site>(std::make_shared<const Level>(loadMapSource(file()).value()),
                                      loadGameProfile(game).value());
}

}  // namespace nodescope::testing
