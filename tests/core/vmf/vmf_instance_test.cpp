#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/base/math/frame.h"
#include "core/level/source/source_data.h"
#include "tests/support/test_files.h"
#include "tests/support/vmf_writer.h"

namespace nodescope::testing::vmf {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

Level withInstance(const std::string& own, const std::string& content) {
  return loadLevel(files({{"a.vmf", world("") + own}, {"b.vmf", content}})).value();
}

std::vector<std::string> valuesOfKey(const Level& level, const char* key) {
  std::vector<std::string> values;
  for (const Entity& each : level.entities) {
    if (each.has(key)) values.emplace_back(each.text(key));
  }
  return values;
}

TEST(VmfInstances, AreTurnedMovedAndPutLast) {
  const Level level =
      withInstance(instance(5, "b", {1000, 0, 0}, {{"angles", "0 90 0"}}) + node(6, 1, {0, 0, 0}),
                   world(solid(2, {{0, 0, 0}, {64, 16, 8}}) + hill(3, {{0, 0, 0}, {128, 128, 8}}, 40)) +
                       entity(4, "info_node", {{"nodeid", "1"}, {"angles", "0 45 0"}, {"origin", "64 0 8"}}));
  EXPECT_THAT(valuesOfKey(level, "origin"), ElementsAre("0 0 0", "1000 64 8"));
  EXPECT_THAT(valuesOfKey(level, "angles"), ElementsAre("0 135 0"));
  EXPECT_THAT(valuesOfKey(level, "hammerid"), ElementsAre("1", "6", "10"));
  EXPECT_THAT(valuesOfKey(level, "nodeid"), ElementsAre("1", "1"));
  EXPECT_EQ(level.models[0].bounds, (Bounds{{872, 0, 0}, {1000, 128, 48}}.grown(1)));
  EXPECT_TRUE(std::ranges::any_of(level.source->terrain,
                                  [](const TerrainTriangle& each) { return each.corners[0] == Vec3(936, 32, 48); }));
}

TEST(VmfInstances, AnglesAreComposedAboutEveryAxis) {
  for (const char* own : {"10 20 30", "90 0 0", "0 0 0"}) {
    for (const char* turn : {"-40 100 15", "0 90 0", "-90 30 0"}) {
      const Entity inner{{{"angles", own}}};
      const Frame outer = Frame::fromAngles(Entity{{{"angles", turn}}}.angles());
      const Level level =
          withInstance(instance(5, "b", {}, {{"angles", turn}}), world("") + entity(2, "a", inner.keys));
      const Vec3 probe{1, 2, 3};
      EXPECT_LT(glm::distance(Frame::fromAngles(level.entities.at(1).angles()).toWorld(probe),
                              outer.toWorld(Frame::fromAngles(inner.angles()).toWorld(probe))),
                1e-3F)
          << own << " in " << turn;
    }
  }
}

TEST(VmfInstances, AlienSwarmRaisesTheirNodeIds) {
  const Level level =
      withInstance(entity(2, "asw_spawner", {}) + node(3, 40, {}) + instance(4, "b", {}) + instance(5, "b", {}),
                   world("") + node(2, 1, {}) + node(3, 2, {}) + link(4, 1, 2));
  EXPECT_THAT(valuesOfKey(level, "nodeid"), ElementsAre("40", "41", "42", "43", "44"));
  EXPECT_THAT(valuesOfKey(level, "endnode"), ElementsAre("42", "44"));
}

TEST(VmfInstances, NamesAreFixedUpAndVariablesFilledIn) {
  const std::string content =
      world("") + entity(2, "a", {{"targetname", "door"}, {"message", "$What and $what"}}) +
      entity(3, "a", {{"targetname", "@all"}, {"parentname", "Door,hinge"}},
             block("connections", pairs({{"OnUser1", "door*,Open,,0,-1"}, {"OnUser2", "!self,Kill,,0,-1"}})));
  const Level level = withInstance(instance(2, "b", {}, {{"replace01", "$WHAT a $what"}}) +
                                       instance(3, "b", {}, {{"targetname", "x"}, {"fixup_style", "1"}}) +
                                       instance(4, "b", {}, {{"targetname", "x"}, {"fixup_style", "2"}}),
                                   content);
  EXPECT_THAT(valuesOfKey(level, "targetname"),
              ElementsAre("InstanceAuto1-door", "@all", "door-x", "@all", "door", "@all"));
  EXPECT_THAT(valuesOfKey(level, "parentname"), ElementsAre("InstanceAuto1-Door,hinge", "Door-x,hinge", "Door,hinge"));
  EXPECT_EQ(level.entities[1].text("message"), "a $what and a $what");
  EXPECT_EQ(level.entities[2].text("onuser1"), "InstanceAuto1-door*,Open,,0,-1");
  EXPECT_EQ(level.entities[2].text("onuser2"), "!self,Kill,,0,-1");
}

TEST(VmfInstances, AreFoundBesideUnderMapsAndInTheInstancePath) {
  const auto marked = [](int nodeId) { return world("") + node(2, nodeId, {}); };
  const Level level =
      loadLevel(files({{"mod/maps/act/a.vmf", world("") + instance(2, "./Near.vmm", {}) +
                                                  instance(3, "parts\\b.vmf", {}) + instance(4, "far.vmf", {8, 0, 0})},
                       {"mod/maps/act/near.vmf", marked(1)},
                       {"mod/maps/near.vmf", marked(9)},
                       {"mod/maps/parts/b.vmf", marked(2)},
                       {"mod/gameinfo.txt", "GameInfo { InstancePath ../lib FileSystem { SearchPaths { Game mod } } }"},
                       {"lib/far.vmf", world("") + instance(2, "nested.vmf", {0, 8, 0})},
                       {"lib/nested.vmf", marked(3)}}))
          .value();
  EXPECT_THAT(valuesOfKey(level, "nodeid"), ElementsAre("1", "2", "3"));
  EXPECT_EQ(level.entities.back().origin(), Vec3(8, 8, 0));
  EXPECT_EQ(level.source->vmf.instanceOf.at(EntityId(3)), "nested.vmf");
  EXPECT_EQ(level.source->vmf.instanceFiles.size(), 4U);
}

TEST(VmfInstances, OneThatIsMissingDamagedOrCircularIsAWarning) {
  EXPECT_THAT(withInstance(instance(2, "parts/gone.vmf", {}), "").warnings,
              ElementsAre(AllOf(HasSubstr("Not found"), HasSubstr("parts/gone.vmf"))));
  EXPECT_THAT(withInstance(instance(2, "b", {}), "world\n{").warnings, ElementsAre(HasSubstr("b.vmf: line 1: ")));
  const Level circle = withInstance(instance(2, "b", {}), world("") + node(2, 1, {}) + instance(3, "a", {}));
  EXPECT_THAT(circle.warnings, ElementsAre(HasSubstr("a.vmf: it includes itself")));
  EXPECT_EQ(circle.entities.size(), 2U);
}

TEST(VmfInstances, TheirDepthAndTheirSumAreLimited) {
  const auto chain = [](int copies, int length) {
    std::vector<std::pair<std::string, std::string>> texts;
    for (int depth = 0; depth < length; ++depth) {
      texts.emplace_back(fmt::format("{}.vmf", depth), world("") + entity(2, "a", {}));
      for (int copy = 0; copy < copies; ++copy) texts.back().second += instance(3, std::to_string(depth + 1), {});
    }
    return loadLevel(files(texts));
  };
  EXPECT_THAT(chain(1, 40).value().warnings, Contains(HasSubstr("nested over 16 deep")));
  EXPECT_THAT(chain(20, 12).error().message(), HasSubstr("0.vmf: its instances add up to more"));
  const Result<Level> swollen =
      loadLevel(files({{"a.vmf", world("") + instance(2, "b", {}, {{"replace01", "$a " + std::string(600, 'x')}})},
                       {"b.vmf", world("") + entity(2, "a", {{"message", "$a$a"}})}}));
  EXPECT_THAT(swollen.error().message(), HasSubstr("a.vmf: an instance's variables"));
}

}  // namespace
}  // namespace nodescope::testing::vmf
