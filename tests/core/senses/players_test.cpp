#include "core/systems/senses/system/earshot.h"
#include "core/systems/senses/system/trouble.h"
#include "tests/core/senses/listening.h"
#include "tests/support/test_files.h"

namespace nodescope::senses {
namespace {

using ::testing::HasSubstr;

class Paths : public Listening {
 protected:
  /// From -100 to 100 along the x axis, in a room that is small enough to search.
  Stretch cross(const std::vector<Bounds>& boxes, Gait gait = Gait::Run, Vec3 to = {100, 0, 0}) {
    testing::TextMap map = room();
    for (const Bounds& box : boxes) map.box(box);
    return cross(map, gait, to);
  }
  Stretch cross(const testing::TextMap& map, Gait gait = Gait::Run, Vec3 to = {100, 0, 0}) {
    graphs_ = graphsOf(map.site());
    scenario_.path = {{{-100, 0, 0}}, {.at = to, .gait = gait, .course = Course::Floor}};
    return Cast(graphs_, scenario_).point(1).stretch();
  }
  static testing::TextMap room() { return testing::TextMap().room({{-192, -192, 0}, {192, 192, 512}}); }
  static Bounds across(float low, float high) { return {{-16, -192, low}, {16, 192, high}}; }

  static constexpr Bounds kWall{{-16, -192, 0}, {16, 100, 512}};
};

TEST_F(Paths, APlayerGoesRoundAWallAndTakesThatMuchLonger) {
  // The box clears the wall's end at y = 116, from x = -32 to 32.
  const double shortest = 2 * std::hypot(68, 116) + 64;
  EXPECT_NEAR(cross({kWall}).length(), shortest, 20);
  const senses::Run run = play();
  EXPECT_NEAR(run.cast().point(1).arrival(), shortest / 320, 0.07);
  for (Tick tick = 0; tick < 12; ++tick) EXPECT_FALSE(kWall.grown(10).contains(run.at(tick).players[0].feet)) << tick;
  EXPECT_EQ(run.playerVolumes()[9], 320);
  EXPECT_EQ(Vec2(run.at(12).players[0].feet), Vec2(100, 0));
}

TEST_F(Paths, AVersion1PathStillGoesThroughTheWall) {
  cross({kWall});
  scenario_ =
      loadScenario(
          testing::textFile(
              "a.scenario",
              R"({"version": 1, "seconds": 2, "player": {"path": [{"at": [-160, 0, 0]}, {"at": [160, 0, 0]}]}})"))
          .value();
  EXPECT_EQ(play().at(5).players[0].feet, Vec3(0, 0, 0));
  EXPECT_TRUE(findTrouble(play()).empty());
}

TEST_F(Paths, APlayerClimbsAStepButNotACrate) {
  const Stretch over = cross({across(0, 18)});
  EXPECT_FALSE(over.foundNoWay());
  EXPECT_NEAR(over.at(0.5).z, 18, 0.1);
  EXPECT_NEAR(over.at(0.1).z, 0, 0.1);
  EXPECT_TRUE(cross({across(0, 20)}).foundNoWay());
  EXPECT_THAT(findTrouble(play()).at(0).message, HasSubstr("point:1"));
  EXPECT_NEAR(play().cast().point(1).stretch().length(), 200, 0.1);
}

TEST_F(Paths, OnlyACrouchingPlayerFitsAVent) {
  EXPECT_TRUE(cross({across(40, 512)}).foundNoWay());
  EXPECT_FALSE(cross({across(40, 512)}, Gait::Crouch).foundNoWay());
}

TEST_F(Paths, APlayerDropsOffALedgeThatIsNotTooHigh) {
  for (const float height : {150.0F, 250.0F}) {
    graphs_ = graphsOf(room().box({{-192, -192, 0}, {0, 192, height}}).site());
    scenario_.path = {{{-100, 0, height}}, {.at = {100, 0, 0}, .course = Course::Floor}};
    EXPECT_EQ(play().cast().point(1).stretch().foundNoWay(), height > 200);
  }
}

TEST_F(Paths, DoorsAndMonsterClipsLetAPlayerThroughButClipBrushesDoNot) {
  EXPECT_NEAR(cross(room().brushEntity("func_door", kWall)).length(), 200, 0.1);
  EXPECT_NEAR(cross(room().brushEntity("func_monsterclip", kWall)).length(), 200, 0.1);
  EXPECT_GT(cross(room().box(kWall, "clip")).length(), 300);
}

TEST_F(Paths, APointInTheAirAndAgainstAWallIsPutWhereThePlayerCanStand) {
  const Stretch stretch = cross({kWall}, Gait::Run, {-18, 0, 50});
  EXPECT_FALSE(stretch.foundNoWay());
  EXPECT_LT(glm::distance(stretch.at(1), {-35, 0, 0}), 0.1);
}

class TwoPlayers : public Listening {
 protected:
  static constexpr PlayerId kThird{2};
  static constexpr Stimulus kOther{.player = kThird};
};

TEST_F(TwoPlayers, EachHasTheSlotOfTheirNumber) {
  scenario_.path = {
      {{-2000, 0, 0}}, {{-1000, 0, 0}, Gait::Walk}, {.at = {300, 0, 0}, .action = Action::Shot, .player = kThird}};
  drop(SourceKind::Gib, 0, {});
  const senses::Run run = play();
  const Moment now = run.at(1);
  EXPECT_EQ(now.pool[0].volume, 120);
  EXPECT_EQ(now.pool[1].volume, 0);
  EXPECT_EQ(now.pool[2].volume, 600 - 9 * 3);
  EXPECT_EQ(now.pool[2].origin, Vec3(300, 0, 36));
  EXPECT_EQ(run.lifeOf(SourceId(0)).slot, 3);
}

TEST_F(TwoPlayers, TheNearerWinsAndAMonsterTurnsFromOneToTheOther) {
  cast("zombie");
  scenario_.path = {{{-200, 0, 0}},
                    {{-200, 150, 0}},
                    {{-200, -150, 0}},
                    {.at = {100, 0, 0}, .wait = 0.5, .player = kThird},
                    {.at = {100, 150, 0}, .player = kThird}};
  EXPECT_EQ(verdict(kThePlayer, 3), "perceived");
  EXPECT_EQ(verdict(kOther, 3), "range");
  EXPECT_EQ(verdict(kOther, 7), "perceived");
  EXPECT_THAT(explainReaction(play(), MonsterId(0), kThePlayer, 7).headline, HasSubstr("player 3 is nearer"));
  using enum Happening;
  EXPECT_THAT(deeds(), ::testing::IsSupersetOf({Perceived, Turned, Perceived, Turned}));
}

TEST_F(TwoPlayers, EitherMakesAMonsterListen) {
  partVisibilityAt500();
  cast("zombie");
  drop(SourceKind::Gunshot, 1, {100, 0, 0});
  scenario_.path = {{{600, 0, 0}}, {.at = {700, 0, 0}, .player = kThird}};
  EXPECT_EQ(verdict(), "not-listening");
  scenario_.path[1].at.x = -1000;
  EXPECT_EQ(verdict(), "perceived");
  // Whoever stays behind keeps it listening to a shot from the other leaf.
  const Cast set(graphs_, scenario_);
  EXPECT_THAT(answerWhoHears(set, startOf(set), {550, 0, 0}, 600).headline, HasSubstr("by 1 monster"));
  EXPECT_THAT(answerWhoHears(set, startOf(set), {550, 0, 0}, 600, kThird).headline, HasSubstr("by 0 monsters"));
}

}  // namespace
}  // namespace nodescope::senses
