#include <gmock/gmock.h>
#include <nodescope/nodescope.h>

#include "core/nodegraph/builder.h"
#include "core/nodegraph/files/nod_file.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TextMap lowRoom() {
  return TextMap().room({{-256, -256, 0}, {256, 256, 60}});
}

std::string twoNodes() {
  return lowRoom().node({-100, 0, 16}).node({100, 0, 16}).text();
}

TEST(Api, BuildsAProjectWithItsEdits) {
  const api::Map project(sourceFolder() / "tests/data/released/edits-2.nodescope");
  const api::NodeGraph graph = project.buildGraph();
  std::vector<float> eastings;
  for (const api::Node& node : graph.nodes()) eastings.push_back(node.position[0]);
  EXPECT_THAT(eastings, ::testing::UnorderedElementsAre(-128, -184, 128, -8));
}

TEST(Api, ListsNodesAndLinks) {
  const ScratchFolder scratch;
  const api::NodeGraph graph = api::Map(scratch.write("low.map", asBytes(twoNodes()))).buildGraph();
  ASSERT_EQ(graph.nodes().size(), 2U);
  EXPECT_EQ(graph.nodes()[0].position[0], -100);
  EXPECT_EQ(graph.nodes()[0].kind, api::NodeKind::Land);
  ASSERT_EQ(graph.links().size(), 2U);
  const api::Link& link = graph.links()[0];
  EXPECT_EQ(link.from, 0U);
  EXPECT_EQ(link.to, 1U);
  EXPECT_EQ(link.length, 200);
  EXPECT_TRUE(link.smallHull);
  EXPECT_FALSE(link.humanHull || link.largeHull || link.crossesEntity);
}

TEST(Api, WritesTheBuildersFile) {
  const ScratchFolder scratch;
  api::Map("sample:sample.map").buildGraph().writeNod(scratch.path() / "sample.nod");
  const MapFiles files = loadMapFiles(sampleMap()).value();
  EXPECT_EQ(diskFile(scratch.path() / "sample.nod").read().value(), encodeNod(buildGraph(*files.site).graph));
}

TEST(Api, PathsMayHaveAnyLetters) {
  const std::string folder = "Карты é 地図/";
  const ScratchFolder scratch;
  const std::filesystem::path map = scratch.write(folder + "größe.map", asBytes(twoNodes()));
  const std::filesystem::path graph = scratch.write(folder + "graphs/größe.nod", asBytes("to be replaced"));
  EXPECT_EQ(map.parent_path().filename().u16string(), u"Карты é 地図");
  api::Map(map).buildGraph().writeNod(graph);

  const MapFiles fromMap = loadMapFiles(diskFile(map)).value();
  ASSERT_TRUE(fromMap.stored);
  EXPECT_EQ(fromMap.stored->graph.links.size(), 2U);
  EXPECT_EQ(loadMapFiles(diskFile(graph)).value().mapFile.name(), "größe.map");
  EXPECT_THAT([&] { api::Map(map.parent_path() / u"нет.bsp"); },
              ThrowsMessage<api::Error>(HasSubstr(folder + "нет.bsp: there is no such file")));
}

TEST(Api, ErrorsNameTheFileAndTheCause) {
  const ScratchFolder scratch;
  EXPECT_THAT([] { api::Map("sample:source_sample.bsp"); },
              ThrowsMessage<api::Error>(AllOf(HasSubstr("source_sample.bsp"), HasSubstr("GoldSrc"))));
  EXPECT_THAT([] { api::Map("sample:sample.map", "no-such-game"); },
              ThrowsMessage<api::Error>(HasSubstr("no-such-game")));
  const api::Map empty(scratch.write("empty.map", asBytes(lowRoom().text())));
  EXPECT_THAT([&] { empty.buildGraph(); }, ThrowsMessage<api::Error>(HasSubstr("empty.map: the build stopped")));
  const api::NodeGraph graph = api::Map(scratch.write("low.map", asBytes(twoNodes()))).buildGraph();
  EXPECT_THAT([&] { graph.writeNod(scratch.path() / "absent" / "low.nod"); },
              ThrowsMessage<api::Error>(HasSubstr("low.nod: cannot be written")));
}

}  // namespace
}  // namespace nodescope::testing
