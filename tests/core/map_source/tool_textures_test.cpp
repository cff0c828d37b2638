// What a brush's textures make of it.
#include <gmock/gmock.h>

#include "core/workspace/level_formats.h"
#include "tests/core/map_source/source_text.h"

namespace nodescope::testing {
namespace {

using Textures = std::vector<std::string>;

Level withCube(const Textures& textures, const TextMap::Keys& keys = {}) {
  return roomWith(entityOf("func_detail", keys, boxText(kCube, textures)));
}

/// Hull 0's contents, and then the numbers of the clip hulls that are solid.
std::pair<Contents, std::string> hullsOf(const Textures& textures, const TextMap::Keys& keys = {}) {
  const Level level = withCube(textures, keys);
  std::string solid;
  for (const int hull : {1, 2, 3}) {
    if (contentsIn(level, 0, static_cast<ClipHull>(hull), Vec3{0}) == Contents::Solid) solid += std::to_string(hull);
  }
  return {contentsIn(level, 0, ClipHull::Point, Vec3{0}), solid};
}

TEST(ToolTextures, DecideWhatEachHullHolds) {
  struct Case {
    Textures textures;
    Contents point;
    const char* clipHulls;
  };
  for (const Case& each : std::vector<Case>{{{"wall", "wall", "SKIP", "wall"}, Contents::Empty, ""},
                                            {{"!water", "sky", "Skip2", "null"}, Contents::Empty, ""},
                                            {{"SKIP", "CONTENTSOLID", "wall"}, Contents::Empty, ""},
                                            {{"wall", "CONTENTSOLID", "SKIP"}, Contents::Solid, "123"},
                                            {{"!water", "ContentSolid", "!water"}, Contents::Solid, "123"},
                                            {{"sky", "CONTENTWATER", "CONTENTEMPTY", "SKIP"}, Contents::Water, ""},
                                            {{"wall", "CONTENTEMPTY", "CONTENTWATER"}, Contents::Empty, ""},
                                            {{"wall", "CONTENTSKY", "SKIP"}, Contents::Sky, "123"},
                                            {{"SKIP", "CLIP", "wall"}, Contents::Empty, "123"},
                                            {{"Clip_mine"}, Contents::Empty, "123"},
                                            {{"CLIPHULL2"}, Contents::Empty, "2"},
                                            {{"cliphull1b", "CLIPHULL3", "SKIP"}, Contents::Empty, "13"},
                                            {{"Sky_blue", "NULL2"}, Contents::Sky, "123"},
                                            {{"HINT2"}, Contents::Empty, ""},
                                            {{"ORIGIN2"}, Contents::Empty, ""},
                                            {{"null", "hint", "null"}, Contents::Empty, ""},
                                            {{"NULL_mine"}, Contents::Solid, "123"},
                                            {{"SOLIDHINT"}, Contents::Solid, "123"},
                                            {{"wall", "NoClip2", "wall"}, Contents::Solid, ""},
                                            {{"null", "!water"}, Contents::Water, ""},
                                            {{"!LAVA1"}, Contents::Lava, ""},
                                            {{"!slime"}, Contents::Slime, ""},
                                            {{"*water"}, Contents::Solid, "123"},
                                            {{"*lava1"}, Contents::Solid, "123"},
                                            {{"mysky"}, Contents::Solid, "123"}}) {
    EXPECT_EQ(hullsOf(each.textures), std::pair(each.point, std::string(each.clipHulls)))
        << ::testing::PrintToString(each.textures);
  }
}

TEST(ToolTextures, PassableIsNoClipAndSparesClipBrushes) {
  EXPECT_EQ(hullsOf({"wall"}, {{"zhlt_passable", "1"}}), std::pair(Contents::Solid, std::string("123")));
  EXPECT_EQ(hullsOf({"wall"}, {{"zhlt_noclip", "1"}}), std::pair(Contents::Solid, std::string()));
  EXPECT_EQ(hullsOf({"CLIP"}, {{"zhlt_noclip", "1"}}), std::pair(Contents::Empty, std::string("123")));
}

TEST(ToolTextures, ARealCompilerKeepsTheClipBrushOfAPassableEntity) {
  SKIP_WITHOUT_REAL_MAPS();
  const Level source = loadMapSource(realFile("editors/jmf/sew03.jmf")).value();
  const Level compiled = loadLevel(realFile("editors/jmf/sew03.bsp")).value();
  const Vec3 middle{-698.5, -737.5, -1139};
  for (const Vec3 direction : {kEast, -kEast, kNorth, -kNorth, kUpwards}) {
    EXPECT_EQ(solidFor(source, 0, ClipHull::Standing, direction, middle),
              solidFor(compiled, 0, ClipHull::Standing, direction, middle));
  }
}

TEST(ToolTextures, ABevelSideDoesNotGrow) {
  for (const Textures& textures : {Textures{"wall", "BEVEL", "wall"}, {"CLIP", "ClipBevel", "CLIP"}}) {
    const Level level = withCube(textures);
    for (const ClipHull hull : {ClipHull::Standing, ClipHull::Large, ClipHull::Crouching}) {
      EXPECT_EQ(solidFor(level, 0, hull, kEast), 16);
      EXPECT_EQ(solidFor(level, 0, hull, -kEast), 16 + clipHullBox(hull).high.x);
      EXPECT_EQ(solidFor(level, 0, hull, kUpwards), 16 + clipHullBox(hull).high.z);
    }
  }
}

TEST(ToolTextures, NoSideOfABevelBrushGrows) {
  for (const auto& [texture, point] : {std::pair("BEVELBRUSH", Contents::Solid), {"CLIPBEVELBRUSH", Contents::Empty}}) {
    const Level level = withCube({"wall", texture, "wall"});
    EXPECT_EQ(contentsIn(level, 0, ClipHull::Point, Vec3{0}), point);
    for (const Vec3 direction : {kEast, -kEast, kNorth, -kUpwards})
      EXPECT_EQ(solidFor(level, 0, ClipHull::Large, direction), 16) << texture;
  }
}

TEST(ToolTextures, AreDrawnAsWhatTheyAre) {
  const auto drawn = [](const Textures& textures) {
    const Level level = roomWith(entityOf("func_wall", {}, boxText(kCube, textures)));
    std::vector<SurfaceKind> kinds;
    for (const Face& face : std::span(level.geometry.faces).subspan(level.models.at(1).firstFace))
      kinds.push_back(level.geometry.textures[face.texture].kind);
    return kinds;
  };
  using Kind = SurfaceKind;
  EXPECT_THAT(drawn({"wall", "SKIP2", "*water", "sky2", "NULL2", "{grate"}),
              ::testing::ElementsAre(Kind::Plain, Kind::Tool, Kind::Plain, Kind::Sky, Kind::Tool, Kind::Masked));
  EXPECT_THAT(drawn({"HINT", "SKIP"}), ::testing::IsEmpty());
}

}  // namespace
}  // namespace nodescope::testing
