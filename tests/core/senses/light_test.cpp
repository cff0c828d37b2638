#include "core/systems/senses/light.h"
#include "core/systems/senses/system/earshot.h"
#include "core/workspace/map_files.h"
#include "tests/core/senses/listening.h"
#include "tests/support/test_files.h"

namespace nodescope::senses {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using enum Happening;

class Cockroach : public Listening {
 protected:
  Cockroach() {
    cast("cockroach");
    scenario_.light = true;
  }
  /// The floor's light falls evenly from `west` at x = -100 to `east` at x = 100, and stays so beyond.
  void lightFloor(int west, int east) {
    alter([=](Level& level) {
      level.geometry.lighting.clear();
      for (const int luxel : {west, east}) {
        for (const int tint : {-1, 0, 1})
          level.geometry.lighting.push_back(static_cast<Bytes::value_type>(luxel + tint));
      }
      for (Face& face : level.geometry.faces) face.lightmap = Lightmap{0, 2, 1};
      for (FaceVertex& corner : level.geometry.vertices) corner.luxel = {(corner.position.x + 100) / 200, 0};
    });
  }
  void shootFrom(Vec3 feet) { scenario_.path = {{.at = feet, .wait = 1}, {.at = feet, .action = Action::Shot}}; }
  int floorAt(Vec3 point) const { return FloorLight(*graphs_->site()->level).below(point); }
};

TEST_F(Cockroach, TheFloorsLightIsBlendedBetweenSamples) {
  lightFloor(110, 10);
  EXPECT_EQ(floorAt({-300, 40, 0}), 110);
  EXPECT_EQ(floorAt({50, 40, 100}), 35);
  EXPECT_EQ(floorAt({0, 0, -100}), 0);
  // A lightmap that points past the lump is dark.
  alter([](Level& level) { level.geometry.lighting.resize(2); });
  EXPECT_EQ(floorAt({-300, 40, 0}), 0);
}

TEST_F(Cockroach, ARealLightmapIsRead) {
  SKIP_WITHOUT_REAL_MAPS();
  const auto level = loadMapFiles(testing::realFile("half-life/justfight/maps/next.bsp")).value().site->level;
  // The nearest samples, as a separate reader of the file gives them.
  EXPECT_NEAR(FloorLight(*level).below({-2019, 2377, -384}), 45, 2);
  EXPECT_NEAR(FloorLight(*level).below({-2773, 118, -384}), 22, 2);
}

TEST_F(Cockroach, RunsToTheNearestDark) {
  lightFloor(110, 10);
  EXPECT_THAT(deeds(), ElementsAre(Fled));
  // The dark begins at x = 25, and a stride is 11.6.
  EXPECT_NEAR(play().at(50).monsters[0].origin.x, 3 * 11.605, 0.1);
  EXPECT_EQ(play().at(50).monsters[0].task, Task::None);
  scenario_.light = false;
  EXPECT_TRUE(deeds().empty());
}

TEST_F(Cockroach, StaysAndGoesHungryWhereAllIsBright) {
  lightFloor(100, 100);
  drop(SourceKind::Corpse, 1, {200, 0, 4});
  EXPECT_THAT(deeds(), ElementsAre(FoundNoDark, Perceived, Alerted, StayedInLight));
  // As in every scenario of version 1.
  scenario_.light = false;
  EXPECT_THAT(deeds(), Contains(Ate));
}

TEST_F(Cockroach, EatsOnABrightFloorOnceItHasBeenInTheDarkAndThenLeaves) {
  lightFloor(110, 10);
  drop(SourceKind::Corpse, 0, {-150, 0, 4});
  EXPECT_THAT(deeds(), ElementsAre(Perceived, Fled, Alerted, WentToEat, Ate, Fled));
  EXPECT_GT(play().at(100).monsters[0].origin.x, 25);
}

TEST_F(Cockroach, AFlashFadesBy500ASecond) {
  shootFrom({-1000, 0, 0});
  const senses::Run run = play();
  for (const auto& [tick, flash] : {std::pair(9, 0), {10, 250}, {11, 200}, {14, 50}, {15, 0}})
    EXPECT_NEAR(run.at(tick).players[0].flash, flash, 0.01) << tick;
}

TEST_F(Cockroach, FleesAFlashInAMapWithoutLightmapsUnlessAWallHidesIt) {
  shootFrom({-100, 0, 0});
  const senses::Run run = play();
  EXPECT_THAT(run.cast().notes, Contains(HasSubstr("no lightmaps")));
  EXPECT_EQ(run.at(9).monsters[0].light, 0);
  EXPECT_NEAR(run.at(10).monsters[0].light, 250 * (1 - std::hypot(100, 63) / 384), 1);
  EXPECT_THAT(deeds(), ElementsAre(Fled));
  EXPECT_GT(planDistance(run.at(50).monsters[0].origin, {-100, 0, 0}), 300);
  graphs_ = graphsOf(hall().box({{-60, -64, 0}, {-50, 64, 256}}).site());
  EXPECT_TRUE(deeds().empty());
}

TEST_F(Cockroach, DoesNotFleeThroughAThinWall) {
  graphs_ = graphsOf(hall().box({{40, -512, 0}, {41, 512, 256}}).site());
  shootFrom({-100, 0, 0});
  EXPECT_THAT(deeds(), ElementsAre(Fled));
  EXPECT_LT(play().at(50).monsters[0].origin.x, 40);
}

TEST_F(Cockroach, TheMapOfLightGivesTheBrightShare) {
  graphs_ = graphsOf(testing::TextMap().room({{-512, -128, 0}, {512, 128, 128}}).site());
  lightFloor(110, 10);
  scenario_.path = {{{0, 0, 0}}};
  const Cast set(graphs_, scenario_);
  EXPECT_NEAR(std::get<double>(answerLight(set, startOf(set)).facts.at(0).value), 537.0 / 1024, 0.02);
}

}  // namespace
}  // namespace nodescope::senses
