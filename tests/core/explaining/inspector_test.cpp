#include "tests/core/explaining/explaining_fixture.h"

namespace nodescope::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr Item kFirstLink{ItemKind::Link, 0};

TEST(LinkBits, EachNoHasItsReason) {
  const Answer answer = firstSystemOf(narrowDoorway().file())->inspect(kFirstLink);
  const Table& bits = tableTitled(answer, "Link bits");
  EXPECT_THAT(bits.columns, ElementsAre("Hull", "0 → 1", "1 → 0"));
  EXPECT_THAT(rowNamed(bits, "human").cells, ElementsAre("human (2)", "yes", "yes"));
  EXPECT_THAT(rowNamed(bits, "large").cells, ElementsAre("large (4)", "no: hits a wall", "no: hits a wall"));
  EXPECT_THAT(labelsAt(answer.drawing.overlay), ElementsAre("large hull hits a wall"));
  EXPECT_THAT(answer.drawing.steps, IsEmpty()) << "a hover draws no footsteps";
  EXPECT_THAT(answer.drawing.overlay.lines, IsEmpty()) << "a line would cover the link's own colour";
}

TEST(LinkBits, ACellReplaysItsOwnWalk) {
  const Answer answer = firstSystemOf(narrowDoorway().file())->inspectClosely(kFirstLink, {}).value();
  const Table& bits = tableTitled(answer, "Link bits");
  const StepRange back = rowNamed(bits, "large").replays.at(2).value();
  EXPECT_THAT(answer.drawing.steps.at(back.first - 1), HasSubstr("1 → 0: The large hull, step 1"));
  EXPECT_THAT(answer.drawing.steps.at(back.last - 1), HasSubstr("1 → 0: The large hull stops"));
  EXPECT_THAT(labelsAt(answer.drawing.overlay, back.last), ElementsAre("large hull hits a wall"));
  const StepRange passing = rowNamed(bits, "human").replays.at(1).value();
  EXPECT_THAT(labelsAt(answer.drawing.overlay, passing.last), ElementsAre("human hull passes"));
}

TEST(LinkBits, AHullThatIsNotTriedReplaysTheSmallerOne) {
  const TextMap low = narrowDoorway().box({{-8, -28, 56}, {8, 28, 192}});
  const Answer answer = firstSystemOf(low.file())->inspectClosely(kFirstLink, {}).value();
  const Table& bits = tableTitled(answer, "Link bits");
  EXPECT_EQ(rowNamed(bits, "human").cells[1], "no: lacks headroom");
  EXPECT_EQ(rowNamed(bits, "large").cells[1], "no: not tried, as human failed");
  EXPECT_EQ(rowNamed(bits, "large").replays.at(1).value().last, rowNamed(bits, "human").replays.at(1).value().last);
}

TEST(LinkBits, SayWhoIsRoutedThroughTheEntityAndDecodeItsFlags) {
  const TextMap map = withDoor(narrowDoorway(), "func_door", {{"targetname", "gate"}, {"spawnflags", "2592"}})
                          .point("monster_barney", {-200, 64, 8})
                          .point("monster_headcrab", {-200, -64, 8})
                          .point("monster_bullchicken", {200, 64, 8});
  const Answer answer = firstSystemOf(map.file())->inspect(kFirstLink);
  const Table& door = tableTitled(answer, "Through func_door \"gate\"");
  EXPECT_EQ(rowNamed(door, "Routed").cells[1], "monsters that open doors");
  EXPECT_THAT(rowNamed(door, "In play").cells[1], HasSubstr("can't open"));
  EXPECT_EQ(rowNamed(door, "Flags").cells[1], "toggle (32), monsters can't (512) and 2048");
  const Table& users = tableTitled(answer, "This map's monsters");
  EXPECT_EQ(rowNamed(users, "monster_barney").cells[1], "yes");
  EXPECT_EQ(rowNamed(users, "monster_headcrab").cells[1], "no: opens no doors");
  EXPECT_EQ(rowNamed(users, "monster_bullchicken").cells[1], "no: large hull");
}

TEST(LinkBits, AUseOnlyDoorIsOpenedWhateverElseItSaysAndAButtonNever) {
  const auto passage = [](std::string_view className, const char* row) {
    const TextMap map = withDoor(narrowDoorway(), className, {{"spawnflags", "768"}});
    return rowNamed(tableTitled(firstSystemOf(map.file())->inspect(kFirstLink), "Through"), row).cells[1];
  };
  EXPECT_EQ(passage("func_door", "In play"), "they open it");
  EXPECT_THAT(passage("func_button", "Routed"), HasSubstr("nobody"));
}

