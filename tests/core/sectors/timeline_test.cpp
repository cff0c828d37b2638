#include <gmock/gmock.h>

#include <numeric>
#include <random>

#include "tests/core/sectors/sector_fixture.h"

namespace nodescope::testing::sector_tests {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

/// A step down its middle parts it into two sectors.
TextMap yard() {
  return TextMap()
      .room({{-1200, -600, 0}, {1200, 600, 300}})
      .box({{0, -600, 0}, {1200, 600, 4}})
      .point("info_player_start", {-300, -400, 40});
}

/// It drives east at 120 units a second, for 15 seconds.
SystemPtr withTruck(const TextMap& map = yard()) {
  return with(with(sectorsOf(map.file()), "vehicle", {{"at", "-900,0,0"}}), "drive", {{"to", "900,0,4"}});
}

SystemPtr sentAfter(const SystemPtr& system, const std::string& from = "-300,-400,0") {
  return with(system, "run", {{"from", from}, {"to", "vehicle 0"}});
}

Answer storyOf(const SystemPtr& system) {
  return system->ask("timeline", {}).value();
}

Words milestonesOf(const SystemPtr& system) {
  const Answer story = storyOf(system);
  Words lines;
  for (const TableRow& row : story.tables.at(0).rows) lines.push_back(row.cells.at(1));
  return lines;
}

EventIndex eventAt(const SystemPtr& system, double seconds) {
  return system->stages().back().first + static_cast<EventIndex>(std::lround(seconds * 10)) - 1;
}

/// The box round the first object that the event draws.
Bounds objectAt(const SystemPtr& system, double seconds) {
  Bounds box;
  for (const Polygon& polygon : system->highlight(eventAt(system, seconds)).overlay.polygons) {
    for (const Vec3 corner : polygon.corners) box.add(corner);
  }
  return box;
}

Vec3 actorAt(const SystemPtr& system, double seconds) {
  return system->facts(eventAt(system, seconds)).where.low;
}

TEST(SectorTimeline, ATakeOffPointInABankIsAFindingOnlyUntilTheVehicleDrivesAway) {
  const TextMap map = yard().box({{-1200, 60, 0}, {-700, 600, 50}});
  const std::vector<Finding> parked = with(sectorsOf(map.file()), "vehicle", {{"at", "-900,0,0"}})->findings();
  ASSERT_EQ(parked.size(), 1U);
  EXPECT_THAT(parked[0].message, HasSubstr("the ground at this take-off point is too high"));
  EXPECT_TRUE(withTruck(map)->findings().empty());
}

TEST(SectorTimeline, AVehicleDrivesItsPathAndItsTakeOffPointsGoFromSectorToSector) {
  const SystemPtr system = withTruck();
  ASSERT_EQ(system->stages().back().count, 150);
  EXPECT_NEAR(objectAt(system, 5).centre().x, -300, 0.1);
  EXPECT_NEAR(objectAt(system, 15).centre().x, 900, 0.1);
  EXPECT_NEAR(objectAt(system, 15).low.z, 4, 0.1);
  for (const auto& [seconds, place] : {std::pair(5.0, "-324 80 0"), {12.0, "516 80 4"}}) {
    const Words row = system->moment(eventAt(system, seconds) + 1).value().tables.at(0).rows.at(0).cells;
    const auto sector = static_cast<int>(factOf<double>(system->ask("sector", {{"at", place}}).value(), "sector"));
    EXPECT_EQ(row, (Words{"0", place, "sector " + std::to_string(sector)}));
  }
  const SystemPtr turning =
      with(with(system, "remove-point", {{"object", "vehicle 0"}}), "drive", {{"to", "-900,480,0"}});
  EXPECT_NEAR(objectAt(turning, 4).size().y, 160, 0.1);
}

TEST(SectorTimeline, AnActorHeadsOffAMovingTruckBoardsItAndRidesOn) {
  const SystemPtr system = sentAfter(withTruck());
  const Answer story = storyOf(system);
  ASSERT_TRUE(arrives(story)) << story.headline;
  EXPECT_EQ(factOf<double>(story, "plans"), 1);
  EXPECT_THAT(factOf<Words>(story, "atoms"), Contains("play \"jump\""));
  // The near take-off point is at (-924 + 120 t, -80), and the actor runs at 200: they can first meet at 2.3 s.
  EXPECT_NEAR(actorAt(system, 2.3).x, -643, 16);
  EXPECT_NEAR(actorAt(system, 2.4).y, -80, 1);
  const auto boarded = factOf<double>(story, "seconds");
  EXPECT_NEAR(boarded, 3.6, 0.2);
  for (const double seconds : {boarded, 10.0, 15.0}) {
    const Bounds truck = objectAt(system, seconds);
    EXPECT_LT(glm::distance(actorAt(system, seconds), Vec3(truck.centre().x - 24, 0, truck.low.z + 40)), 0.1)
        << seconds;
  }
  EXPECT_EQ(system->ask("route", {{"from", "-300,-400,0"}, {"to", "vehicle 0"}}).value().path, story.path);
}

TEST(SectorTimeline, AnActorPlansAgainWhenTheTruckTurns) {
  SystemPtr system = with(sectorsOf(yard().file()), "vehicle", {{"at", "-900,0,0"}});
  system = sentAfter(with(with(system, "drive", {{"to", "-700,0,0"}}), "drive", {{"to", "-700,500,0"}}), "600,-400,4");
  EXPECT_THAT(milestonesOf(system), Contains(HasSubstr("plans again, as vehicle 0 has changed course")));
  ASSERT_TRUE(arrives(storyOf(system)));
  EXPECT_LT(glm::distance(storyOf(system).path.back(), Vec3(-700, 476, 40)), 1);
}

TEST(SectorTimeline, AnActorGivesUpOnAnOverturnedTruckOrIsThrownOff) {
  const SystemPtr running = sentAfter(withTruck());
  const SystemPtr early = with(running, "flip", {{"object", "vehicle 0"}, {"time", "1.5"}});
  EXPECT_FALSE(arrives(storyOf(early)));
  EXPECT_EQ(factOf<std::string>(storyOf(early), "outcome"), "overturned");
  EXPECT_NEAR(factOf<double>(storyOf(early), "seconds"), 1.5, 1e-6);
  EXPECT_NEAR(objectAt(early, 1.5).centre().x, -720, 0.1);
  EXPECT_THAT(early->summary(), HasSubstr("gives up"));
  EXPECT_EQ(factOf<std::string>(storyOf(with(running, "flip", {{"object", "vehicle 0"}})), "outcome"), "overturned");

  const SystemPtr late = with(running, "timing", {{"object", "vehicle 0"}, {"overturns", "5"}});
  EXPECT_THAT(milestonesOf(late).back(), HasSubstr("throws the actor off"));
  EXPECT_NEAR(actorAt(late, 5).z, 0, 0.1);
}

TEST(SectorTimeline, ATruckThatIsTooFastIsBoardedOnlyWhenItStopsAndOneBehindAWallNever) {
  const SystemPtr fast = sentAfter(with(withTruck(), "timing", {{"object", "vehicle 0"}, {"speed", "600"}}));
  ASSERT_TRUE(arrives(storyOf(fast)));
  EXPECT_NEAR(storyOf(fast).path.back().x, 876, 0.1);
  const SystemPtr walled =
      sentAfter(withTruck(yard().box({{-1200, -216, 0}, {1200, -200, 300}}).point("light", {0, 0, 100})));
  EXPECT_EQ(factOf<std::string>(storyOf(walled), "outcome"), "never-met");
  EXPECT_THAT(milestonesOf(walled).back(), HasSubstr("no way onto vehicle 0"));
}

TEST(SectorTimeline, AnActorLetsATruckPassAndGoesRoundOneThatStands) {
  for (const char* setsOff : {"0", "60"}) {
    SystemPtr system = with(withTruck(), "timing", {{"object", "vehicle 0"}, {"sets-off", setsOff}});
    const std::string x = setsOff == std::string("0") ? "-660" : "-900";
    system = with(system, "run", {{"from", x + ",-400,0"}, {"to", x + ",400,0"}, {"abilities", "walk"}});
    const Answer story = storyOf(system);
    ASSERT_TRUE(arrives(story)) << story.headline;
    for (int tick = 1; tick < std::ssize(story.path); ++tick)
      EXPECT_FALSE(objectAt(system, tick / 10.0).grown(10).contains(actorAt(system, tick / 10.0))) << tick;
  }
}

TEST(SectorTimeline, TrainsAndLiftsRunAndAnActorStepsOntoATrain) {
  const SystemPtr course = sectorsOf(obstacleCourse());
  const SystemPtr ferry = with(course, "operate", {{"object", "ferry"}});
  // 768 each way, at 80.
  EXPECT_NEAR(objectAt(ferry, 4.8).centre().y, 0, 0.1);
  EXPECT_NEAR(objectAt(ferry, 14.4).centre().y, 0, 0.1);
  EXPECT_NEAR(objectAt(ferry, 19.2).centre().y, -384, 0.1);
  const SystemPtr boarded = with(ferry, "run", {{"from", "150,100,0"}, {"to", "ferry"}, {"abilities", "walk"}});
  ASSERT_TRUE(arrives(storyOf(boarded)));
  EXPECT_NEAR(actorAt(boarded, 9.6).z, 12, 0.1);
  EXPECT_GT(actorAt(boarded, 9.6).y, 320);

  const SystemPtr lift = with(course, "operate", {{"object", "lift"}});
  EXPECT_NEAR(objectAt(lift, 1).high.z, 108, 3);
  EXPECT_NEAR(objectAt(lift, 4).high.z, 208, 3);
  EXPECT_NEAR(objectAt(lift, 8).high.z, 8, 0.1);
  EXPECT_THAT(storyOf(with(course, "operate", {})).headline, HasSubstr("2 moving objects"));
}

TEST(SectorTimeline, ALiftCarriesTheActorThatHasCalledIt) {
  const SystemPtr system = with(sectorsOf(obstacleCourse()), "run",
                                {{"from", "200,-300,0"}, {"to", "600,-300,208"}, {"abilities", "elevator"}});
  int riding = 0;
  for (int tick = 1; tick <= static_cast<int>(system->stages().back().count); ++tick) {
    if (system->tell(eventAt(system, tick / 10.0)).find("wait for arrival") == std::string::npos) continue;
    ++riding;
    EXPECT_NEAR(objectAt(system, tick / 10.0).high.z, actorAt(system, tick / 10.0).z, 0.5) << tick;
  }
  EXPECT_NEAR(riding, 20, 1);
  EXPECT_NEAR(objectAt(system, system->stages().back().count / 10.0).high.z, 208, 3);
}

TEST(SectorTimeline, ScrubbingToATimeEqualsPlayingToIt) {
  const auto make = [] {
    return with(sentAfter(withTruck()), "timing", {{"object", "vehicle 0"}, {"overturns", "5"}});
  };
  const auto stateAt = [](const SystemPtr& system, int tick) {
    const double seconds = tick / 10.0;
    const Answer moment = system->moment(eventAt(system, seconds) + 1).value();
    Words words{moment.headline};
    for (const Table& table : moment.tables) {
      for (const TableRow& row : table.rows) words.insert(words.end(), row.cells.begin(), row.cells.end());
    }
    return std::tuple(words, objectAt(system, seconds), actorAt(system, seconds));
  };
  const SystemPtr played = make();
  std::vector<int> ticks(played->stages().back().count);
  std::iota(ticks.begin(), ticks.end(), 1);
  std::vector<decltype(stateAt(played, 1))> states;
  for (const int tick : ticks) states.push_back(stateAt(played, tick));
  ASSERT_EQ(states.size(), 50);
  EXPECT_NE(states[10], states[11]);
  std::ranges::shuffle(ticks, std::mt19937(1));
  const SystemPtr scrubbed = make();
  for (const int tick : ticks) EXPECT_EQ(stateAt(scrubbed, tick), states[static_cast<std::size_t>(tick - 1)]) << tick;
}

TEST(SectorVehicles, AnyBrushEntityCanBeOneAndBecomesWhatItWas) {
  for (const char* className : {"func_wall", "func_illusionary", "func_pushable"}) {
    const SystemPtr plain =
        sectorsOf(yard().brushEntity(className, {{-700, -48, 0}, {-500, 48, 48}}, {{"targetname", "cart"}}).file());
    const SystemPtr cart = with(plain, "make-vehicle", {{"entity", "cart"}});
    EXPECT_EQ(factOf<double>(cart->overview(), "links.jump"), 8) << className;
    const SystemPtr driven =
        with(with(cart, "drive", {{"to", "900,0,4"}}), "run", {{"from", "-300,-400,0"}, {"to", "cart"}});
    EXPECT_TRUE(arrives(storyOf(driven))) << className;
    EXPECT_NEAR(actorAt(driven, 12).z, 52, 0.1) << className;
    EXPECT_EQ(driven->posedModels().size(), 1);

    const SystemPtr again = with(driven, "remove-vehicle", {{"object", "cart"}});
    EXPECT_EQ(again->summary(), plain->summary());
    EXPECT_EQ(again->eventCount(), plain->eventCount());
    EXPECT_EQ(again->posedModels().size(), 2);
  }
  EXPECT_THAT(refusalOf(sectorsOf(yard().file()), "make-vehicle", {{"entity", "ent:1"}}),
              HasSubstr("not a brush entity"));
}

TEST(SectorVehicles, RemovingOneLeavesTheOthersAndTheirHints) {
  const SystemPtr two = with(withTruck(), "vehicle", {{"at", "600,400,4"}});
  const SystemPtr one = with(two, "remove-vehicle", {{"object", "vehicle 0"}});
  EXPECT_FALSE(one->locate("vehicle 0"));
  EXPECT_THAT(one->stages().back().title, Not("Time"));
  EXPECT_TRUE(arrives(one->ask("route", {{"from", "0,0,4"}, {"to", "vehicle 1"}}).value()));
  EXPECT_EQ(factOf<double>(one->overview(), "links.jump"), 6);
}

}  // namespace
}  // namespace nodescope::testing::sector_tests
