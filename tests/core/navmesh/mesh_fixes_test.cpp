#include "core/model/editing/fix_finder.h"
#include "tests/core/navmesh/trouble_fixture.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

FixChain chainFor(const SystemPtr& system, std::size_t mostChanges = 100) {
  return system->fixFinder()->fixAll(mostChanges, {}, {});
}

FixChoices choicesForWorst(const SystemPtr& system) {
  return system->fixFinder()->fixesFor(groupByCause(system->findings()).at(0), {});
}

SystemPtr afterMeshChanges(SystemPtr system, const std::vector<Change>& changes) {
  for (const Change& change : changes) system = system->changed(change).value();
  return system;
}

std::vector<std::string> seriousMessagesOf(const SystemPtr& system) {
  std::vector<std::string> messages;
  for (const Finding& finding : system->findings()) {
    if (finding.severity != Severity::Note) messages.push_back(finding.message);
  }
  return messages;
}

/// Gives the fixes, after making sure that there was a problem and that they leave none.
std::vector<Fix> expectMended(const SystemPtr& system) {
  EXPECT_THAT(seriousMessagesOf(system), ::testing::Not(IsEmpty()));
  const FixChain chain = chainFor(system);
  EXPECT_THAT(seriousMessagesOf(afterMeshChanges(system, chain.changes())), IsEmpty());
  EXPECT_TRUE(chain.unfixed.empty());
  return chain.fixes;
}

TextMap arenaWithShortFence() {
  return arena().box({{105, -210, 0}, {111, 100, 400}}, "clip");
}

TEST(MeshFixes, LeadBotsRoundAClipFence) {
  const SystemPtr system = openMesh(arenaWithShortFence()).value();
  const std::vector<Fix> fixes = expectMended(system);
  ASSERT_EQ(fixes.size(), 1U);
  EXPECT_THAT(fixes[0].title, StartsWith("Cut the floor"));
  EXPECT_THAT(fixes[0].gain, StartsWith("200 of 200 bots arrive"));
  EXPECT_FALSE(fixes[0].preview.bounds().empty());
  for (const NodeEdit& edit : fixes[0].edits) {
    EXPECT_THAT(edit.change.describe(), HasSubstr("area@"));
    EXPECT_GT(edit.label, 0);
    EXPECT_TRUE(edit.from || edit.to);
  }
  EXPECT_EQ(botsArriving(*afterMeshChanges(system, fixes[0].changes()), "77"), 200);
}

TEST(MeshFixes, LeadBotsRoundAClipPillar) {
  EXPECT_EQ(expectMended(withMeshOf(arena().box({{100, -100, 0}, {180, 100, 400}}, "clip"), arena())).size(), 1U);
}

TEST(MeshFixes, KeepToTheLimitAndLeaveSkippedCausesAlone) {
  const SystemPtr system = openMesh(arenaWithShortFence()).value();
  const FixChain limited = chainFor(system, 1);
  EXPECT_TRUE(limited.fixes.empty());
  EXPECT_TRUE(limited.reachedLimit);
  const FixChain skipping = system->fixFinder()->fixAll(100, groupByCause(system->findings()), {});
  EXPECT_TRUE(skipping.fixes.empty() && skipping.unfixed.empty());
}

TEST(MeshFixes, SayWhatToChangeInTheMapWhenNoEditHelps) {
  const FixChoices fence = choicesForWorst(botCase("clip-fence-in-area/fence.map"));
  EXPECT_TRUE(fence.fixes.empty());
  EXPECT_THAT(fence.otherwise, HasSubstr("remove the clip brush"));
  const FixChoices ladder = choicesForWorst(botCase("ladder-faces-wrong-way/ladder.map"));
  EXPECT_TRUE(ladder.fixes.empty());
  EXPECT_THAT(ladder.otherwise, HasSubstr("behind it, on its east side"));
}

TEST(MeshFixes, MarkALowArea) {
  const SystemPtr system = withMeshOf(hallWithCrawlway().point("info_player_deathmatch", {350, 0, 36}), hall());
  EXPECT_EQ(expectMended(system).at(0).edits.at(0).change.tool, "mark");
}

TEST(MeshFixes, CloseAConnectionThroughAWall) {
  const TextMap pillar = arena().box({{-60, -60, 0}, {60, 60, 400}});
  const SystemPtr system = withMeshOf(TextMap(pillar).box({{-110, 60, 0}, {110, 210, 400}}), pillar);
  ASSERT_FALSE(expectMended(system).empty());
  EXPECT_EQ(botsArriving(*afterMeshChanges(system, chainFor(system).changes())), 200);
}

TEST(MeshFixes, JoinWhatAPlayerCanWalkBetween) {
  const SystemPtr whole =
      openMesh(arena()).value()->changed({"split", {{"area", "100,0,0"}, {"at", "100,0,0"}, {"axis", "x"}}}).value();
  const SystemPtr parted = whole->changed({"disconnect", {{"from", "90,0,0"}, {"to", "110,0,0"}}}).value();
  EXPECT_THAT(expectMended(parted).at(0).title, StartsWith("Join area"));
}

TEST(MeshFixes, MendIdsAndDegenerateAreas) {
  Mesh mesh = Meshed(arena()).made.network.mesh;
  mesh.areas[0].connections[North].push_back(9999);
  mesh.areas.push_back({{{50, 50, 0}, {50, 90, 0}}, 500});
  const std::vector<Fix> fixes = expectMended(openMesh(arena(), encodeNav(mesh)).value());
  ASSERT_EQ(fixes.size(), 2U);
  EXPECT_EQ(fixes[0].title, "Mend the ids");
  EXPECT_EQ(fixes[1].title, "Delete area 500");
  EXPECT_EQ(expectMended(botCase("nav-degenerate-area/two.nav")).at(0).title, "Turn area 2 the right way out");
}

TEST(MeshFixes, SurviveHugeInvertedAndNamelessAreas) {
  Mesh mesh = Meshed(arena()).made.network.mesh;
  const AreaId first = mesh.areas[0].id;
  mesh.areas.push_back({{{-30000, -30000, 0}, {30000, 30000, 0}}, first});
  mesh.areas.push_back({{{300, 300, 0}, {-300, -300, 900}}, 0});
  mesh.areas.back().connections[East] = {first, 0};
  const SystemPtr system = openMesh(arena(), encodeNav(mesh)).value();
  const SystemPtr after = afterMeshChanges(system, chainFor(system).changes());
  EXPECT_THAT(findingsWithCode(*after, "mesh-bad-id"), IsEmpty());
  EXPECT_THAT(findingsWithCode(*after, "area-degenerate"), IsEmpty());
}

TEST(RealMeshFixes, GetAtLeast198BotsThroughTheMansion) {
  SKIP_WITHOUT_REAL_MAPS();
  const SystemPtr system = meshInFile(realFile("counter-strike/maps/cs_mansion.bsp"));
  EXPECT_EQ(choicesForWorst(system).fixes.at(0).title, "Disconnect area 960 from area 124");
  const SystemPtr after = afterMeshChanges(system, chainFor(system).changes());
  for (const char* seed : {"1", "3", "4"}) EXPECT_GE(botsArriving(*after, seed), 198) << seed;
}

}  // namespace
}  // namespace nodescope::testing
