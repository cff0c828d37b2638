#include <gmock/gmock.h>

#include "core/model/overlay/legend.h"
#include "tests/core/sectors/sector_fixture.h"

namespace nodescope::testing::sector_tests {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// Two high floors with a pit between them.
TextMap chasm(float width) {
  return TextMap()
      .room({{-400, -48, 0}, {400, 48, 500}})
      .box({{-400, -48, 0}, {-width / 2, 48, 250}})
      .box({{width / 2, -48, 0}, {400, 48, 250}})
      .point("info_player_start", {-300, 0, 290});
}

/// "link:N" for the first special link of the route from west to east.
std::string linkOnTheWay(const SystemPtr& system, const std::string& to = "300,0,300") {
  return system->reference(route(system, {}, to).tables.at(0).rows.at(0).item);
}

TEST(SectorAuthoring, AtomsAreChangedAddedAndDeletedAndPutBack) {
  const SystemPtr found = sectorsOf(chasm(96).file());
  const std::string link = linkOnTheWay(found);
  SystemPtr edited =
      with(found, "atom", {{"link", link}, {"number", "3"}, {"name", "somersault"}, {"seconds", "1.25"}});
  edited = with(
      edited, "atom",
      {{"link", link}, {"number", "1"}, {"insert", "yes"}, {"do", "wait"}, {"name", "the signal"}, {"seconds", "2"}});
  edited = with(edited, "remove-atom", {{"link", link}, {"number", "6"}});
  EXPECT_THAT(factOf<Words>(route(edited), "atoms"),
              ElementsAre("go to -66 0 250", "wait for the signal", "face 0°", "play \"somersault\"",
                          HasSubstr("the landing"), "go to 300 0 250"));
  EXPECT_NEAR(factOf<double>(route(edited), "seconds") - factOf<double>(route(found), "seconds"), 1 + 2 - 0.25, 1e-6);

  const SystemPtr further = with(edited, "atom", {{"link", link}, {"number", "5"}, {"at", "150,0,250"}});
  EXPECT_THAT(factOf<Words>(route(further), "atoms"), Contains("go to the landing (150 0 250)"));
  EXPECT_EQ(further->keyOf(further->locate(link)->item), found->keyOf(found->locate(link)->item));
  EXPECT_EQ(factOf<Words>(route(with(further, "restore-link", {{"link", link}})), "atoms"),
            factOf<Words>(route(found), "atoms"));
}

TEST(SectorAuthoring, AtomsThatNoActorCouldFollowAreRefused) {
  const SystemPtr system = sectorsOf(chasm(96).file());
  const std::string link = linkOnTheWay(system);
  EXPECT_THAT(refusalOf(system, "atom", {{"link", link}, {"number", "4"}, {"at", "380,0,250"}}),
              HasSubstr("446 units across"));
  EXPECT_THAT(refusalOf(system, "atom", {{"link", link}, {"number", "4"}, {"at", "0,0,250"}}), HasSubstr("no sector"));
  EXPECT_THAT(refusalOf(system, "remove-atom", {{"link", link}, {"number", "4"}}),
              HasSubstr("no longer leave its sector"));
  EXPECT_THAT(refusalOf(system, "remove-atom", {{"link", link}, {"number", "1"}}), HasSubstr("first atom"));
  EXPECT_THAT(refusalOf(system, "remove-atom", {{"link", link}, {"number", "9"}}), HasSubstr("atoms 1 to 5"));
  EXPECT_THAT(refusalOf(system, "atom", {{"link", link}, {"number", "2"}, {"do", "play"}}), HasSubstr("needs a name"));
}

TEST(SectorAuthoring, ADeletedLinkStaysDeletedThroughOtherChangesUntilItIsPutBack) {
  const SystemPtr found = sectorsOf(chasm(96).file());
  const SystemPtr deleted = with(found, "remove-link", {{"link", linkOnTheWay(found)}});
  EXPECT_FALSE(arrives(route(deleted)));
  EXPECT_EQ(factOf<double>(deleted->overview(), "links.jump"), 1);
  EXPECT_FALSE(arrives(route(with(deleted, "settings", {{"split", "yes"}, {"reachable", "yes"}}))));
  EXPECT_TRUE(arrives(route(with(deleted, "restore-link", {{"link", "edit:0"}}))));
}

TEST(SectorAuthoring, ADeletedEdgeIsAWallFromBothSides) {
  const SystemPtr step = sectorsOf(hall().box({{0, -128, 0}, {400, 128, 16}}).file());
  const SystemPtr walled = with(step, "remove-link", {{"link", "link:1"}});
  EXPECT_EQ(factOf<double>(walled->overview(), "links.walk"), 0);
  EXPECT_NEAR(route(walled, {}, "-2,0,0").path.back().x, -16, 0.2);
}

TEST(SectorAuthoring, TheAtomsOfAVehiclesLinkGoWithIt) {
  SystemPtr system = with(sectorsOf(hall().file()), "vehicle", {{"at", "0,0,0"}});
  system = with(system, "atom", {{"link", linkOnTheWay(system, "vehicle 0")}, {"number", "3"}, {"name", "clamber"}});
  system = with(system, "move", {{"object", "vehicle 0"}, {"by", "200,0,0"}});
  EXPECT_THAT(factOf<Words>(route(system, {}, "vehicle 0"), "atoms"), Contains("play \"clamber\""));
  EXPECT_EQ(route(system, {}, "vehicle 0").path.back(), Vec3(176, 0, 40));
}

TEST(SectorAuthoring, TheLimitsDecideWhichLinksAreFound) {
  EXPECT_FALSE(arrives(route(sectorsOf(chasm(96).file(), {{"jump-gap", "64"}}))));
  EXPECT_TRUE(arrives(route(sectorsOf(chasm(200).file(), {{"jump-gap", "256"}}))));
  const FileRef ledge = hall().box({{0, -128, 0}, {400, 128, 120}}).file();
  EXPECT_FALSE(arrives(route(sectorsOf(ledge))));
  EXPECT_TRUE(arrives(route(sectorsOf(ledge, {{"climb", "120"}}))));
  EXPECT_FALSE(arrives(route(sectorsOf(hall().box({{0, -128, 0}, {8, 128, 40}}).file(), {{"vault-height", "32"}}))));
}

TEST(SectorAuthoring, AnImpossibleHintIsAFindingAndNoLink) {
  const SystemPtr far = with(sectorsOf(chasm(400).file()), "hint", {{"from", "-220,0,250"}, {"to", "220,0,250"}});
  EXPECT_FALSE(arrives(route(far)));
  EXPECT_THAT(far->findings().at(0).message, HasSubstr("440 units across, and a jump hint may go 292"));
  const SystemPtr allowed = with(far, "settings", {{"jump-gap", "210"}});
  EXPECT_TRUE(arrives(route(allowed)));
  EXPECT_THAT(allowed->findings(), IsEmpty());

  const Arguments across{{"from", "-40,0,0"}, {"to", "56,0,0"}};
  const Bounds wall{{0, -128, 0}, {16, 128, 400}};
  EXPECT_THAT(
      with(sectorsOf(hall().box(wall).point("light", {200, 0, 100}).file()), "hint", across)->findings().at(0).message,
      HasSubstr("a wall"));
  EXPECT_TRUE(arrives(route(with(sectorsOf(hall().brushEntity("func_breakable", wall).file()), "hint", across))));

  const SystemPtr drop =
      with(sectorsOf(chasm(200).file()), "hint", {{"from", "-120,0,250"}, {"to", "-40,0,0"}, {"both", "yes"}});
  EXPECT_TRUE(arrives(route(drop, {}, "0,0,0")));
  EXPECT_THAT(drop->findings().at(0).message, HasSubstr("on the way back it goes 250 units up"));
}

TEST(SectorLifts, ALinkWaitsOnlyForALiftThatIsCalledOrComesByItself) {
  TextMap map = hall()
                    .box({{100, -128, 0}, {400, 128, 208}})
                    .brushEntity("func_door", {{4, -48, 0}, {100, 48, 8}},
                                 {{"targetname", "lift"}, {"angle", "-1"}, {"lip", "-192"}})
                    .brushEntity("func_button", {{-60, 124, 40}, {-44, 128, 56}}, {{"target", "lift"}});
  const Arguments down{{"from", "300,0,208"}, {"to", "-300,0,0"}, {"abilities", "elevator"}};
  EXPECT_FALSE(arrives(sectorsOf(map.file())->ask("route", down).value()));
  map.brushEntity("func_button", {{150, 124, 248}, {166, 128, 264}}, {{"target", "lift"}});
  const SystemPtr called = sectorsOf(map.file());
  EXPECT_THAT(factOf<Words>(called->ask("route", down).value(), "atoms"), Contains("play \"push button\""));
  EXPECT_THAT(called->findings(), IsEmpty());
}

TEST(SectorGaps, NoRouteShowsTheNearestGapAndOffersTheHintThatClosesIt) {
  for (const char* reachable : {"no", "yes"}) {
    const SystemPtr system = sectorsOf(chasm(200).file(), {{"reachable", reachable}});
    const Answer answer = route(system);
    ASSERT_FALSE(arrives(answer));
    EXPECT_EQ(factOf<std::string>(answer, "gap.kind"), "jump");
    EXPECT_EQ(factOf<Vec3>(answer, "gap.from"), Vec3(-116, 0, 250));
    EXPECT_EQ(factOf<Vec3>(answer, "gap.to"), Vec3(116, 0, 250));
    EXPECT_TRUE(arrives(route(system->changed(answer.offers.at(0).change, {}).value()))) << reachable;
  }
  const Answer high = route(sectorsOf(hall().box({{0, -128, 0}, {400, 128, 150}}).file()));
  EXPECT_EQ(factOf<std::string>(high, "gap.kind"), "climb");
  const Answer wide = route(sectorsOf(chasm(400).file()));
  EXPECT_FALSE(factOf<bool>(wide, "gap.possible"));
  EXPECT_THAT(wide.offers, IsEmpty());
  EXPECT_THAT(wide.notes, Contains(HasSubstr("432 units across")));
}

TEST(SectorGaps, AStartThatIsOutOfReachGetsNoHintButTheWholeGround) {
  const SystemPtr system = sectorsOf(chasm(200).file(), {{"reachable", "yes"}});
  const Answer answer = system->ask("route", {{"from", "300,0,250"}, {"to", "-300,0,250"}}).value();
  EXPECT_THAT(answer.headline, HasSubstr("the start is on ground that is out of reach"));
  ASSERT_EQ(answer.offers.size(), 1);
  EXPECT_EQ(answer.offers[0].change, (Change{"settings", {{"reachable", "no"}}}));
}

TEST(SectorGaps, ALinkThatTheActorCannotTakeOrANarrowIsShownToo) {
  const Answer unable = route(sectorsOf(chasm(96).file()), "walk");
  EXPECT_NEAR(factOf<Vec3>(unable, "gap.from").x, -66, 0.01);
  EXPECT_THAT(unable.notes, Contains(HasSubstr("also has jump")));
  const SystemPtr door = sectorsOf(hall().box({{0, -128, 0}, {16, 40, 400}}).box({{0, 80, 0}, {16, 128, 400}}).file());
  EXPECT_THAT(route(door, {}, "300,0,0", "21").notes, Contains(HasSubstr("too narrow for this one at 16 40 0")));
}

TEST(SectorLegend, ItsCountsAreThoseOfTheCommandLine) {
  for (const char* reachable : {"no", "yes"}) {
    const SystemPtr course = sectorsOf(obstacleCourse(), {{"reachable", reachable}});
    const Answer info = course->ask("info", {}).value();
    int compared = 0;
    for (const LegendEntry& row : layerRowsOf(course->overlay(), {})) {
      const Layer& layer = course->overlay().layers[row.layer];
      if (layer.role != LayerRole::Links && layer.id != "sectors") continue;
      ++compared;
      EXPECT_EQ(row.count, factOf<double>(info, layer.id == "sectors" ? "sectors" : "links." + layer.id)) << layer.id;
    }
    EXPECT_EQ(compared, 8);
  }
}

}  // namespace
}  // namespace nodescope::testing::sector_tests
