#include "tests/support/editor_writer.h"

#include <algorithm>

#include "core/base/io/byte_writer.h"

namespace nodescope::testing {
namespace {

using EditorPoint = EditorWriter::Point;

constexpr std::array<Bounds, 6> kRoomBrushes{{{{-128, -96, -16}, {128, 96, 0}},
                                              {{-128, -96, 128}, {128, 96, 144}},
                                              {{-144, -96, 0}, {-128, 96, 128}},
                                              {{128, -96, 0}, {144, 96, 128}},
                                              {{-128, -112, 0}, {128, -96, 128}},
                                              {{-128, 96, 0}, {128, 112, 128}}}};
constexpr Bounds kDoorBrush{{-4, -96, 0}, {4, 96, 128}};

/// Three corners of each side, clockwise from outside.
std::vector<std::array<Vec3, 3>> sidesOfBox(const Bounds& box) {
  std::vector<std::array<Vec3, 3>> sides;
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 u{0};
    Vec3 v{0};
    u[(axis + 1) % 3] = v[(axis + 2) % 3] = 16;
    sides.push_back({box.high + u, box.high, box.high + v});
    sides.push_back({box.low + v, box.low, box.low + u});
  }
  return sides;
}

class EditorBytes : public ByteWriter {
 public:
  void count(std::size_t number) { write<std::int32_t>(static_cast<std::int32_t>(number)); }
  void field(std::string_view text, std::size_t size) {
    append(asBytes(text));
    zeros(size - text.size());
  }
  void axes() { write<std::array<float, 8>>({1, 0, 0, 0, 0, -1, 0, 0}); }
};

class RmfBytes : public EditorBytes {
 public:
  void text(std::string_view words) {
    write<std::uint8_t>(static_cast<std::uint8_t>(words.size() + 1));
    field(words, words.size() + 1);
  }
  void object(std::string_view type, std::size_t children, bool hidden = false) {
    text(type);
    count(hidden ? 1 : 0);
    zeros(3);
    count(children);
  }
  void solid(const Bounds& box) {
    object("CMapSolid", 0);
    count(6);
    for (const auto& side : sidesOfBox(box)) {
      field("wall", 260);
      axes();
      write<Vec3>({0, 1, 1});
      zeros(16 + 4);
      write<std::array<Vec3, 3>>(side);
    }
  }
  void data(std::string_view className, const std::vector<KeyValue>& keys) {
    text(className);
    zeros(8);
    count(keys.size());
    for (const KeyValue& pair : keys) {
      text(pair.key);
      text(pair.value);
    }
    zeros(12);
  }
  void point(const EditorPoint& entity) {
    object("CMapEntity", 0, entity.hidden);
    data(entity.className, entity.keys);
    write<std::uint16_t>(2);
    write<Vec3>(entity.origin);
    zeros(4);
  }
};

class JmfBytes : public EditorBytes {
 public:
  void text(std::string_view words) {
    count(words.size());
    append(asBytes(words));
  }
  void entity(const EditorPoint& own, std::span<const Bounds> brushes) {
    text(own.className);
    write<Vec3>(own.origin);
    count((brushes.empty() ? 1 : 0) + (own.hidden ? 8 : 0));
    count(own.grouped ? 2 : 0);
    zeros(8 + 13 * 4 + 80);
    count(own.keys.size());
    for (const KeyValue& pair : own.keys) {
      text(pair.key);
      text(pair.value);
    }
    zeros(4);
    count(brushes.size());
    for (const Bounds& box : brushes) brush(box);
  }
  void brush(const Bounds& box) {
    zeros(24);
    count(6);
    for (const auto& side : sidesOfBox(box)) {
      zeros(4);
      count(3);
      axes();
      write<Vec3>({1, 1, 0});
      zeros(20);
      field("wall", 64 + 20);
      for (const Vec3 corner : {side[1], side[0], side[2]}) write<std::array<Vec3, 2>>({corner, Vec3{0}});
    }
  }
};

}  // namespace

EditorWriter EditorWriter::usual() {
  return {{{.origin = {-80, 0, 16}, .keys = {{"hinttype", "3"}}, .grouped = true},
           {.origin = {80, 0, 16}},
           {.origin = {80, 64, 16}}},
          {{-96, 64, 8}, {-64, 64, 8}, {-32, 64, 8}}};
}

Bytes EditorWriter::rmf() const {
  RmfBytes out;
  out.write<float>(2.2F);
  out.field("RMF", 3);
  out.count(1);
  out.field("hidden", 132);
  out.count(1);
  out.zeros(4);
  const auto grouped = static_cast<std::size_t>(std::ranges::count_if(points, &Point::grouped));
  out.object("CMapWorld", kRoomBrushes.size() + 2 + points.size() - grouped);
  for (const Bounds& box : kRoomBrushes) out.solid(box);
  out.object("CMapEntity", 1);
  out.solid(kDoorBrush);
  out.data("func_door", {});
  out.zeros(18);
  out.object("CMapGroup", 1);
  out.object("CMapGroup", grouped);
  for (const bool inGroup : {true, false}) {
    for (const Point& each : points) {
      if (each.grouped == inGroup) out.point(each);
    }
  }
  out.data("worldspawn", {});
  out.count(1);
  out.field("way", 128);
  out.field("path_corner", 128);
  out.count(2);
  out.count(path.size());
  for (const Vec3 stop : path) {
    out.write<Vec3>(stop);
    out.zeros(4 + 128 + 4);
  }
  return std::move(out).take();
}

Bytes EditorWriter::jmf() const {
  JmfBytes out;
  out.field("JHMF", 4);
  out.write<std::array<std::int32_t, 3>>({121, 0, 2});
  out.write<std::array<std::int32_t, 5>>({1, 0, 0, 1, 0});
  out.write<std::array<std::int32_t, 5>>(
      {2, 1, 0, static_cast<std::int32_t>(std::ranges::count_if(points, &Point::grouped)), 0});
  out.zeros(4 + 24 + 4);
  out.count(1);
  out.text("path_corner");
  out.text("way");
  out.count(2);
  out.zeros(8);
  out.count(path.size());
  for (const Vec3 stop : path) {
    out.zeros(8);
    out.write<Vec3>(stop);
    out.zeros(24);
  }
  out.entity({"worldspawn"}, kRoomBrushes);
  out.entity({"func_door"}, {&kDoorBrush, 1});
  for (const Point& each : points) out.entity(each, {});
  return std::move(out).take();
}

}  // namespace nodescope::testing