TEST(LinkBits, ADoorsNameDoesNotLockItForMonsters) {
  const TextMap map = withDoor(narrowDoorway(), "func_door", {{"targetname", "locked"}});
  const Answer answer = firstSystemOf(map.file())->inspect(kFirstLink);
  EXPECT_EQ(rowNamed(tableTitled(answer, "Through"), "In play").cells[1],
            "they open it: a name keeps out only the player");
}

TEST(InspectedNode, HasARingButNoLinesOrNumber) {
  const Overlay overlay = firstSystemOf(narrowDoorway().file())->inspect({ItemKind::Node, 0}).drawing.overlay;
  EXPECT_EQ(overlay.markers.size(), 1U);
  EXPECT_THAT(overlay.lines, IsEmpty());
  EXPECT_THAT(overlay.labels, IsEmpty());
}

TEST(InspectedMonster, ShowsItsHullItsNodeAndTheFloorThatItReaches) {
  const TextMap map = withDoor(narrowDoorway(), "func_door", {{"angle", "-1"}})
                          .point("monster_barney", {-200, 64, 8}, {{"targetname", "guard"}})
                          .point("monster_headcrab", {-200, -64, 8}, {{"targetname", "crab"}});
  const SystemPtr system = firstSystemOf(map.file());
  const Item crab = system->locate("crab").value().item;
  const Answer glance = system->inspect(crab);
  EXPECT_EQ(rowNamed(glance.tables.front(), "Hull").cells[1], "small, 24 × 24 × 24");
  EXPECT_EQ(rowNamed(glance.tables.front(), "Nearest node").item, system->locate("0").value().item);
  EXPECT_THAT(glance.drawing.overlay.polygons, IsEmpty()) << "the floor is too slow for a hover";

  const auto reachedFloor = [](const Answer& answer) {
    const std::vector<LegendKey>& keys = answer.drawing.overlay.keys;
    const Colour reached = std::ranges::find(keys, "It arrives", &LegendKey::title)->colour;
    Bounds floor;
    for (const Polygon& strip : answer.drawing.overlay.polygons) {
      if (strip.mark.colour.green == reached.green) floor.add(Bounds::between(strip.corners[0], strip.corners[2]));
    }
    return floor;
  };
  const Answer shutIn = system->inspectClosely(crab, {}).value();
  EXPECT_EQ(rowNamed(shutIn.tables.front(), "Reaches").cells[1], "1 of 2 land nodes");
  EXPECT_LT(reachedFloor(shutIn).high.x, 32);
  const Answer free = system->inspectClosely(system->locate("guard").value().item, {}).value();
  EXPECT_EQ(rowNamed(free.tables.front(), "Reaches").cells[1], "2 of 2 land nodes");
  EXPECT_GT(reachedFloor(free).high.x, 256);
}

TEST(Overview, CountsHullsMonstersAndDoors) {
  const TextMap map = withDoor(narrowDoorway(), "func_door")
                          .point("monster_zombie", {-200, 64, 8})
                          .point("monster_zombie", {200, 64, 8});
  const Answer answer = firstSystemOf(map.file())->overview();
  EXPECT_THAT(rowNamed(tableTitled(answer, "Hulls"), "human").cells, ElementsAre("human", "32 × 32 × 72", "2", "1"));
  EXPECT_THAT(rowNamed(tableTitled(answer, "Hulls"), "large").cells, ElementsAre("large", "64 × 64 × 64", "0", "2"));
  EXPECT_THAT(tableTitled(answer, "Monsters").rows.at(0).cells, ElementsAre("monster_zombie", "2", "human, doors"));
  EXPECT_THAT(tableTitled(answer, "Entities").rows.at(0).cells, Contains("monsters that open doors"));
}

TEST(RouteAnswer, TellsTheHullAndDoorsOnlyWhenAMonsterDecidesThem) {
  const SystemPtr system = firstSystemOf(narrowDoorway().file());
  Arguments asked{{"from", "0"}, {"to", "1"}, {"hull", "large"}, {"doors", "no"}};
  EXPECT_THAT(system->ask("route", asked).value().used, IsEmpty());
  asked["monster"] = "monster_barney";
  EXPECT_EQ(system->ask("route", asked).value().used, (Arguments{{"hull", "human"}, {"doors", "yes"}}));
}

}  // namespace
}  // namespace nodescope::testing
