#include <gmock/gmock.h>

#include "tests/core/sectors/sector_fixture.h"

namespace nodescope::testing::sector_tests {
namespace {

using ::testing::_;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// The level can be crossed with this ability, and not with all the others. Gives the atoms.
Words expectNeeds(const TextMap& map, const std::string& ability) {
  const SystemPtr system = sectorsOf(map.file());
  std::string others = "walk,elevator,ladder,jump,climb,vault,crawl,";
  others.erase(others.find(ability), ability.size() + 1);
  EXPECT_FALSE(arrives(route(system, others)));
  const Answer answer = route(system, ability);
  EXPECT_THAT(factOf<Words>(answer, "links"), Contains(ability));
  return factOf<Words>(answer, "atoms");
}

Words story(const NavigationSystem& system) {
  Words lines;
  for (EventIndex event = 0; event < system.eventCount(); ++event) {
    EXPECT_FALSE(system.facts(event).where.empty());
    EXPECT_FALSE(system.highlight(event).overlay.lines.empty());
    lines.push_back(system.tell(event));
  }
  return lines;
}

TEST(SectorLinks, StepsAreWalked) {
  const SystemPtr system =
      sectorsOf(hall().box({{0, -128, 0}, {400, 128, 18}}).box({{32, -128, 0}, {400, 128, 36}}).file());
  EXPECT_THAT(factOf<Words>(route(system, "walk"), "links"), ElementsAre("walk", "walk"));
  EXPECT_FALSE(arrives(route(with(system, "settings", {{"step", "16"}}), "walk")));
}

TEST(SectorLinks, ADoorWithAButtonIsAnElevator) {
  const TextMap map = hall()
                          .box({{100, -128, 0}, {400, 128, 208}})
                          .brushEntity("func_door", {{4, -48, 0}, {100, 48, 8}},
                                       {{"targetname", "lift"}, {"angle", "-1"}, {"lip", "-192"}})
                          .brushEntity("func_button", {{-60, 124, 40}, {-44, 128, 56}}, {{"target", "lift"}});
  EXPECT_THAT(expectNeeds(map, "elevator"),
              ElementsAre(HasSubstr("go to the button"), "face the button", "play \"push button\"", "wait for the lift",
                          _, HasSubstr("deck"), "wait for arrival", HasSubstr("far landing"), "go to 300 0 208"));
}

TEST(SectorLinks, APlatformIsAnElevatorAndItsWalkingLinksComeAndGo) {
  const TextMap map = hall()
                          .box({{100, -128, 0}, {400, 128, 208}})
                          .brushEntity("func_plat", {{4, -48, 200}, {100, 48, 208}}, {{"height", "200"}});
  EXPECT_THAT(expectNeeds(map, "elevator"), Contains("wait for arrival"));
  const SystemPtr down = with(sectorsOf(map.file()), "travel", {{"object", "object:1"}, {"percent", "0"}});
  const SystemPtr up = with(down, "travel", {{"object", "object:1"}, {"percent", "100"}});
  EXPECT_TRUE(arrives(route(down, "walk", "object:1")));
  EXPECT_FALSE(arrives(route(up, "walk", "object:1")));
  EXPECT_FLOAT_EQ(up->boundsOf({ItemKind::Area, 0}).low.z - down->boundsOf({ItemKind::Area, 0}).low.z, 200);
}

TEST(SectorLinks, ALadderIsMounted) {
  const TextMap map =
      hall().box({{100, -128, 0}, {400, 128, 208}}).brushEntity("func_ladder", {{96, -16, 0}, {100, 16, 208}});
  EXPECT_THAT(expectNeeds(map, "ladder"), Contains("play \"mount ladder\""));
}

TEST(SectorLinks, AGapIsJumped) {
  const TextMap map = hall().box({{-400, -128, 0}, {-48, 128, 250}}).box({{48, -128, 0}, {400, 128, 250}});
  EXPECT_THAT(expectNeeds(map, "jump"), Contains("play \"jump\""));
}

TEST(SectorLinks, ALedgeIsClimbed) {
  EXPECT_THAT(expectNeeds(hall().box({{0, -128, 0}, {400, 128, 64}}), "climb"), Contains("play \"grab ledge\""));
}

TEST(SectorLinks, ALowWallIsVaulted) {
  EXPECT_THAT(expectNeeds(hall().box({{0, -128, 0}, {8, 128, 40}}), "vault"), Contains("play \"vault\""));
}

TEST(SectorLinks, ALowCeilingIsCrawledUnder) {
  const Words atoms = expectNeeds(hall().box({{-64, -128, 40}, {64, 128, 400}}), "crawl");
  EXPECT_THAT(atoms, Contains("play \"crouch\""));
  EXPECT_THAT(atoms, Contains("play \"stand up\""));
}

TEST(SectorLinks, AHintBridgesWhatIsTooWideUntilItIsRemoved) {
  const SystemPtr bare =
      sectorsOf(hall().box({{-400, -128, 0}, {-100, 128, 250}}).box({{100, -128, 0}, {400, 128, 250}}).file());
  EXPECT_FALSE(arrives(route(bare)));
  const SystemPtr hinted = with(bare, "hint", {{"from", "-120,0,250"}, {"to", "120,0,250"}});
  EXPECT_TRUE(arrives(route(hinted, "jump")));
  EXPECT_FALSE(arrives(route(hinted, "walk")));
  EXPECT_FALSE(arrives(route(with(hinted, "remove-hint", {{"hint", "hint:0"}}))));
}

TEST(SectorRoutes, ClipsAndBrushEntitiesBlockAndDoorsDoNot) {
  const Bounds wall{{0, -128, 0}, {16, 128, 400}};
  EXPECT_FALSE(arrives(route(sectorsOf(hall().box(wall, "clip").file()))));
  EXPECT_FALSE(arrives(route(sectorsOf(hall().brushEntity("func_wall", wall).file()))));
  EXPECT_TRUE(arrives(route(sectorsOf(hall().brushEntity("func_door", wall).file()))));
  EXPECT_TRUE(arrives(route(sectorsOf(hall().box({{0, -80, 0}, {16, 128, 400}}, "clip").file()))));
}

TEST(SectorRoutes, TheRadiusDecidesAtADoorwayAndBetweenTwoCorners) {
  const SystemPtr door = sectorsOf(hall().box({{0, -128, 0}, {16, 40, 400}}).box({{0, 80, 0}, {16, 128, 400}}).file());
  const Answer fits = route(door, {}, "300,0,0", "20");
  ASSERT_TRUE(arrives(fits));
  EXPECT_NEAR(fits.path.at(1).y, 60, 0.2);
  EXPECT_FALSE(arrives(route(door, {}, "300,0,0", "21")));
  // The corners are 50 apart.
  const SystemPtr corners =
      sectorsOf(hall().box({{-64, -128, 0}, {0, 0, 400}}).box({{30, 40, 0}, {94, 128, 400}}).file());
  EXPECT_TRUE(arrives(route(corners, {}, "300,0,0", "24")));
  EXPECT_FALSE(arrives(route(corners, {}, "300,0,0", "26")));
}

TEST(SectorObjects, AVehicleIsBoardedWhereverItIsMovedUnlessItIsOverturned) {
  const SystemPtr parked = with(sectorsOf(hall().file()), "vehicle", {{"at", "0,0,0"}});
  const Item vehicle = parked->locate("vehicle 0").value().item;
  const std::string name = parked->reference(vehicle);
  EXPECT_THAT(factOf<Words>(route(parked, {}, name), "atoms"), Contains("go to -120 0 0"));
  EXPECT_FALSE(arrives(route(parked, "walk,climb", name)));
  EXPECT_GT(factOf<double>(route(parked), "length"), 605);

  const SystemPtr driven = parked->changed(parked->dragged(vehicle, Drag{{200, 0, 0}}).value(), {}).value();
  EXPECT_THAT(factOf<Words>(route(driven, {}, name), "atoms"), Contains("go to 80 0 0"));
  EXPECT_EQ(route(driven, {}, name).path.back(), Vec3(176, 0, 40));
  const SystemPtr turned = with(driven, "turn", {{"object", name}, {"degrees", "90"}});
  EXPECT_THAT(factOf<Words>(route(turned, {}, name), "atoms"), Contains("go to 120 -24 0"));

  const SystemPtr flipped = with(driven, "flip", {{"object", name}});
  EXPECT_FALSE(arrives(route(flipped, {}, name)));
  EXPECT_THAT(flipped->findings().at(0).message, HasSubstr("overturned"));
  EXPECT_TRUE(arrives(route(with(flipped, "flip", {{"object", name}}), {}, name)));
}

TEST(SectorSystem, TheCourseHasEveryKindOfLinkAndTellsWhySurfacesMergeOrNot) {
  const SystemPtr course = sectorsOf(obstacleCourse());
  const Answer info = course->ask("info", {}).value();
  for (const char* kind : {"walk", "elevator", "ladder", "jump", "climb", "vault", "crawl"})
    EXPECT_GT(factOf<double>(info, std::string("links.") + kind), 0) << kind;
  // Its lift has a button only at the bottom.
  EXPECT_EQ(factOf<double>(info, "links.elevator"), 1);
  EXPECT_THAT(codesOf(course), ElementsAre("lift-uncalled"));
  const Words lines = story(*course);
  for (const char* words : {"merge into", "not be convex", "climbable", "a step", "belongs to"})
    EXPECT_THAT(lines, Contains(HasSubstr(words)));
  // The mound and the floor around it.
  EXPECT_THAT(course
                  ->inspect(course
                                ->locate(std::to_string(static_cast<int>(
                                    factOf<double>(course->ask("sector", {{"at", "-576,-300,60"}}).value(), "sector"))))
                                .value()
                                .item)
                  .notes.at(0),
              HasSubstr("uneven"));
  for (const ItemKind kind : {ItemKind::Area, ItemKind::Link, ItemKind::Object, ItemKind::Spot, ItemKind::Entity})
    EXPECT_THAT(course->inspect({kind, 1'000'000}).headline, IsEmpty());
}

TEST(SectorSystem, BreakableGroundStaysApartAndSplittingRecuts) {
  const TextMap bridge =
      hall().box({{-400, -128, 0}, {0, 128, 64}}).brushEntity("func_breakable", {{0, -128, 56}, {400, 128, 64}});
  EXPECT_THAT(story(*sectorsOf(bridge.file())), Contains(HasSubstr("one is breakable")));
  EXPECT_THAT(story(*sectorsOf(sampleMap())), Not(Contains(HasSubstr("three become two"))));
  EXPECT_THAT(story(*sectorsOf(sampleMap(), {{"split", "yes"}})), Contains(HasSubstr("three become two")));
}

TEST(SectorSystem, AnActorRunsOnTheTimeline) {
  const SystemPtr system = with(sectorsOf(hall().box({{0, -128, 0}, {8, 128, 40}}).file()), "run",
                                {{"from", "-300,0,0"}, {"to", "300,0,0"}});
  ASSERT_EQ(system->stages().back().title, "Actor");
  EXPECT_THAT(story(*system), Contains(HasSubstr("play \"vault\"")));
  EXPECT_THAT(system->moment(kEndOfPlayback).value().headline, HasSubstr("go to 300 0 0"));
  EXPECT_FALSE(system->changed({"run", {{"from", "-300,0,0"}, {"to", "300,0,0"}, {"abilities", "walk"}}}, {}));
}

}  // namespace
}  // namespace nodescope::testing::sector_tests
