#include <set>

#include "core/model/overlay/legend.h"
#include "core/systems/navmesh/files/nav_file.h"
#include "tests/core/navmesh/mesh_fixture.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;
using ::testing::Contains;
using ::testing::ElementsAre;

Bytes meshOf(const TextMap& map) {
  return openMesh(map).value()->encode().value();
}

std::set<std::string> codesOf(const TextMap& map, const std::optional<Bytes>& stored = {}) {
  std::set<std::string> codes;
  for (const Finding& finding : openMesh(map, stored).value()->findings()) codes.insert(finding.code);
  return codes;
}

/// The light keeps the compiler from filling the far half.
TextMap splitHall() {
  return hall().box({{5, -210, 0}, {20, 210, 400}}).point("light", {200, 0, 99});
}

TEST(MeshChecks, SoundMapsHaveNoFindings) {
  for (const TextMap& map : {hall(), hallWithLadder(), hallWithCrawlway()}) EXPECT_THAT(codesOf(map), ElementsAre());
}

TEST(MeshChecks, FindWhatCannotBeReachedOrLeftAndLooseLadders) {
  EXPECT_THAT(codesOf(splitHall().point("info_player_deathmatch", {200, 0, 36})), Contains("mesh-island"));
  EXPECT_THAT(codesOf(splitHall().point("hostage_entity", {200, 0, 36})), ElementsAre("objective-off-mesh"));
  EXPECT_THAT(codesOf(splitHall().point("info_player_deathmatch", {200, 0, 36}), meshOf(splitHall())),
              ElementsAre("spawn-off-mesh"));
  const TextMap ledge = hall().box({{210, -210, 0}, {410, 210, 100}}).point("info_player_deathmatch", {300, 0, 136});
  EXPECT_THAT(codesOf(TextMap()
                          .room({{-410, -210, 0}, {410, 210, 400}})
                          .box({{-410, -210, 0}, {210, 210, 100}})
                          .box({{-60, -60, 100}, {60, 60, 400}})
                          .point("info_player_start", {-350, 0, 136})
                          .point("info_player_start", {350, 0, 36})),
              Contains("mesh-no-way-out"));
  EXPECT_THAT(
      codesOf(hall().box({{210, -210, 0}, {410, 210, 100}}).point("hostage_entity", {300, 0, 136}), meshOf(ledge)),
      Contains("objective-unreachable"));
  EXPECT_THAT(codesOf(hall().brushEntity("func_ladder", {{402, -16, 0}, {410, 16, 300}})), ElementsAre("ladder-loose"));
}

TEST(MeshRoute, SaysWhenOnlyTheWayBackExists) {
  const TextMap ledge = hall().box({{210, -210, 0}, {410, 210, 100}}).point("info_player_deathmatch", {300, 0, 136});
  const Answer up = openMesh(ledge).value()->ask("route", {{"from", "0,0,0"}, {"to", "300,0,100"}}).value();
  EXPECT_EQ(up.tone, Tone::Bad);
  EXPECT_THAT(up.notes, ElementsAre(::testing::StartsWith("There is one the other way")));
}

TEST(MeshChecks, FindWhereTheMapHasChangedAndIdsThatNameNothing) {
  const Bytes crawlway = meshOf(hallWithCrawlway());
  EXPECT_THAT(codesOf(hall().box({{-110, -210, 0}, {110, 210, 400}}), crawlway), Contains("connection-through-solid"));
  EXPECT_THAT(codesOf(hall().box({{-110, -210, 0}, {110, 210, 400}}, "clip"), crawlway),
              Contains("connection-too-tight"));
  EXPECT_THAT(codesOf(hallWithCrawlway(), meshOf(hall())), ElementsAre("crouch-missing"));
  Mesh broken = loadNav(binaryFile("a.nav", crawlway)).value();
  broken.areas[0].connections[North].push_back(9999);
  EXPECT_THAT(codesOf(hallWithCrawlway(), encodeNav(broken)), ElementsAre("mesh-bad-id"));
}

TEST(MeshSystem, ASeedCoversWhatTheSpawnCannotReach) {
  const SystemPtr before = openMesh(splitHall()).value();
  const SystemPtr after = before->changed({"seed", {{"at", "200,0,0"}}}, {}).value();
  EXPECT_LT(before->extent().high.x, 25);
  EXPECT_EQ(after->extent().high.x, 400);
  EXPECT_EQ(after->changed({"generate", {{"start", "seeds only"}}}, {}).value()->extent().low.x, 25);
  EXPECT_FALSE(before->changed({"seed", {{"at", "9000,0,0"}}}, {}));
  EXPECT_EQ(after->ask("route", {{"from", "-200,0,0"}, {"to", "200,0,0"}}).value().tone, Tone::Bad);
}

TEST(MeshSystem, EveryEventIsToldAndSamplesLeaveTheFinishedPicture) {
  const SystemPtr system = openMesh(hallWithLadder().box({{-60, -210, 48}, {60, 0, 400}})).value();
  EXPECT_EQ(system->stages().front().title, "Sampling");
  for (EventIndex event = 0; event < system->eventCount(); ++event) {
    EXPECT_FALSE(system->tell(event).empty());
    EXPECT_FALSE(system->facts(event).where.empty());
    EXPECT_FALSE(system->highlight(event).overlay.bounds().empty());
  }
  const auto showsSamples = [&](PlaybackPosition position) {
    return std::ranges::count(legendOf(system->overlay(), {position}), "Upright samples", &LegendEntry::title) > 0;
  };
  EXPECT_TRUE(showsSamples(100));
  EXPECT_FALSE(showsSamples(system->eventCount()));
  for (const ItemKind kind : {ItemKind::Area, ItemKind::Spot, ItemKind::Link, ItemKind::Ladder, ItemKind::Entity}) {
    EXPECT_FALSE(system->inspect({kind, 0}).tables.empty());
    EXPECT_TRUE(system->inspect({kind, 100'000}).tables.empty());
  }
}

TEST(MeshSystem, TheCrowdShowsWhereBotsStick) {
  const SystemPtr system =
      openMesh(hall().box({{5, -210, 0}, {20, 210, 400}}, "clip").point("info_bomb_target", {300, 0, 20})).value();
  const Answer answer = system->ask("bots", {{"count", "4"}}).value();
  EXPECT_EQ(answer.headline, "0 of 4 bots arrive.");
  EXPECT_NEAR(answer.drawing.overlay.polygons.at(0).corners[0].x, -50, 1);
}

}  // namespace
}  // namespace nodescope::testing
