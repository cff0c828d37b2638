// Scripts and paths, the surveys of many journeys, and the checks that rest on them.
#include "tests/core/journeys/journey_fixture.h"

namespace nodescope::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

SystemPtr monsterCaseSystem(const std::string& name) {
  return firstSystemOf(testData("cases/monsters/" + name + ".map"));
}

/// "warning monster-stranded"
std::vector<std::string> verdictsOf(const SystemPtr& system) {
  std::vector<std::string> verdicts;
  for (const Finding& finding : system->findings())
    verdicts.push_back(std::string(nameOf(finding.severity)) + ' ' + finding.code);
  return verdicts;
}

std::vector<std::string> verdictsOf(const TextMap& map) {
  return verdictsOf(firstSystemOf(map.file()));
}

Answer playIn(const SystemPtr& system, const std::string& what) {
  return system->ask("play", {{"from", what}}).value();
}

TextMap withScript(TextMap map, const std::string& className, const char* moveTo) {
  return map.point(className, {-400, 0, 0}, {{"targetname", "actor"}})
      .point("scripted_sequence", {400, 0, 0}, {{"targetname", "go"}, {"m_iszEntity", "actor"}, {"m_fMoveTo", moveTo}});
}

/// A room without nodes beside the passage.
TextMap withSideRoom() {
  return passage().room({{-256, 400, 0}, {256, 800, 128}});
}

TEST(Play, AChainRunsFromItsFirstScriptWhicheverIsChosen) {
  const SystemPtr system = monsterCaseSystem("chain");
  for (const char* what : {"bob", "a", "c"}) {
    const Answer answer = playIn(system, what);
    EXPECT_THAT(answer.headline, HasSubstr("gets through 3 scripts")) << what;
    EXPECT_THAT(storyOf(answer), HasSubstr("sent to scripted_sequence \"c\": a detour"));
  }
  EXPECT_FALSE(system->ask("play", {{"from", "ent:1"}}));
}

TEST(Play, AnotherChainGoesFirstIfThatOpensTheWay) {
  const TextMap map =
      withScript(passage().brushEntity("func_breakable", kAcrossPassage, {{"targetname", "boards"}}), "monster_barney",
                 "2")
          .point("scripted_sequence", {-200, 0, 0},
                 {{"targetname", "kick"}, {"m_iszEntity", "actor"}, {"m_fMoveTo", "1"}, {"target", "boards"}});
  const SystemPtr system = firstSystemOf(map.file());
  EXPECT_THAT(playIn(system, "go").headline, HasSubstr("gets through 2 scripts"));
  EXPECT_THAT(verdictsOf(system), Not(Contains(HasSubstr("script-unreachable"))));
  EXPECT_EQ(playIn(system, "kick").tables.at(0).rows.at(0).cells.at(0), "scripted_sequence \"go\"")
      << "it offers the other";
}

TEST(Play, APatrolGoesOnceRoundItsLoopWhateverItsLength) {
  TextMap map = passage().point("monster_barney", {-450, 0, 0}, {{"targetname", "guard"}, {"target", "p0"}});
  for (int corner = 0; corner < 11; ++corner) {
    map.point("path_corner", {-400 + 80 * corner, corner % 2 * 60, 8},
              {{"targetname", "p" + std::to_string(corner)}, {"target", "p" + std::to_string((corner + 1) % 11)}});
  }
  const Answer answer = playIn(firstSystemOf(map.file()), "p3");
  EXPECT_THAT(answer.headline, HasSubstr("walks its patrol"));
  EXPECT_THAT(storyOf(answer), HasSubstr("reaches path_corner \"p10\""));
  EXPECT_NEAR(factIn<Vec3>(answer, "end").x, -400, 8);
  EXPECT_THAT(verdictsOf(map), IsEmpty());
}

TEST(Play, TheGonarchStopsWithinEachNodesRadius) {
  const TextMap map = passage()
                          .point("monster_bigmomma", {-400, 0, 0}, {{"targetname", "mom"}, {"netname", "b1"}})
                          .point("info_bigmomma", {0, 0, 8}, {{"targetname", "b1"}, {"target", "b2"}})
                          .point("info_bigmomma", {400, 0, 8}, {{"targetname", "b2"}, {"radius", "100"}});
  const Answer answer = playIn(firstSystemOf(map.file()), "mom");
  EXPECT_THAT(answer.headline, HasSubstr("through 2 nodes"));
  EXPECT_NEAR(factIn<Vec3>(answer, "end").x, 306, 7);
}

