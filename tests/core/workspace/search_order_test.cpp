#include <gmock/gmock.h>

#include "core/workspace/game_folders.h"
#include "tests/support/graph_file.h"
#include "tests/support/small_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class SearchOrder : public ::testing::Test {
 protected:
  SearchOrder() {
    folder.write("mod/liblist.gam", asBytes("game \"Mod\"\nfallback_dir \"First\"\n"));
    folder.write("first/liblist.gam", asBytes("fallback_dir \"second\"\n"));
    folder.write("second/liblist.gam", asBytes("fallback_dir \"mod\"\n"));
  }
  FileRef writeMap(const std::string& path) const {
    std::string text = room.text();
    return diskFile(folder.write(path, asBytes(text.insert(text.find('{') + 1, "\n\"wad\" \"Стены.wad\""))));
  }

  ScratchFolder folder;
  TextMap room = TextMap().room({{-256, -256, 0}, {256, 256, 128}}).node({-99, 0, 16}).node({99, 0, 16});
  std::vector<std::string> gamesOrder{"mod_addon", "mod_hd", "mod",    "mod_downloads", "first_addon",
                                      "first_hd",  "first",  "second", "valve"};
};

TEST_F(SearchOrder, OfGraphsAndMeshesIsTheGamesWhereverTheMapLies) {
  for (const std::string home : {"mod", "mod_downloads"}) {
    const FileRef map = writeMap(home + "/maps/a.map");
    std::vector<std::string> all = gamesOrder;
    all.insert(all.end(), {"first_downloads", "valve_downloads"});
    for (const std::string& game : all) {
      folder.write(game + "/maps/graphs/a.nod", graphFileOf(room));
      folder.write(game + "/maps/a.nav", navOfVersion(5));
    }
    for (const std::string& game : gamesOrder) {
      const Workspace workspace = workspaceOf(map);
      for (const SystemId id : {SystemId::Nodes, SystemId::NavMesh}) {
        ASSERT_NE(workspace.storedFile(id), nullptr);
        EXPECT_THAT(workspace.storedFile(id)->path, HasSubstr("/" + game + "/maps/"));
        std::filesystem::remove(pathFromUtf8(workspace.storedFile(id)->path));
      }
    }
    EXPECT_EQ(workspaceOf(map).storedFile(SystemId::Nodes), nullptr);
    EXPECT_EQ(workspaceOf(map).storedFile(SystemId::NavMesh), nullptr);
  }
}

TEST_F(SearchOrder, OfWadsIsTheSame) {
  const FileRef map = writeMap("mod_downloads/maps/a.map");
  for (const std::string& game : gamesOrder) folder.write(game + "/СТЕНЫ.WAD", asBytes("broken"));
  for (const std::string& game : gamesOrder) {
    EXPECT_THAT(loadMapFiles(map, {.textures = true}).value().notes, ElementsAre(HasSubstr("/" + game + "/СТЕНЫ.WAD")));
    std::filesystem::remove(folder.path() / game / pathFromUtf8("СТЕНЫ.WAD"));
  }
}

TEST_F(SearchOrder, AGraphInTheAddonFolderWinsWithANote) {
  for (const char* path : {"mod/maps/graphs/a.nod", "mod_addon/maps/graphs/a.nod"})
    folder.write(path, graphFileOf(room));
  EXPECT_THAT(workspaceOf(writeMap("mod/maps/a.map")).notes(),
              ElementsAre(AllOf(::testing::ContainsRegex("mod_addon/maps/graphs/a.nod, not .*mod/maps/graphs/a.nod"),
                                HasSubstr("only if the player"))));
}

TEST_F(SearchOrder, AMapOutsideTheGameKeepsTheGraphThatLiesWithIt) {
  folder.write("mod/maps/graphs/a.nod", graphFileOf(room));
  const FileRef source = writeMap("mod/mapsrc/a.map");
  EXPECT_THAT(workspaceOf(source).storedFile(SystemId::Nodes)->path, HasSubstr("mod/maps/graphs/a.nod"));
  EXPECT_THAT(workspaceOf(source).notes(), ElementsAre());
  folder.write("mod/mapsrc/a.nod", graphFileOf(room));
  EXPECT_THAT(workspaceOf(source).storedFile(SystemId::Nodes)->path, HasSubstr("mapsrc/a.nod"));
}

TEST_F(SearchOrder, ADownloadedMapIsHiddenByTheModsAndItsMeshIsSavedThere) {
  const FileRef own = diskFile(folder.copy(testData("terrain.bsp"), "mod/maps/a.bsp"));
  const FileRef downloaded = diskFile(folder.copy(testData("terrain.bsp"), "mod_downloads/maps/a.bsp"));
  EXPECT_THAT(workspaceOf(own).notes(), ElementsAre());
  EXPECT_THAT(workspaceOf(downloaded).notes(), ElementsAre(HasSubstr("mod/maps/a.bsp instead of this map")));
  EXPECT_EQ(folderForNewCompanions(downloaded).path, own.folder().path);
}

TEST_F(SearchOrder, NamesMatchInAnyCaseOfAnyAlphabet) {
  for (const auto& [map, graph] :
       {std::pair("Карта", "кАРТА"), {"ÜBER", "über"}, {"ΟΔΟΣ", "οδος"}, {"Café", "cafe\u0301"}}) {
    folder.write(std::string("mod/maps/graphs/") + graph + ".nod", graphFileOf(room));
    EXPECT_NE(workspaceOf(writeMap(std::string("mod/maps/") + map + ".map")).storedFile(SystemId::Nodes), nullptr)
        << map;
  }
  EXPECT_EQ(workspaceOf(writeMap("mod/maps/uber.map")).storedFile(SystemId::Nodes), nullptr);
}

}  // namespace
}  // namespace nodescope::testing
