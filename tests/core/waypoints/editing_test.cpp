#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "core/model/editing/node_editor.h"
#include "core/systems/waypoints/editing/link_tool.h"
#include "tests/core/waypoints/waypoint_fixture.h"

namespace nodescope::waypoints {
namespace {

using namespace fixture;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// As if the map had been saved with the edits, and compiled.
Level savedWithEdits(const SystemPtr& system) {
  const NodeEditor& editor = *system->nodeEditor();
  Level level = editor.mapLevel();
  level.entities.resize(unusedId(level, editor.nodeChanges()).index());
  for (const auto& [id, entity] : editor.nodeChanges()) level.entities[id.index()] = entity.value_or(Entity());
  std::erase_if(level.entities, [](const Entity& entity) { return entity.keys.empty(); });
  return level;
}

/// By editor ids, or for the exit of a climb by its info bits.
std::map<std::pair<std::int64_t, std::int64_t>, std::array<Moves, kMaxHulls>> linksByIds(const Graph& graph) {
  const auto idOf = [&](NodeId id) {
    const Node& node = graph.node(id);
    return node.editorId >= 0 ? node.editorId : -std::llround(node.origin.z * 1000 + node.origin.x) * 32 - node.info;
  };
  std::map<std::pair<std::int64_t, std::int64_t>, std::array<Moves, kMaxHulls>> links;
  for (const Link& link : graph.links) links[std::minmax({idOf(link.first), idOf(link.second)})] = link.moves;
  return links;
}

Change randomEdit(const SystemPtr& system, std::mt19937& random) {
  const Graph graph = graphOf(system);
  const auto anyNode = [&] {
    const Node* node = nullptr;
    while (node == nullptr || node->editorId < 0) node = &graph.nodes[random() % graph.nodes.size()];
    return *node;
  };
  const Node node = anyNode();
  const std::string id = fmt::format("id:{}", node.editorId);
  const Vec3 nearby = node.origin + Vec3(random() % 129, random() % 129, 0) - Vec3(64, 64, 0);
  const std::array<const char*, 4> kinds{"ground", "air", "hint", "climb"};
  const std::string other = fmt::format("id:{}", anyNode().editorId);
  switch (random() % 6) {
    case 0:
      return {"add", {{"at", fmt::format("{},{},{}", nearby.x, nearby.y, nearby.z)}, {"kind", kinds[random() % 4]}}};
    case 1:
      return deleteNode(id);
    case 2:
      return {"set", {{"node", id}, {"kind", kinds[random() % 3]}}};
    case 3:
      return other == id ? moveNode(id, nearby) : orderLink(id, other, static_cast<LinkOrder>(random() % 2));
    default:
      return moveNode(id, nearby);
  }
}

TEST(WaypointEditing, AfterAnyEditsBothGraphsEqualAFreshBuildOfTheSavedMap) {
  std::mt19937 random(21);
  SystemPtr rebuilt = open(sampleLevel());
  SystemPtr stored = open(sampleLevel(), sampleGraph());
  for (int step = 0; step < 60; ++step) {
    const Change change = randomEdit(rebuilt, random);
    rebuilt = after(rebuilt, {change});
    stored = after(stored, {change});
    const Graph fresh = graphOf(open(savedWithEdits(rebuilt)));
    ASSERT_TRUE(graphOf(rebuilt) == fresh) << step << ": " << change.describe();
    ASSERT_TRUE(graphOf(stored).nodes == fresh.nodes) << step << ": " << change.describe();
    ASSERT_EQ(linksByIds(graphOf(stored)), linksByIds(fresh)) << step << ": " << change.describe();
  }
}

TEST(WaypointEditing, AStoredGraphKeepsItsOwnLinksAwayFromTheEdit) {
  Graph graph = sampleGraph();
  // As if a prop blocked one link, and the game had found a way that the rebuild does not.
  graph.links.erase(graph.links.begin() + graph.findLink(NodeId(7), NodeId(9)).value);
  graph.links.push_back({NodeId(7), NodeId(11), {kWalk}});
  const SystemPtr edited = after(open(sampleLevel(), graph), {{"add", {{"at", "-280,-240,8"}}}});
  const Graph patched = graphOf(edited);
  EXPECT_FALSE(patched.findLink(NodeId(7), NodeId(9)));
  EXPECT_TRUE(patched.findLink(NodeId(7), NodeId(11)));
  EXPECT_FALSE(patched.findLink(NodeId(2), NodeId(3)));
  EXPECT_THAT(route(edited, "2", "3"), ElementsAre(2, 17, 3));
  EXPECT_THAT(edited->summary(), HasSubstr("Stored"));
  EXPECT_THAT(edited->warningOnSaving(), HasSubstr("skip its own build"));
  EXPECT_EQ(open(sampleLevel(), graph)->warningOnSaving(), "");
}

TEST(WaypointEditing, NewNodesAndCopiesGetFreshIdsAndHintsTheirClass) {
  const SystemPtr system = after(
      open(sampleLevel()), {{"add", {{"at", "-200,-100,8"}, {"hint", "901"}}},
                            {"add", {{"at", "0,0,300"}, {"kind", "air"}, {"keys", R"("nodeid" "3" "hammerid" "9")"}}}});
  const NodeEditor& editor = *system->nodeEditor();
  const Entity& hint = *editor.entityOf(system->locate("id:18").value().item);
  EXPECT_EQ(hint.className(), "info_node_hint");
  EXPECT_EQ(hint.integer("hinttype"), 901);
  const Entity& copy = *editor.entityOf(system->locate("id:19").value().item);
  EXPECT_EQ(copy.className(), "info_node_air");
  EXPECT_FALSE(copy.has("hammerid"));
}

TEST(WaypointEditing, AKeyFollowsItsNodeThroughMovesAndDeletions) {
  const SystemPtr before = open(sampleLevel(), sampleGraph());
  const ItemKey key = *before->keyOf(before->locate("9")->item);
  const SystemPtr edited = after(before, {moveNode("9", {380, 0, 8}), deleteNode("2")});
  EXPECT_EQ(edited->find(key), edited->locate("id:10")->item);
  EXPECT_EQ(edited->keyOf(edited->find(key)), key);
  EXPECT_FALSE(edited->locate("id:3"));
  EXPECT_FALSE(edited->changed(*before->withKeys(moveNode("2", {0, 0, 0}))));
}

TEST(WaypointEditing, ADraggedGroundNodeKeepsItsHeightAboveTheFloor) {
  const SystemPtr system = open(sampleLevel());
  EXPECT_EQ(system->dragged(system->locate("9")->item, {{0, -256, 0}, 8})->arguments.at("to"), "400,-288,72");
  EXPECT_EQ(system->dragged(system->locate("10")->item, {{0, 256, 0}, 8})->arguments.at("to"), "416,-32,8");
  EXPECT_EQ(system->dragged(system->locate("16")->item, {{120, -148, 0}, 8})->arguments.at("to"), "400,-288,260");
}

TEST(WaypointEditing, ALinkIsForcedForbiddenAndLeftToTheBuildAgain) {
  for (const SystemPtr& system : {open(sampleLevel()), open(sampleLevel(), sampleGraph())}) {
    const SystemPtr forced = after(system, {orderLink("7", "11", LinkOrder::Force)});
    EXPECT_THAT(route(forced, "7", "11", {{"hull", "npc_citizen"}}), ElementsAre(7, 11));
    EXPECT_TRUE(route(forced, "7", "11", {{"hull", "npc_headcrab"}}).empty());
    EXPECT_THAT(forced->ask("why", {{"from", "7"}, {"to", "11"}})->headline, HasSubstr("by an info_node_link"));
    EXPECT_TRUE(after(forced, {orderLink("11", "7", LinkOrder::AsBuilt)})->nodeEditor()->nodeChanges().empty());
    EXPECT_EQ(after(forced, {deleteNode("11")})->nodeEditor()->nodeChanges().size(), 1U);

    EXPECT_GT(route(after(system, {orderLink("7", "9", LinkOrder::Forbid)}), "7", "9").size(), 2U);
    // The map's own entity is changed, and no second one is added.
    const SystemPtr opened = after(system, {orderLink("0", "1", LinkOrder::Force)});
    EXPECT_THAT(route(opened, "0", "1"), ElementsAre(0, 1));
    EXPECT_EQ(opened->nodeEditor()->nodeChanges().begin()->second->name(), "gate_link");
  }
}

TEST(WaypointEditing, ANodeThatSharesItsIdGetsItsOwnForALink) {
  Level level = sampleLevel();
  std::ranges::find(level.entities, Vec3{440, 256, 168}, &Entity::origin)->set("nodeid", "3");
  EXPECT_THAT(route(after(open(level), {orderLink("7", "11", LinkOrder::Force)}), "7", "11", {{"abilities", "walk"}}),
              ElementsAre(7, 11));
}

TEST(WaypointEditing, WhatHappenedInPlayOutlastsAnEdit) {
  const SystemPtr played = after(open(sampleLevel()), {{"switch", {{"entity", "gate_link"}}},
                                                       {"flag", {{"from", "7"}, {"to", "9"}, {"flag", "stale"}}},
                                                       deleteNode("5")});
  EXPECT_THAT(route(played, "0", "1"), ElementsAre(0, 1));
  EXPECT_GT(route(played, "id:8", "id:10").size(), 2U);
  EXPECT_THAT(route(after(played, {deleteNode("id:8")}), "0", "1"), ElementsAre(0, 1));
}

TEST(WaypointEditing, EditsThatTheMapHasBeenSavedWithAreKnown) {
  SystemPtr system = open(sampleLevel());
  std::vector<Change> kept;
  for (const Change& change : {Change{"add", {{"at", "-200,-100,8"}, {"kind", "hint"}}}, moveNode("9", {380, 0, 8}),
                               orderLink("17", "9", LinkOrder::Forbid), orderLink("9", "17", LinkOrder::Force),
                               orderLink("0", "1", LinkOrder::AsBuilt), deleteNode("5")}) {
    kept.push_back(system->asNewChange(change).value());
    system = system->changed(kept.back()).value();
  }
  EXPECT_THAT(open(sampleLevel())->alreadyHolds(kept), Each(false));
  EXPECT_THAT(open(savedWithEdits(system))->alreadyHolds(kept), Each(true));
}

}  // namespace
}  // namespace nodescope::waypoints
