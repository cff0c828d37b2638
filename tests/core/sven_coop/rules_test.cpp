#include <gmock/gmock.h>

#include "core/agents/species.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/routing/route_rows.h"
#include "core/nodegraph/stages/walk.h"
#include "core/systems/nodegraph/checks/run_checks.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

constexpr HullBits kWalkers = 7;

TextMap hall() {
  return TextMap().room({{-512, -256, 0}, {512, 256, 400}});
}

/// Between the map's first two nodes.
HullBits walkersOf(const TextMap& map, std::string_view game, int from = 0) {
  const Recording build = buildGraph(*map.site(game), {.tables = false});
  const Candidate* link = build.findCandidate(NodeIndex(from), NodeIndex(1 - from));
  EXPECT_NE(link, nullptr);
  return link != nullptr ? link->bits & kWalkers : 0;
}

TextMap ledgeOf(float height) {
  return hall().box({{-512, -256, 0}, {-100, 256, height}}).node({-140, 0, height + 8}).node({200, 0, 8});
}

TEST(SvenCoop, WalkersFallFromLedgesOfUnder60ButDoNotClimbThem) {
  EXPECT_EQ(walkersOf(ledgeOf(32), "half-life"), 0);
  for (const char* game : {"sven-coop-3", "sven-coop-4", "sven-coop-5"}) {
    EXPECT_EQ(walkersOf(ledgeOf(59), game), kWalkers) << game;
    EXPECT_EQ(walkersOf(ledgeOf(59), game, 1), 0) << game;
    EXPECT_EQ(walkersOf(ledgeOf(61), game), 0) << game;
  }
}

TEST(SvenCoop, WhyNamesItsOwnLimitOnAFall) {
  const auto site = ledgeOf(80).site("sven-coop-5");
  const MapGraphs graphs({}, site, {}, buildGraph(*site));
  EXPECT_THAT(answerWhy(graphs, GraphSource::Rebuilt, NodeIndex(0), NodeIndex(1)).headline,
              HasSubstr("80 units; it must be under 60"));
}

TEST(SvenCoop, WalkersNeedNoFloorUnderTheirCorners) {
  const TextMap plank = hall().box({{-300, -4, 0}, {300, 4, 100}}).node({-200, 0, 108}).node({200, 0, 108});
  EXPECT_EQ(walkersOf(plank, "half-life"), 0);
  EXPECT_EQ(walkersOf(plank, "sven-coop-5"), kWalkers);
}

TEST(SvenCoop, AWalkStarts32BelowAnAirNodeAndFallsUpTo256) {
  const auto from = [](float height) { return hall().airNode({-200, 0, height}).airNode({200, 0, 48}); };
  EXPECT_EQ(walkersOf(from(280), "sven-coop-5"), kWalkers);
  EXPECT_EQ(walkersOf(from(296), "sven-coop-5"), 0);
  EXPECT_EQ(walkersOf(from(280), "half-life"), 0);
}

TEST(SvenCoop, MonsterClipsStopWalksFromVersion4On) {
  const TextMap clipped =
      hall().node({-200, 0, 8}).node({200, 0, 8}).brushEntity("func_monsterclip", {{-8, -256, 0}, {8, 256, 400}});
  EXPECT_EQ(walkersOf(clipped, "sven-coop-3"), kWalkers);
  EXPECT_EQ(walkersOf(clipped, "sven-coop-4"), 0);
}

TEST(SvenCoop, InlineRejectionAndWeightsMeasureInSpace) {
  const TextMap map = hall().airNode({-200, 0, 64}).airNode({200, 0, 64}).airNode({-40, 0, 184});
  EXPECT_EQ(buildGraph(*map.site()).findCandidate(NodeIndex(0), NodeIndex(1))->fate, Fate::InlineRejected);
  const Recording build = buildGraph(*map.site("sven-coop-5"));
  EXPECT_EQ(build.findCandidate(NodeIndex(0), NodeIndex(1))->fate, Fate::Final);
  EXPECT_FLOAT_EQ(build.graph.findLink(build.numbers[0], build.numbers[2])->weight, 200);
}

TEST(SvenCoop, EveryTablePassesDoors) {
  const TextMap map =
      hall().node({-200, 0, 8}).node({200, 0, 8}).brushEntity("func_door", {{-8, -256, 0}, {8, 256, 400}});
  const auto nextHop = [&](std::string_view game) {
    return decodeRow(buildGraph(*map.site(game)).graph, {Hull::Small, false}, NodeNumber(0))[1];
  };
  EXPECT_EQ(nextHop("half-life"), 0);
  EXPECT_EQ(nextHop("sven-coop-5"), 1);
}

TEST(SvenCoop, Version5BuildsAfterFourSeconds) {
  const TextMap map = hall()
                          .node({-200, 0, 8})
                          .node({200, 0, 8})
                          .brushEntity("func_wall", {{-8, -256, 0}, {8, 256, 400}}, {{"targetname", "wall"}})
                          .point("trigger_auto", {0, 0, 0}, {{"killtarget", "wall"}, {"delay", "3"}});
  EXPECT_EQ(walkersOf(map, "sven-coop-4"), 0);
  EXPECT_EQ(walkersOf(map, "sven-coop-5"), kWalkers);
}

TEST(SvenCoop, GuessedLimitsAreWarnedOfAndNotApplied) {
  TextMap map = hall();
  for (int node = 0; node < 6; ++node)
    map.node({static_cast<float>(node * 64), static_cast<float>(node * node * 8), 8});
  GameProfile profile = loadGameProfile("sven-coop-5").value();
  profile.maxNodes = 5;
  profile.maxLinksPerNode = 4;
  const auto site = std::make_shared<const Site>(map.site()->level, profile);
  const MapGraphs graphs({}, site, {}, buildGraph(*site));
  EXPECT_FALSE(graphs.recording()->stop);
  EXPECT_EQ(graphs.recording()->nodes.size(), 6U);
  std::set<std::string> codes;
  for (const Finding& finding : runChecks(graphs, GraphSource::Rebuilt)) {
    if (!finding.code.starts_with("too-many")) continue;
    codes.insert(finding.code);
    EXPECT_EQ(finding.severity, Severity::Warning);
    EXPECT_THAT(finding.message, HasSubstr("guessed"));
  }
  EXPECT_THAT(codes, ::testing::ElementsAre("too-many-links", "too-many-nodes"));
}

TEST(SvenCoop, ItsOwnMonstersAreMarkedAsGuesses) {
  const GameProfile profile = loadGameProfile("sven-coop-5").value();
  const Species onRope = Species::of(profile, "monster_hwgrunt_repel");
  EXPECT_TRUE(onRope.rules.opensDoors);
  EXPECT_FALSE(onRope.known);
  EXPECT_TRUE(Species::of(profile, "monster_zombie").known);
}

}  // namespace
}  // namespace nodescope::testing
