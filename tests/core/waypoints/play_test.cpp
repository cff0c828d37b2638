#include <gmock/gmock.h>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "tests/core/waypoints/waypoint_fixture.h"

namespace nodescope::waypoints {
namespace {

using namespace fixture;
using ::testing::Contains;
using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

using Numbers = std::vector<double>;

/// The sample, whose button has these outputs and no others.
Level wiredSample(std::vector<KeyValue> outputs, std::vector<Entity> more = {}) {
  Level level = sampleLevel();
  Entity& button = named(level, "gate_button");
  std::erase_if(button.keys, [](const KeyValue& pair) { return pair.key == "onpressed"; });
  button.keys.insert(button.keys.end(), outputs.begin(), outputs.end());
  level.entities.insert(level.entities.end(), more.begin(), more.end());
  return level;
}

Entity logic(const char* className, const char* name, std::vector<KeyValue> keys) {
  keys.insert(keys.begin(), {{"classname", className}, {"targetname", name}});
  return {std::move(keys)};
}

/// It opens the gate's link after 2 seconds, and shuts it after 5.
Level sampleWithRelay() {
  return wiredSample({{"onpressed", "relay,Trigger,,0.5,-1"}}, {logic("logic_relay", "relay",
                                                                      {{"ontrigger", "gate_l*,TurnOn,,1.5,-1"},
                                                                       {"ontrigger",
                                                                        "gate_link\x1BTurnOff\x1B\x1B"
                                                                        "4.5\x1B-1"}})});
}

Answer pressed(const SystemPtr& system, Arguments more = {}) {
  more.emplace("entity", "gate_button");
  return system->ask("fire", more).value();
}

std::vector<std::string> cellsOf(const Answer& answer) {
  std::vector<std::string> cells;
  for (const Table& table : answer.tables) {
    for (const TableRow& row : table.rows) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  }
  return cells;
}

const Offer& offerTitled(const Answer& answer, std::string_view part) {
  const auto found = std::ranges::find_if(
      answer.offers, [&](const Offer& each) { return each.title.find(part) != std::string::npos; });
  return answer.offers.at(static_cast<std::size_t>(found - answer.offers.begin()));
}

TEST(FiringOutputs, DelaysAddUpThroughARelayAndTheRouteFollowsOnTheTimeline) {
  const Answer answer = pressed(open(sampleWithRelay()), {{"from", "2"}, {"to", "1"}});
  EXPECT_THAT(fact<Numbers>(answer, "changeSeconds"), ElementsAre(2, 5));
  EXPECT_THAT(fact<Numbers>(answer, "routeLengths"), ElementsAre(-1, ::testing::Gt(192), -1));
  ASSERT_TRUE(answer.drawing.clock);
  EXPECT_EQ(answer.drawing.clock->places.size(), answer.drawing.steps.size());
  const auto routeLegsAt = [&](double seconds) {
    const OverlayFilter moment{static_cast<PlaybackPosition>(seconds * 10) + 1};
    return std::ranges::count_if(answer.drawing.overlay.lines, [&](const Line& line) {
      return moment.shows(line.mark) && line.mark.colour == colours::kHighlight;
    });
  };
  EXPECT_EQ(routeLegsAt(1.5), 0);
  EXPECT_GT(routeLegsAt(2), 1);
  EXPECT_EQ(routeLegsAt(5), 0);
}

TEST(FiringOutputs, AMomentCanBeKeptAndWhatIsStillOnItsWayArrivesLater) {
  const SystemPtr system = open(sampleWithRelay());
  const SystemPtr opened = after(system, {offerTitled(pressed(system), "at 2.0 s").change});
  EXPECT_THAT(route(opened, "0", "1"), ElementsAre(0, 1));
  EXPECT_THAT(fact<Numbers>(opened->ask("wait", {}).value(), "changeSeconds"), ElementsAre(3));
  EXPECT_THAT(route(after(opened, {{"wait", {{"seconds", "2.9"}}}}), "0", "1"), Not(IsEmpty()));
  EXPECT_THAT(route(after(opened, {{"wait", {{"seconds", "3"}}}}), "0", "1"), IsEmpty());
  EXPECT_THAT(route(after(system, {{"fire", {{"entity", "gate_button"}}}}), "0", "1"), IsEmpty());
  EXPECT_THAT(route(after(opened, {{"delete", {{"node", "10"}}}}), "0", "1"), ElementsAre(0, 1));
}

TEST(FiringOutputs, ADisabledRelayIsNamedAsTheCause) {
  Level level = sampleWithRelay();
  named(level, "relay").set("startdisabled", "1");
  const Answer answer = pressed(open(level));
  EXPECT_THAT(answer.headline, HasSubstr("no link changes"));
  EXPECT_THAT(answer.cause, HasSubstr("logic_relay \"relay\", which ignores it: it is disabled"));
}

TEST(FiringOutputs, ACounterWaitsForItsMaximumAndAnOutputFiresOnlySoOften) {
  const auto isOpenAfter = [](int presses, const std::string& times) {
    SystemPtr system =
        open(wiredSample({{"onpressed", "count,Add,1,0," + times}},
                         {logic("math_counter", "count", {{"max", "2"}, {"onhitmax", "gate_link,TurnOn,,0,-1"}})}));
    for (int press = 0; press < presses; ++press) system = after(system, {{"fire", {{"entity", "gate_button"}}}});
    return !route(system, "0", "1").empty();
  };
  EXPECT_FALSE(isOpenAfter(1, "-1"));
  EXPECT_TRUE(isOpenAfter(2, "-1"));
  EXPECT_FALSE(isOpenAfter(2, "1"));
}

TEST(FiringOutputs, ADoorTakesItsTimeToOpen) {
  const Entity lift = logic("func_movelinear", "lift",
                            {{"movedistance", "300"}, {"speed", "100"}, {"onfullyopen", "gate_link,TurnOn,,0.5,-1"}});
  EXPECT_THAT(fact<Numbers>(pressed(open(wiredSample({{"onpressed", "lift,Open,,0,-1"}}, {lift}))), "changeSeconds"),
              ElementsAre(3.5));
}

TEST(FiringOutputs, LoopsEnd) {
  for (const std::string delay : {"0", "0.001", "1"}) {
    const Entity loop = logic("logic_relay", "loop",
                              {{"spawnflags", "2"},
                               {"ontrigger", "loop,Trigger,," + delay + ",-1"},
                               {"ontrigger", "gate_link,TurnOn,,0,-1"}});
    const SystemPtr system = open(wiredSample({{"onpressed", "loop,Trigger,,0,-1"}}, {loop}));
    EXPECT_THAT(pressed(system).notes,
                Contains(HasSubstr(delay == "1" ? "still to come after 120 s" : "keep firing each other")));
    EXPECT_THAT(route(after(system, {{"fire", {{"entity", "gate_button"}}}}), "0", "1"), ElementsAre(0, 1));
  }
}

TEST(FiringOutputs, AWrongEntityOrOutputIsRefusedWithWhatWouldDo) {
  const SystemPtr system = open(sampleLevel());
  EXPECT_THAT(system->ask("fire", {{"entity", "gate"}}).error().message(), HasSubstr("no output that leads to a link"));
  EXPECT_THAT(system->ask("fire", {{"entity", "gate_button"}, {"output", "OnBreak"}}).error().message(),
              HasSubstr("there are OnPressed"));
  EXPECT_FALSE(system->ask("fire", {{"entity", "3"}}));
  EXPECT_FALSE(system->ask("fire", {}));
}

TEST(FiringOutputs, NoRouteOffersTheButtonBehindTheRelayForTheSameRoute) {
  const SystemPtr system = open(sampleWithRelay());
  const Answer answer = system->ask("route", {{"from", "2"}, {"to", "1"}}).value();
  ASSERT_EQ(answer.followUps.size(), 1U);
  EXPECT_EQ(answer.followUps[0].title, "Fire OnPressed of gate_button");
  EXPECT_THAT(cellsOf(system->ask("fire", answer.followUps[0].arguments).value()),
              Contains(HasSubstr("From node 2 to 1, human now has a route")));
  EXPECT_THAT(cellsOf(system->overview()), Contains("gate_link on after 2 s"));
}

TEST(FiringOutputs, AlienSwarmsComputerOpensTheLiftsLinks) {
  SKIP_WITHOUT_REAL_MAPS();
  const SystemPtr system = open(loadLevel(realFile("source/maps/example_map_1.bsp")).value());
  const TableRow computer = system->overview().tables.at(1).rows.at(0);
  EXPECT_THAT(computer.cells[0], HasSubstr("trigger_asw_computer_area"));
  EXPECT_EQ(fact<double>(system->ask("fire", computer.followUp->arguments).value(), "changedLinks"), 2);

  const SystemPtr switched =
      after(system, {system->inspect(system->locate("elevator_node_link")->item).offers.at(0).change});
  EXPECT_THAT(route(switched, "62", "66"), ElementsAre(62, 66));
  EXPECT_THAT(route(switched, "66", "77"), ElementsAre(66, 77));
}

TEST(LinkSwitches, TheInspectorsButtonActsOnAllOfThatNameWhateverTheirClass) {
  Level level = sampleLevel();
  named(level, "yard_links").set("initialstate", "0");
  named(level, "yard_links").set("targetname", "gate_link");
  const SystemPtr system = open(level);
  const SystemPtr switched =
      after(system, {offerTitled(system->inspect(system->locate("gate_link")->item), "(all 2)").change});
  EXPECT_THAT(route(switched, "0", "1"), ElementsAre(0, 1));
  EXPECT_THAT(route(switched, "2", "3"), ElementsAre(2, 3));
}

TEST(LinkSwitches, TheLastToActDecides) {
  Level level = sampleLevel();
  Entity second = named(level, "gate_link");
  second.set("targetname", "second");
  level.entities.push_back(second);
  const SystemPtr opened = after(open(level), {{"switch", {{"entity", "gate_link"}, {"state", "on"}}}});
  EXPECT_THAT(route(opened, "0", "1"), ElementsAre(0, 1));
  EXPECT_THAT(route(after(opened, {{"switch", {{"entity", "second"}, {"state", "off"}}}}), "0", "1"), IsEmpty());
}

TEST(LinkSwitches, ARadialControllerMakesLinksStaleOnlyWithAParent) {
  Level level = sampleLevel();
  level.entities.push_back(
      logic("info_radial_link_controller", "round", {{"origin", "-280 -240 16"}, {"radius", "40"}}));
  EXPECT_THAT(route(open(level), "2", "3"), ElementsAre(2, 3));
  EXPECT_THAT(codesOf(open(level)), Contains("dynamic-link-unused"));
  named(level, "round").set("parentname", "car");
  EXPECT_GT(route(open(level), "2", "3").size(), 2U);
  EXPECT_THAT(route(after(open(level), {{"switch", {{"entity", "round"}, {"state", "on"}}}}), "2", "3"),
              ElementsAre(2, 3));
}

TEST(RunningGame, AStaleLinkRunsOut) {
  const SystemPtr stale =
      after(open(sampleLevel()), {{"flag", {{"from", "2"}, {"to", "3"}, {"flag", "stale"}, {"seconds", "4"}}}});
  EXPECT_GT(route(stale, "2", "3").size(), 2U);
  EXPECT_THAT(cellsOf(stale->inspect(stale->locate("2")->item)), Contains("the link is stale for 4 s more"));
  const Answer waited = stale->ask("wait", {}).value();
  EXPECT_THAT(fact<Numbers>(waited, "routeSeconds"), ElementsAre(0, 4));
  EXPECT_THAT(route(after(stale, {waited.offers.at(0).change}), "2", "3"), ElementsAre(2, 3));
}

TEST(RunningGame, DangerMakesALinkDearButNotShut) {
  const SystemPtr system = after(open(sampleLevel()), {{"switch", {{"entity", "gate_link"}}},
                                                       {"danger", {{"from", "2"}, {"to", "3"}}},
                                                       {"danger", {{"from", "0"}, {"to", "1"}}}});
  EXPECT_GT(route(system, "2", "3").size(), 2U);
  EXPECT_THAT(route(system, "0", "1"), ElementsAre(0, 1));
  EXPECT_THAT(route(after(system, {{"danger", {{"from", "2"}, {"to", "3"}, {"count", "0"}}}}), "2", "3"),
              ElementsAre(2, 3));
}

TEST(RunningGame, ALockedNodeIsNoGoalUntilItsTimeIsUp) {
  const SystemPtr system = open(sampleLevel());
  const std::string place = formatPoint(system->boundsOf(system->locate("3")->item).centre());
  const SystemPtr locked = after(system, {{"lock", {{"node", "3"}, {"seconds", "2"}}}});
  EXPECT_NE(route(locked, "2", place.c_str()).back(), 3);
  EXPECT_EQ(route(after(locked, {{"wait", {{"seconds", "2"}}}}), "2", place.c_str()).back(), 3);
}

TEST(RunningGame, ATurretMakesLinksStaleUntilItIsMovedOrTakenAway) {
  const SystemPtr system = open(sampleLevel());
  const SystemPtr blocked =
      after(system, {offerTitled(system->ask("route", {{"from", "2"}, {"to", "3"}}).value(), "turret").change});
  EXPECT_GT(route(blocked, "2", "3").size(), 2U);
  EXPECT_THAT(cellsOf(blocked->inspect(blocked->locate("2")->item)),
              Contains("the link is stale: turret 1 is in the way"));
  EXPECT_FALSE(blocked->changed({"flag", {{"from", "2"}, {"to", "3"}, {"flag", "stale"}, {"state", "clear"}}}));
  EXPECT_EQ(blocked->encode().value(), system->encode().value());

  const Item turret = blocked->locate("obstacle:1")->item;
  const SystemPtr moved = after(blocked, {blocked->dragged(turret, {{0, -64, 0}}).value()});
  EXPECT_THAT(route(moved, "2", "3"), ElementsAre(2, 3));
  EXPECT_EQ(moved->find(blocked->keyOf(turret).value()), turret);
  EXPECT_THAT(route(after(blocked, {blocked->inspect(turret).offers.at(0).change}), "2", "3"), ElementsAre(2, 3));
}

TEST(RunningGame, AnObstacleMayStayForAWhile) {
  const SystemPtr system =
      after(open(sampleLevel()), {{"obstacle", {{"at", "-280,-240,0"}, {"kind", "crate"}, {"seconds", "1.25"}}}});
  EXPECT_THAT(fact<Numbers>(system->ask("wait", {}).value(), "changeSeconds"), ElementsAre(DoubleNear(1.3, 1e-9)));
  EXPECT_FALSE(after(system, {{"wait", {{"seconds", "2"}}}})->locate("obstacle:1"));
}

}  // namespace
}  // namespace nodescope::waypoints
