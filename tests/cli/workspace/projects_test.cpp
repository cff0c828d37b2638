#include "core/systems/nodegraph/editing/edit_tools.h"
#include "tests/cli/workspace/work_folder.h"
#include "tests/support/saved_work.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class ProjectCommands : public WorkFolder {
 protected:
  std::string save(const Project& made, std::string_view name) const {
    Saver saver;
    return pathToUtf8(saveProject(made, folder.path() / name, saver).value().path);
  }

  Changes move{{SystemId::Nodes, moveNode("info_node@100,0,16", {-100, 64, 16})}};
  std::string project = save({hall, "hall", {}, move}, "hall.nodescope");
};

TEST_F(ProjectCommands, BuildWritesTheGraphOfTheEditedMap) {
  jsonOf({"build", project, "-o", at("project.nod")});
  folder.write("edited.map", editedMapOf(workspaceOf(diskFile(project))));
  jsonOf({"build", at("edited.map"), "-o", at("edited.nod")});
  jsonOf({"build", hall, "-o", at("unedited.nod")});
  EXPECT_EQ(folder.text("project.nod"), folder.text("edited.nod"));
  EXPECT_NE(folder.text("project.nod"), folder.text("unedited.nod"));
}

TEST_F(ProjectCommands, ABackupSaysHowToOpenIt) {
  std::filesystem::rename(project, project + ".bak2");
  EXPECT_THAT(runCommand({"info", project + ".bak2"}).errors, HasSubstr("take .bak2 off its name"));
}

TEST_F(ProjectCommands, TheNodeGraphsCommandsSeeTheEdits) {
  jsonOf({"build", hall, "-o", at("hall.nod")});
  EXPECT_EQ(jsonOf({"route", project, "--from", "0", "--to", "1"})["length"], 64);
  EXPECT_EQ(jsonOf({"ask", project, "route", "from=0", "to=1"})["length"], 64);
  EXPECT_THAT(runCommand({"why", hall, "0", "1"}).out, HasSubstr("func_door"));
  EXPECT_THAT(runCommand({"why", project, "0", "1"}).out,
              ::testing::AllOf(HasSubstr("linked"), ::testing::Not(HasSubstr("func_door"))));
  EXPECT_EQ(jsonOf({"compare", project}, 1)["agreeing"], 0);
  EXPECT_THAT(runCommand({"export", project, "-o", at("a.svg")}).out, HasSubstr("1 edited node"));
  EXPECT_EQ(jsonOf({"check", project})["maps"][0]["graph"], "rebuilt");
  jsonOf({"suggest", project, "-o", at("new.map")});
  EXPECT_THAT(folder.text("new.map"), HasSubstr("-100 64 16"));
}

TEST_F(ProjectCommands, TheOtherCommandsAnswerAsForItsMap) {
  for (const char* command : {"listen", "navmesh", "sectors", "info"})
    EXPECT_EQ(jsonOf({command, project})["message"], jsonOf({command, hall}).at("message")) << command;
}

TEST_F(ProjectCommands, AChangeWhoseNodeIsGoneIsANote) {
  folder.write("hall.map",
               asBytes(TextMap().room({{-256, -256, 0}, {256, 256, 128}}).node({0, 0, 16}).node({0, 99, 16}).text()));
  for (const char* command : {"build", "check", "info"})
    EXPECT_THAT(jsonOf({command, project})["notes"].dump(), HasSubstr("there is no info_node at 100 0 16")) << command;
}

TEST_F(ProjectCommands, TheStoredGameIsUsedUnlessAnotherIsGiven) {
  const std::string sven = save({hall, "hall", "sven-coop-5"}, "sven.nodescope");
  EXPECT_EQ(jsonOf({"build", sven})["game"], "sven-coop-5");
  EXPECT_EQ(jsonOf({"build", sven, "--game", "half-life"})["game"], "half-life");
}

TEST_F(ProjectCommands, TheMapAndTheProfileAreFoundAfterTheFolderHasMoved) {
  const auto profile = folder.copy(testData("released/profile-1.json"), "old/mod.json");
  save({folder.copy(diskFile(hall), "old/maps/hall.map"), "hall", pathToUtf8(profile), move}, "old/a.nodescope");
  std::filesystem::rename(at("old"), at("new"));
  EXPECT_EQ(jsonOf({"route", at("new/a.nodescope"), "--from", "0", "--to", "1", "--monster", "monster_robot"})["hull"],
            "large");
}

TEST_F(ProjectCommands, TheMapMayLieInAZip) {
  const std::string map = pathToUtf8(folder.copy(testData("terrain.bsp"), "terrain.bsp"));
  const int nodes = jsonOf({"build", map, "--zip", at("mod.zip")})["nodes"];
  const Changes deletion = changed(workspaceOf(diskFile(map)), SystemId::Nodes, {deleteNode("0")}).changes();
  std::filesystem::remove(map);
  EXPECT_EQ(jsonOf({"build", save({at("mod.zip"), "terrain", {}, deletion}, "zipped.nodescope")})["nodes"], nodes - 1);
}

TEST_F(ProjectCommands, AMissingMapIsAFileProblemThatNamesBothFiles) {
  std::filesystem::remove(hall);
  EXPECT_THAT(errorOf({"build", project}, 3), ::testing::AllOf(HasSubstr("hall.nodescope"), HasSubstr("hall.map")));
}

}  // namespace
}  // namespace nodescope::testing
