#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/base/io/file_type.h"
#include "core/level/collision/brush_world.h"
#include "core/level/source/source_models.h"
#include "tests/support/test_files.h"
#include "tests/support/vmf_writer.h"

namespace nodescope::testing::vmf {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr Bounds kCube{{0, 0, 0}, {64, 64, 64}};

Level levelOfText(const std::string& text) {
  return loadLevel(textFile("a.vmf", text)).value();
}

std::string faultOfText(const std::string& text) {
  const Result<Level> level = loadLevel(textFile("a.vmf", text));
  return level ? "it opens" : level.error().message();
}

float floorAt(const Level& level, Vec2 place, const Bounds& box = kPointBox) {
  const BrushWorld brushes(level, placeSourceModels(level));
  return brushes.sweep({place, 200}, {place, -200}, box, contents::kSolid | contents::kMoveable).end.z;
}

TEST(VmfLoader, ARoomHasItsInnerFacesItsRevisionAndAGraph) {
  const std::string text = room() + node(10, 1, {-100, 0, 8}) + node(11, 2, {100, 0, 8});
  const Level level = levelOfText(text);
  EXPECT_THAT(level.warnings, ElementsAre());
  EXPECT_EQ(level.source->revision, 12);
  EXPECT_EQ(level.entities[2].text("hammerid"), "11");
  ASSERT_EQ(level.geometry.faces.size(), 6U);
  for (const Face& face : level.geometry.faces)
    EXPECT_GT(glm::dot(face.normal, Vec3{0, 0, 128} - level.geometry.verticesOf(face)[0].position), 0);
  const Workspace workspace = workspaceOf(textFile("a.vmf", text));
  EXPECT_THAT(workspace.systems(), ElementsAre(SystemId::Waypoints, SystemId::NavMesh, SystemId::Sectors));
  EXPECT_EQ(firstSystemOf(textFile("a.vmf", text))->ask("route", {{"from", "0"}, {"to", "1"}}).value().tone,
            Tone::Good);
  EXPECT_FALSE(workspace.system(SystemId::Nodes));
}

TEST(VmfLoader, MaterialsGiveContents) {
  using namespace contents;
  for (const auto& [material, made] :
       std::initializer_list<std::pair<const char*, ContentsMask>>{{"TOOLS/TOOLSNPCCLIP", kNpcClip},
                                                                   {"tools\\toolsplayerclip", kPlayerClip},
                                                                   {"TOOLS/TOOLSCLIP", kNpcClip | kPlayerClip},
                                                                   {"TOOLS/TOOLSNODRAW", kSolid},
                                                                   {"TOOLS/TOOLSSKYBOX", kSolid},
                                                                   {"TOOLS/TOOLSINVISIBLE", kGrate},
                                                                   {"TOOLS/TOOLSINVISIBLELADDER", kGrate | kLadder},
                                                                   {"TOOLS/TOOLSSKIP", 0},
                                                                   {"TOOLS/TOOLSHINT", 0},
                                                                   {"TOOLS/TOOLSAREAPORTAL", 0},
                                                                   {"TOOLS/TOOLSBLOCK_LOS", 0},
                                                                   {"NATURE/WATER_CANALS03", kWater},
                                                                   {"NATURE/TOXICSLIME001A", kSlime},
                                                                   {"CONCRETE/WALL_WATERLINE", kSolid},
                                                                   {"GLASS/GLASSWINDOW007A", kWindow},
                                                                   {"METAL/METALGRATE013A", kGrate}}) {
    EXPECT_EQ(levelOfText(world(solid(2, kCube, material))).source->brushes.at(0).contents, made) << material;
  }
}

TEST(VmfLoader, OneSideOfWaterDecidesAndOneOfSkipDoesNot) {
  const auto contentsWith = [](const char* material) {
    std::string text = world(solid(2, kCube, "TOOLS/TOOLSNODRAW"));
    text.replace(text.rfind("TOOLS/TOOLSNODRAW"), 17, material);
    return levelOfText(text).source->brushes.at(0).contents;
  };
  EXPECT_EQ(contentsWith("DEV/DEV_WATER2"), contents::kWater);
  EXPECT_EQ(contentsWith("TOOLS/TOOLSSKIP"), contents::kSolid);
}

TEST(VmfLoader, ABoxLandsOnARidgeAndNotAboveIt) {
  const std::string roof = side({0, 1, 64}, {0, 0, 64}, {-64, 0, 0}, "A") +
                           side({64, 0, 0}, {0, 0, 64}, {0, 1, 64}, "A") + side({0, 1, 0}, {0, 0, 0}, {1, 0, 0}, "A") +
                           side({0, 64, 1}, {0, 64, 0}, {1, 64, 0}, "A") +
                           side({1, -64, 0}, {0, -64, 0}, {0, -64, 1}, "A");
  EXPECT_NEAR(floorAt(levelOfText(world(block("solid", roof))), {0, 0}, {{-16, -16, 0}, {16, 16, 72}}), 64, 0.1);
}

TEST(VmfLoader, ADisplacementReplacesItsBrush) {
  const Level level = levelOfText(world(hill(2, {{0, 0, -32}, {128, 128, 0}}, 40)));
  EXPECT_TRUE(level.source->brushes.empty());
  EXPECT_EQ(level.source->terrain.size(), 32U);
  EXPECT_EQ(level.models[0].faceCount, 32U);
  EXPECT_NEAR(floorAt(level, {32, 64}), 40, 0.1);
  // On every seam too.
  for (int x = 64; x <= 128; x += 16) {
    for (int y = 0; y <= 128; y += 16) EXPECT_NEAR(floorAt(level, glm::ivec2(x, y)), 0, 0.1) << x << ' ' << y;
  }
}

TEST(VmfLoader, EntitiesAreSortedAsACompilerDoes) {
  const std::string outputs = block("connections", pairs({{"OnOpen", "a,Kill,,0,-1"}, {"OnOpen", "b,Kill,,0,-1"}}));
  const Level level = levelOfText(
      room() + entity(10, "func_detail", {}, solid(11, kCube)) + entity(12, "env_cubemap", {{"origin", "0 0 99"}}) +
      entity(13, "prop_static", {{"model", "models/a.mdl"}, {"solid", "2"}, {"origin", "1 2 3"}}) +
      entity(14, "func_door", {{"Origin", "-96 32 0"}}, solid(15, {{-128, 0, 0}, {-64, 64, 96}}) + outputs) +
      entity(16, "func_areaportal", {}, solid(17, kCube, "TOOLS/TOOLSAREAPORTAL")) +
      entity(18, "func_ladder", {}, solid(19, kCube.moved({128, 0, 0}))) +
      entity(20, "func_rotating", {}, solid(21, kCube.moved({0, 128, 0})) + solid(22, kCube, "TOOLS/TOOLSORIGIN")));
  std::vector<std::string> names;
  for (const Entity& each : level.entities) names.push_back(each.describe());
  EXPECT_THAT(names,
              ElementsAre("worldspawn", "func_door (*1)", "func_areaportal", "info_ladder", "func_rotating (*2)"));
  EXPECT_EQ(std::ranges::count(level.entities[1].keys, "onopen", &KeyValue::key), 2);
  EXPECT_EQ(level.models[1].bounds, (Bounds{{-32, -32, 0}, {32, 32, 96}}.grown(1)));
  EXPECT_EQ(level.entities[3].number("maxs.x"), 192);
  EXPECT_EQ(level.entities[4].origin(), Vec3(32));
  EXPECT_EQ(level.source->modelBrushes[2].size(), 1U);
  EXPECT_EQ(level.source->staticProps.at(0).position, Vec3(1, 2, 3));
  EXPECT_EQ(level.source->staticProps.at(0).solidity, PropSolidity::Box);
  EXPECT_NEAR(floorAt(level, {32, 32}), 64, 0.1);
  EXPECT_NEAR(floorAt(level, {-96, 32}), 96, 0.1);
}

TEST(VmfLoader, WhatIsHiddenOrCordonedIsLeftOutAndTold) {
  const Level level = levelOfText(room(block("hidden", solid(9, kCube))) + node(10, 1, {0, 0, 8}) +
                                  block("hidden", node(11, 2, {9, 0, 8})) + block("cordon", pairs({{"active", "1"}})));
  EXPECT_EQ(level.entities.size(), 2U);
  EXPECT_EQ(level.source->brushes.size(), 6U);
  EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("cordon"), HasSubstr("hides 1 node and 1 brush.")));
}

