#include "tests/cli/workspace/work_folder.h"
#include "tests/support/small_files.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class Overwriting : public WorkFolder {
 protected:
  void expectRefused(std::vector<std::string> command, std::string_view file, const char* cause, int status = 3) const {
    const std::string before = folder.text(file);
    command.push_back(at(file));
    EXPECT_THAT(errorOf(command, status), HasSubstr(cause));
    EXPECT_EQ(folder.text(file), before);
  }
  void expectBackedUp(std::vector<std::string> command, const std::string& file) const {
    const std::string before = folder.text(file);
    command.push_back(at(file));
    EXPECT_THAT(jsonOf(command)["backups"].dump(), HasSubstr(file + ".bak"));
    EXPECT_EQ(folder.text(file + ".bak"), before);
    EXPECT_NE(folder.text(file), before);
  }

  std::string compiled = pathToUtf8(folder.copy(testData("terrain.bsp"), "e.bsp"));
};

TEST_F(Overwriting, SuggestedNodesDoNotReplaceASource) {
  expectRefused({"suggest", compiled, "-o"}, "hall.map", "it is a map source");
}

TEST_F(Overwriting, AZipDoesNotReplaceASource) {
  expectRefused({"build", compiled, "--zip"}, "hall.map", "belongs in a .zip file", 2);
}

TEST_F(Overwriting, AMeshThatIsTheInputIsBackedUp) {
  folder.write("level.obj", asBytes("v 0 0 0\nv 0 0 9\nv 9 0 0\nf 1 2 3\n"));
  expectBackedUp({"export", at("level.obj"), "-o"}, "level.obj");
}

TEST_F(Overwriting, ABotMeshIsBackedUpWhetherOrNotItIsTheInput) {
  folder.write("hall.nav", navOfVersion(5));
  expectBackedUp({"navmesh", at("hall.nav"), "-o"}, "hall.nav");
  folder.write("places.nav", navOfVersion(5));
  expectBackedUp({"navmesh", hall, "-o"}, "places.nav");
}

TEST_F(Overwriting, ABotMeshDoesNotReplaceASourceMesh) {
  folder.write("source.nav", navOfVersion(16));
  expectRefused({"navmesh", hall, "-o"}, "source.nav", "it is a Source bot mesh");
}

TEST_F(Overwriting, AScenarioIsBackedUp) {
  folder.copy(testData("released/gunshot-1.scenario"), "hall.scenario");
  expectBackedUp({"listen", hall, "--change", "remove", "what=event:0", "-o"}, "hall.scenario");
}

TEST_F(Overwriting, NoCommandReplacesAReadOnlyFile) {
  for (const auto& [command, file] : {std::pair("build", "a.nod"),
                                      {"navmesh", "a.nav"},
                                      {"listen", "a.scenario"},
                                      {"suggest", "a.map"},
                                      {"export", "a.svg"},
                                      {"export", "a.png"},
                                      {"export", "a.glb"}}) {
    std::filesystem::permissions(folder.write(file, asBytes("mine")), std::filesystem::perms::owner_read);
    expectRefused({command, hall, "-o"}, file, "read-only");
  }
}

TEST_F(Overwriting, AGraphOrAPictureIsSimplyReplaced) {
  for (const auto& [command, file] : {std::pair("build", "a.nod"), {"export", "a.svg"}, {"export", "a.png"}}) {
    jsonOf({command, hall, "-o", at(file)});
    const std::string before = folder.text(file);
    jsonOf({command, compiled, "-o", at(file)});
    EXPECT_NE(folder.text(file), before);
    EXPECT_FALSE(std::filesystem::exists(at(file) + ".bak"));
  }
}

}  // namespace
}  // namespace nodescope::testing
