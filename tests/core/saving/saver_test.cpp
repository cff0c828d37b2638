#include <gmock/gmock.h>

#include "core/workspace/project.h"
#include "tests/support/graph_file.h"
#include "tests/support/saved_work.h"
#include "tests/support/small_files.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

class Saving : public ::testing::Test {
 protected:
  std::ptrdiff_t countFiles() const { return std::distance(fs::directory_iterator(folder.path()), {}); }
  void expectRefused(const fs::path& path, FileType type, const char* cause, ErrorKind kind = ErrorKind::File) {
    const Bytes before = diskFile(path).read().value();
    const std::ptrdiff_t files = countFiles();
    const Result<Saved> saved = saver.save(path, type, asBytes("new"));
    ASSERT_FALSE(saved) << path;
    EXPECT_EQ(saved.error().kind, kind);
    EXPECT_THAT(saved.error().cause, HasSubstr(cause));
    EXPECT_EQ(diskFile(path).read().value(), before);
    EXPECT_EQ(countFiles(), files);
  }

  ScratchFolder folder;
  Saver saver;
  TextMap map = TextMap().room({{-256, -256, 0}, {256, 256, 128}}).node({-99, 0, 16}).node({99, 0, 16});
  fs::path source = folder.write("a.map", asBytes(map.text()));
  fs::path project = folder.path() / "a.nodescope";
};

TEST_F(Saving, ContentMustFitTheExtensionInAnyLetterCase) {
  expectRefused(source, FileType::CompiledMap, "belongs in a .bsp file", ErrorKind::Usage);
  EXPECT_FALSE(saver.save(folder.path() / "new.MAP", FileType::ReleaseZip, asBytes("new")));
  EXPECT_TRUE(saver.save(folder.path() / "new.ZIP", FileType::ReleaseZip, asBytes("new")));
}

TEST_F(Saving, AFileOfAnotherKindIsRefusedWhateverItsName) {
  expectRefused(source, FileType::LooseNodes, "it is a map source");
  expectRefused(folder.copy(testData("terrain.bsp"), "misnamed.nod"), FileType::NodeGraph, "it is a compiled map");
  expectRefused(folder.write("a.nav", navOfVersion(16)), FileType::BotMesh, "it is a Source bot mesh");
}

TEST_F(Saving, AReadOnlyFileInAWritableFolderIsRefused) {
  const fs::path graph = folder.write("a.nod", graphFileOf(map));
  fs::permissions(graph, fs::perms::owner_read);
  expectRefused(graph, FileType::NodeGraph, "read-only");
}

TEST_F(Saving, OnlyTheGamesGraphsFolderIsMade) {
  EXPECT_TRUE(saver.save(folder.path() / "Graphs" / "a.nod", FileType::NodeGraph, asBytes("new")));
  EXPECT_FALSE(saver.save(folder.path() / "mpas" / "graphs" / "a.nod", FileType::NodeGraph, asBytes("new")));
  EXPECT_FALSE(saver.save(folder.path() / "grahps" / "a.nod", FileType::NodeGraph, asBytes("new")));
}

TEST_F(Saving, WorkAndWhateverIsUnknownAreBackedUp) {
  for (const auto& [path, type] :
       {std::pair(source, FileType::MapSource),
        {folder.copy(testData("terrain.bsp"), "a.bsp"), FileType::CompiledMap},
        {folder.write("a.nav", navOfVersion(2)), FileType::BotMesh},
        {folder.copy(testData("released/gunshot-1.scenario"), "a.scenario"), FileType::Scenario},
        {folder.copy(testData("released/edits-1.nodescope"), "a.nodescope"), FileType::Project},
        {folder.write("notes", asBytes("my notes")), FileType::NodeGraph}}) {
    const Bytes before = diskFile(path).read().value();
    const Saved saved = saver.save(path, type, asBytes("new")).value();
    ASSERT_FALSE(saved.backup.empty()) << path;
    EXPECT_EQ(diskFile(saved.backup).read().value(), before) << path;
    EXPECT_EQ(asText(diskFile(path).read().value()), "new");
  }
}

TEST_F(Saving, AGraphAPictureAndAnUnchangedFileNeedNoBackup) {
  saver.save(folder.write("a.nod", graphFileOf(map)), FileType::NodeGraph, asBytes("new")).value();
  saver.save(folder.write("a.png", asBytes("\x89PNG old")), FileType::Png, asBytes("new")).value();
  saver.save(source, FileType::MapSource, asBytes(map.text())).value();
  EXPECT_EQ(countFiles(), 3);
}

TEST_F(Saving, AMapThatChangedOnDiskIsKeptUntilTheUserInsistsAndThenBackedUp) {
  saver.watch(source);
  const std::string theirs = map.node({0, 99, 16}).text();
  folder.write("a.map", asBytes(theirs));
  EXPECT_EQ(saver.save(source, FileType::MapSource, asBytes("ours")).error().kind, ErrorKind::ChangedOnDisk);
  EXPECT_EQ(folder.text("a.map"), theirs);
  saver.forget(source);
  saver.save(source, FileType::MapSource, asBytes("ours")).value();
  EXPECT_EQ(folder.text("a.map.bak"), theirs);
}

TEST_F(Saving, TwoWindowsDoNotOverwriteEachOthersProject) {
  saveProject({source, "first"}, project, saver).value();
  Saver other;
  other.watch(project);
  EXPECT_TRUE(saveProject({source, "second"}, project, other).value().backup.empty());
  EXPECT_EQ(saveProject({source, "third"}, project, saver).error().kind, ErrorKind::ChangedOnDisk);
  EXPECT_EQ(loadProject(project).value().mapName, "second");
}

TEST_F(Saving, AMeshThatIsShownUnanalysedIsAnalysedBeforeItIsWritten) {
  const Workspace workspace = workspaceOf(sampleMap());
  const auto meshWith = [&](const Workspace& state) { return state.system(SystemId::NavMesh).value().system; };
  const SystemPtr quick = meshWith(changed(workspace, SystemId::NavMesh, {{"generate", {{"analysis", "quick"}}}}));
  ASSERT_THAT(quick->summary(), HasSubstr("not analysed"));
  const auto fileWith = [&](const char* analysis) {
    return meshWith(workspace.withSettings(SystemId::NavMesh, {{"analysis", analysis}}))->encode().value();
  };
  EXPECT_EQ(quick->encode().value(), fileWith("full"));
  EXPECT_NE(fileWith("quick"), fileWith("full"));
}

}  // namespace
}  // namespace nodescope::testing
