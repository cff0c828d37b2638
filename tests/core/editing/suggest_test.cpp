#include <gmock/gmock.h>

#include "core/base/io/saver.h"
#include "core/model/editing/write_back.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/nodegraph/stages/place.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/systems/nodegraph/editing/suggest.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

Recording buildWith(const Site& site, std::vector<PlacedNode> nodes, const Suggestions& found) {
  EntityId unused(site.level->entities.size());
  for (const Suggestion& each : found.nodes) {
    const EntityId id = each.moves ? each.moves : EntityId(unused.value++);
    std::erase_if(nodes, [id](const PlacedNode& node) { return node.entity == id; });
    nodes.push_back(*placeNode(
        site, id, nodeAfter(halfLifeNodeRules(), each.moves ? site.level->entity(id) : Entity{}, changeFor(each))));
  }
  return buildGraph(site, nodes, {.tables = false});
}

TEST(Suggest, JoinsRoomsRoundACornerAndUnsticksANode) {
  const auto site = TextMap()
                        .room({{-512, -256, 0}, {512, 256, 128}})
                        .box({{-16, -256, 0}, {16, 128, 128}})
                        .point("info_player_start", {-400, 0, 36})
                        .node({-300, -100, 16})
                        .node({300, -100, 16})
                        .node({-400, 100, -4})
                        .site();
  const Suggestions found = suggestNodes(*site, placeNodes(*site), Hull::Human);
  ASSERT_FALSE(found.nodes.empty());
  EXPECT_EQ(found.nodes[0].moves, EntityId(4));
  EXPECT_LE(found.nodes.size(), 3U);
  const Recording build = buildWith(*site, placeNodes(*site), found);
  EXPECT_EQ(Connectivity(UsableLinks(build.graph, passagesOf(build, *site), {})).islands().size(), 1U);
}

TEST(Suggest, CoversMostFloorOfFiveStrippedRealMapsAndLeavesNoGap) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const std::string map : {"justfight/maps/guts", "justfight/maps/next", "justfight/maps/next_tres",
                                "shl/maps/shl11", "halogs/maps/ff_amber_clad"}) {
    const auto site = loadMapFiles(realFile("half-life/" + map + ".bsp")).value().site;
    const Suggestions found = suggestNodes(*site, {}, Hull::Human);
    EXPECT_GE(found.seenAfter * 100, found.floorSamples * 95) << map;
    EXPECT_LE(found.nodes.size(), 3 * placeNodes(*site).size()) << map;
    EXPECT_EQ(found.unjoined, 0U) << map;
    EXPECT_FALSE(buildWith(*site, {}, found).stop) << map;
  }
}

Entity nodeAt(const char* origin) {
  return {{{"classname", "info_node"}, {"origin", origin}}};
}

TEST(WriteBack, ChangesOnlyTheNodesOfAMapSource) {
  const std::string head =
      "// mine\r\n" + TextMap().room({{-64, -64, 0}, {64, 64, 64}}).box({{0, 0, 0}, {8, 8, 8}}, "{fence").text();
  const auto node = [](const std::string& origin) {
    return "{\r\n\"classname\" \"info_node\"\r\n\"origin\" \"" + origin + "\"\r\n}\r\n";
  };
  const std::string group = "{ \"classname\" \"func_group\" }\r\n";
  const FileRef file = textFile("a.map", head + node("1 1 9") + group + node("2 2 9") + "// end\r\n" + node("3 3 9"));
  const Level level = loadLevel(file).value();
  const NodeChanges changes{
      {EntityId(1), std::nullopt}, {EntityId(2), nodeAt("5 5 9")}, {EntityId(9), nodeAt("7 7 9")}};
  EXPECT_EQ(asText(editedMapFile(file, level, changes).value()),
            head + group + node("5 5 9") + "// end\r\n" + node("3 3 9") + node("7 7 9"));
  EXPECT_THAT(listNodesToDelete(level, changes),
              ::testing::ElementsAre("Delete the info_node at 1 1 9.",
                                     "Delete the info_node at 2 2 9; it has moved to 5 5 9."));
  EXPECT_EQ(loadLevel(textFile("b.map", nodesAsMap(changes))).value().entities.size(), 3U);
  EXPECT_FALSE(editedMapFile(textFile("a.map", head), level, changes));
}

TEST(WriteBack, KeepsEveryByteOfABspButThePlaceOfItsEntities) {
  SKIP_WITHOUT_REAL_MAPS();
  const FileRef file = realFile("half-life/shl/maps/shl10.bsp");
  const Level level = loadLevel(file).value();
  const NodeChanges changes{{EntityId(level.entities.size()), nodeAt("1 2 3")}};
  const Bytes before = file.read().value();
  const Bytes after = editedMapFile(file, level, changes).value();
  EXPECT_TRUE(std::equal(before.begin() + 12, before.end(), after.begin() + 12));
  EXPECT_EQ(loadLevel(binaryFile("copy.bsp", after)).value().entities.back().origin(), Vec3(1, 2, 3));
  const std::string unchanged = editedEntityFile(file, level, {}).value();
  EXPECT_NE(asText(before).find(unchanged), std::string_view::npos);
  EXPECT_TRUE(editedEntityFile(file, level, changes).value().starts_with(unchanged));
}

TEST(WriteBack, NeverOverwritesABackup) {
  const ScratchFolder folder;
  const auto path = folder.write("a.map", asBytes("first"));
  const auto first = Saver().save(path, FileType::MapSource, asBytes("second")).value().backup;
  const auto second = Saver().save(path, FileType::MapSource, asBytes("third")).value().backup;
  EXPECT_EQ(asText(*diskFile(first).read()), "first");
  EXPECT_EQ(asText(*diskFile(second).read()), "second");
  EXPECT_EQ(asText(*diskFile(path).read()), "third");
}

}  // namespace
}  // namespace nodescope::testing