TEST(VmfLoader, TheSyntaxIsHammers) {
  const std::string text =
      "\xEF\xBB\xBF// Decompiled\r\nWORLD{\"id\" \"1\" unknown { more { \"a\" \"}\" } } }\r\n"
      "Entity { \"ClassName\" \"a\" \"path\" \"c:\\\" \"text\" \"one\r\n// two\" \"path\" \"d:\\\" } // end";
  EXPECT_EQ(recognise(asBytes(text)), FileType::Vmf);
  const Entity read = levelOfText(text).entities.at(1);
  EXPECT_EQ(read.className(), "a");
  EXPECT_EQ(read.text("path"), "d:\\");
  EXPECT_EQ(read.text("text"), "one\r\n// two");
}

TEST(VmfLoader, BadInputNamesTheFileAndTheLine) {
  std::string deep;
  for (int depth = 0; depth < 100'000; ++depth) deep += "a{";
  const auto withSide = [](const std::string& content) { return "world{solid{side{\n" + content + "}}}"; };
  const std::string plane = "\"plane\" \"(0 0 0) (1 0 0) (0 1 0)\" ";
  for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"world{}\nentity{\"a\" \"b\"", "is never closed"},
           {"world{\n\"a\" \"b", "quote is never closed"},
           {"world{\n\"a\" }", "has no value"},
           {"world{\n\"a\" \"say \"b\"\"\n\"c\" \"d\"}", "found \"b\""},
           {"world{}\n}", "no block to close"},
           {"world{\n" + deep, "nested too deeply"},
           {"world{\n\"a\" \"" + std::string(70'000, 'b') + "\"}", "longer than"},
           {withSide("\"plane\" \"(0 0 0) (1 0 0)\""), "has 6 numbers, not 9"},
           {withSide("\"plane\" \"(0 0 0) (1 0 0) (0 x 0)\""), "where a number should be"},
           {withSide("\"plane\" \"(0 0 0) (1 0 0) (0 1e30 0)\""), "beyond the limit"},
           {withSide(plane + "dispinfo{\"power\" \"30\"}"), "power"},
           {withSide(plane + R"(dispinfo{"power" "2" "startposition" "[0 0 0]" distances{"row0" "1"}})"), "not 5"}}) {
    EXPECT_THAT(faultOfText(text), AllOf(::testing::StartsWith("a.vmf: line 2: "), HasSubstr(cause)));
  }
  EXPECT_THAT(faultOfText("versioninfo{}"), HasSubstr("a.vmf: it has no world"));
  EXPECT_THAT(faultOfText(""), HasSubstr("a.vmf: the file is empty"));
  EXPECT_THAT(loadLevel(textFile("a.map", room())).error().message(), HasSubstr("ends in .vmf"));
}

TEST(VmfLoader, ABrushThatEnclosesNoSpaceIsNamedByItsId) {
  const Level level = levelOfText(room(solid(77, {{0, 0, 64}, {64, 64, 0}})) + node(10, 1, {0, 0, 8}));
  EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("no space: the brush with ID 77.")));
}

}  // namespace
}  // namespace nodescope::testing::vmf
