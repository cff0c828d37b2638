#include <gmock/gmock.h>

#include "core/nodegraph/builder.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

class Partners : public ::testing::Test {
 protected:
  FileRef writeMap(const char* path) const { return diskFile(folder.write(path, asBytes(map.text()))); }
  FileRef writeGraph(const char* path) const {
    return diskFile(folder.write(path, encodeNod(buildGraph(*map.site()).graph)));
  }

  ScratchFolder folder;
  TextMap map = TextMap().room({{-256, -256, 0}, {256, 256, 128}}).node({-99, 0, 16}).node({99, 0, 16});
};

TEST_F(Partners, FindEachOtherInAnyLetterCase) {
  for (const FileRef& opened : {writeMap("Maps/Hall.MAP"), writeGraph("Maps/GRAPHS/hALL.Nod")}) {
    const MapFiles files = loadMapFiles(opened).value();
    ASSERT_TRUE(files.site && files.stored) << opened.path;
    EXPECT_EQ(files.mapFile.name(), "Hall.MAP");
    EXPECT_EQ(files.stored->file.name(), "hALL.Nod");
  }
}

TEST_F(Partners, EitherWorksAlone) {
  EXPECT_THAT(firstSystemOf(writeMap("a.map"))->summary(), ::testing::HasSubstr("Rebuilt graph: 2 nodes, 2 links"));
  const Workspace graph = workspaceOf(writeGraph("b.nod"));
  EXPECT_EQ(graph.level(), nullptr);
  EXPECT_THAT(graph.system(graph.systems().front()).value().system->summary(),
              ::testing::HasSubstr("Stored graph: 2 nodes, 2 links"));
}

TEST_F(Partners, ABrokenOneIsOnlyANote) {
  folder.write("graphs/a.nod", asBytes("broken"));
  const MapFiles files = loadMapFiles(writeMap("a.map")).value();
  EXPECT_TRUE(files.site && files.graphError);
  EXPECT_THAT(files.notes, ::testing::Contains(::testing::HasSubstr("a.nod")));
}

}  // namespace
}  // namespace nodescope::testing