TEST(Play, AZombieThatIsToldToRunIsPutOnItsMark) {
  const TextMap walled = passage().box({{200, -128, 0}, {216, 128, 128}});
  EXPECT_THAT(playIn(firstSystemOf(withScript(walled, "monster_zombie", "2").file()), "go").headline,
              HasSubstr("without walking"));
  EXPECT_THAT(verdictsOf(withScript(walled, "monster_zombie", "2")), IsEmpty());
  EXPECT_THAT(verdictsOf(withScript(walled, "monster_zombie", "1")), ElementsAre("error script-unreachable"));
}

TEST(WhereCanItGo, TellsArrivingFromFailingFromHavingNoRoute) {
  const TextMap map = withSideRoom().node({0, 600, 16}).brushEntity("func_breakable", kAcrossPassage);
  const SystemPtr system = firstSystemOf(map.file());
  const Answer answer = system->ask("reach", {{"from", "-400,0,0"}, {"monster", "scientist"}}).value();
  std::map<std::string, Bounds> floors;
  for (const Polygon& strip : answer.drawing.overlay.polygons) {
    for (const LegendKey& key : answer.drawing.overlay.keys) {
      if (key.colour.red == strip.mark.colour.red && key.colour.green == strip.mark.colour.green)
        floors[key.title].add(Bounds::between(strip.corners[0], strip.corners[2]));
    }
  }
  EXPECT_LE(floors.at("It arrives").high.x, 0);
  EXPECT_GE(floors.at("It has a route, but fails").high.x, 480);
  EXPECT_GE(floors.at("It has a route, but fails").low.x, -16);
  EXPECT_GE(floors.at("It has no route").high.y, 750);
  const FollowUp watch = answer.tables.at(1).rows.at(0).followUp.value();
  EXPECT_EQ(factIn(system->ask(watch.question, watch.arguments).value(), "blocker"), "func_breakable (*1)");
}

TEST(Soak, GroupsFailuresByCulpritAndRepeatsWithItsSeed) {
  const SystemPtr system = firstSystemOf(
      passage().brushEntity("func_breakable", kAcrossPassage).point("monster_zombie", {-400, 0, 0}).file());
  const Answer answer = system->ask("soak", {{"journeys", "200"}}).value();
  EXPECT_EQ(factIn<double>(answer, "journeys"), 200);
  EXPECT_GT(factIn<double>(answer, "failed"), 60);
  ASSERT_EQ(answer.tables.at(0).rows.size(), 1U);
  EXPECT_EQ(factIn(answer, "culprits.0.culprit"), "func_breakable (*1)");
  EXPECT_THAT(answer.drawing.overlay.polygons, Not(IsEmpty()));
  const FollowUp watch = answer.tables[0].rows[0].followUp.value();
  EXPECT_EQ(factIn(system->ask(watch.question, watch.arguments).value(), "blocker"), "func_breakable (*1)");

  const auto exampleOf = [&](const char* seed) {
    return factIn(system->ask("soak", {{"journeys", "200"}, {"seed", seed}}).value(), "culprits.0.example.to");
  };
  EXPECT_EQ(exampleOf("1"), factIn(answer, "culprits.0.example.to"));
  EXPECT_NE(exampleOf("2"), exampleOf("1"));
}

TEST(Soak, MarksWhatStopsAMonsterAndNotWhereItGivesUp) {
  const SystemPtr system = firstSystemOf(
      passage().brushEntity("func_breakable", kAcrossPassage).point("monster_zombie", {-400, 0, 0}).file());
  const Answer answer = system->ask("soak", {{"journeys", "200"}}).value();
  // Half the wall, half the zombie, and the step that fails.
  constexpr float kReach = 8 + 16 + 16;
  EXPECT_LE(std::abs(factIn<Vec3>(answer, "culprits.0.position").x), kReach);
  for (const Marker& heat : answer.drawing.overlay.markers) EXPECT_LE(std::abs(heat.position.x), kReach);
}

TEST(Soak, SaysWhatItLacks) {
  const SystemPtr empty = firstSystemOf(passage().file());
  EXPECT_THAT(empty->ask("soak", {}).value().headline, HasSubstr("Choose a class"));
  EXPECT_EQ(empty->ask("soak", {{"monster", "barney"}, {"journeys", "50"}}).value().headline,
            "All 50 journeys arrive.");
  EXPECT_THAT(monsterCaseSystem("chain")->ask("soak", {}).value().headline, HasSubstr("no linked nodes"));
}

