// What users have stored with earlier releases.
#include <gmock/gmock.h>

#include "tests/support/saved_work.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

TEST(ReleasedFiles, ProjectsOfBothVersionsHaveTheirMovedDeletedAndAddedNodes) {
  for (const char* name : {"released/edits-1.nodescope", "released/edits-2.nodescope"}) {
    const OpenedFile opened = openWorkspace(testData(name)).value();
    EXPECT_THAT(nodeOriginsOf(opened.workspace),
                ::testing::ElementsAre(Vec3(-128, -128, 8), Vec3(-184, 184, 8), Vec3(128, 128, 8), Vec3(-8, -192, 16)));
    EXPECT_TRUE(opened.news.empty()) << name;
    EXPECT_TRUE(opened.workspace.system(SystemId::Nodes).value().notes.empty()) << name;
    const ProjectView& view = opened.project.value().view;
    EXPECT_FLOAT_EQ(view.camera.value().region.high.x, 311.6073F);
    EXPECT_EQ(view.surfaces, "textured");
    EXPECT_EQ(view.layers.size(), 7U);
    EXPECT_FALSE(view.switches.at("toolBrushes"));
  }
}

TEST(ReleasedFiles, AVersion2ProjectHasItsGuardMoved) {
  const OpenedFile opened = openWorkspace(testData("released/changes-2.nodescope")).value();
  EXPECT_EQ(opened.project.value().view.system, SystemId::Senses);
  const Workspace& workspace = opened.workspace;
  EXPECT_EQ(placeOfMonster(workspace, "guard"), Vec2(163, -162));
}

TEST(ReleasedFiles, AVersion1ScenarioHasItsGunshotAndIsWrittenAsItWas) {
  const FileRef file = testData("released/gunshot-1.scenario");
  const Workspace workspace = Workspace::ofFile(testData("released/small.map"), {.scenario = file}).value();
  const senses::Scenario scenario = scenarioOf(workspace);
  ASSERT_EQ(scenario.events.size(), 1U);
  EXPECT_EQ(scenario.events[0].kind, senses::SourceKind::Gunshot);
  EXPECT_EQ(scenario.events[0].time, 1);
  EXPECT_EQ(scenarioFileOf(workspace), file.read().value());
}

TEST(ReleasedFiles, AVersion1ProfileHasItsBrushClassAndItsMonster) {
  const GameProfile profile = loadGameProfile(testData("released/profile-1.json")).value();
  EXPECT_EQ(profile.title, "A mod");
  EXPECT_TRUE(profile.brushClasses.contains("func_forcefield"));
  const MonsterClass* robot = profile.monsterClass("monster_robot");
  ASSERT_NE(robot, nullptr);
  EXPECT_EQ(robot->hull, Hull::Large);
  EXPECT_TRUE(robot->opensDoors);
  EXPECT_NE(profile.monsterClass("monster_barney"), nullptr);
}

}  // namespace
}  // namespace nodescope::testing