TEST(MonsterChecks, GiveTheRightVerdictOnEachCase) {
  EXPECT_THAT(verdictsOf(monsterCaseSystem("barney")), IsEmpty());
  EXPECT_THAT(verdictsOf(monsterCaseSystem("medic")), IsEmpty());
  EXPECT_THAT(verdictsOf(monsterCaseSystem("chain")), ElementsAre("warning no-links"));
  EXPECT_THAT(verdictsOf(monsterCaseSystem("chain_direct")), ElementsAre("warning no-links"));
  EXPECT_EQ(monsterCaseSystem("typo")->findings().at(0).advice, "Did you mean \"bob\"?");
  const SystemPtr system = monsterCaseSystem("nomonsters");
  const Finding shutOut = system->findings().at(0);
  EXPECT_EQ(shutOut.severity, Severity::Error);
  EXPECT_THAT(shutOut.advice, HasSubstr("Monsters can't"));
  EXPECT_THAT(system->ask(shutOut.followUp->question, shutOut.followUp->arguments).value().headline,
              HasSubstr("stops at func_door \"gate\""));
}

TEST(MonsterChecks, WhatTheMapOrThePlayerClearsIsNoError) {
  const auto verdictBehind = [](const char* className, const TextMap::Keys& keys) {
    TextMap map = passage()
                      .brushEntity(className, kAcrossPassage, keys)
                      .point("trigger_relay", {0, 0, 64}, {{"target", "switched"}});
    const std::vector<std::string> verdicts = verdictsOf(withScript(map, "monster_scientist", "1"));
    return *std::ranges::find_if(verdicts,
                                 [](const std::string& each) { return each.ends_with("script-unreachable"); });
  };
  EXPECT_EQ(verdictBehind("func_breakable", {{"targetname", "switched"}}), "note script-unreachable");
  EXPECT_EQ(verdictBehind("func_breakable", {}), "warning script-unreachable");
  EXPECT_EQ(verdictBehind("func_breakable", {{"targetname", "never"}, {"spawnflags", "1"}}),
            "error script-unreachable");
}

TEST(MonsterChecks, AnActorMayBeMadeOrComeFromAnotherMap) {
  const auto calling = [](const char* name) {
    return passage().point("scripted_sequence", {0, 0, 0}, {{"m_iszEntity", name}});
  };
  EXPECT_THAT(verdictsOf(calling("later").point("monstermaker", {0, 0, 8},
                                                {{"monstertype", "monster_zombie"}, {"netname", "later"}})),
              IsEmpty());
  EXPECT_THAT(verdictsOf(calling("chair").point("monster_furniture", {0, 0, 8}, {{"targetname", "chair"}})), IsEmpty());
  EXPECT_THAT(verdictsOf(calling("friend").brushEntity("trigger_changelevel", {{400, -128, 0}, {420, 128, 128}})),
              ElementsAre("note script-without-actor"));
}

TEST(MonsterChecks, AMakerIsCalledAMakerAndWhatIsCarriedOffIsNotStranded) {
  const TextMap map = withSideRoom().point("monstermaker", {0, 600, 8}, {{"monstertype", "monster_zombie"}});
  ASSERT_THAT(verdictsOf(map), ElementsAre("warning monster-stranded"));
  EXPECT_THAT(firstSystemOf(map.file())->findings().at(0).message, HasSubstr("made by monstermaker"));
  for (const char* carrier : {"trigger_push", "trigger_teleport"})
    EXPECT_THAT(verdictsOf(TextMap(map).brushEntity(carrier, {{-64, 536, 0}, {64, 664, 64}})), IsEmpty()) << carrier;
}

TEST(MonsterChecks, NoShippedMapHasAnError) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "half-life")) {
    if (entry.path().extension() != ".bsp") continue;
    const std::vector<std::string> verdicts = verdictsOf(firstSystemOf(diskFile(entry.path())));
    EXPECT_THAT(verdicts, Not(Contains(::testing::StartsWith("error")))) << entry.path();
    if (entry.path().stem() == "ff_amber_clad") {
      EXPECT_THAT(verdicts, Not(Contains(HasSubstr("monster-stranded"))));
    }
  }
}

}  // namespace
}  // namespace nodescope::testing
