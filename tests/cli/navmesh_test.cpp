#include "tests/cli/run_command.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class MeshCommands : public ::testing::Test {
 protected:
  std::string write(const char* name, const TextMap& map) {
    return pathToUtf8(folder_.write(name, asBytes(map.text())));
  }
  std::string path(const char* name) const { return pathToUtf8(folder_.path() / name); }
  static TextMap rooms() {
    return TextMap()
        .room({{-410, -210, 0}, {410, 210, 200}})
        .box({{5, -210, 0}, {20, 210, 200}})
        .box({{-260, -60, 0}, {-140, 60, 200}})
        .point("light", {200, 0, 99});
  }

  ScratchFolder folder_;
  std::string map_ = write("two.map", rooms().point("info_player_start", {-350, 0, 36}));
};

TEST_F(MeshCommands, AMapWithAMeshBesideItIsAboutThatMesh) {
  const Outcome made = runCommand({"navmesh", map_, "-o", path("two.nav"), "--json"});
  ASSERT_EQ(made.status, 0) << made.errors;
  EXPECT_GT(made.json()["connections"], 0);
  for (const std::string& file : {map_, path("two.nav")})
    EXPECT_EQ(runCommand({"info", file, "--json"}).json()["areas"], made.json()["areas"]);
  const Outcome compared = runCommand({"compare", map_, "--json"});
  EXPECT_EQ(compared.status, 0);
  EXPECT_EQ(compared.json()["agreeing"], made.json()["areas"]);
  EXPECT_EQ(runCommand({"compare", map_, "--seed", "200,0,36"}).status, 1);
  EXPECT_EQ(runCommand({"check", map_}).status, 0);
  EXPECT_THAT(runCommand({"check", map_, "--system", "navmesh"}).out, HasSubstr(" mesh: 0 errors"));
  EXPECT_THAT(runCommand({"check", map_, "--system", "sectors"}).out, HasSubstr(", sectors: 0 errors"));
  EXPECT_EQ(runCommand({"route", map_, "--from", "-350,0,0", "--to", "-50,0,0", "--costs", "safest"}).status, 0);
  EXPECT_EQ(runCommand({"route", map_, "--from", "1", "--to", "9999"}).status, 2);
}

TEST_F(MeshCommands, SeedsMayBeNegativeAndRepeated) {
  const Outcome made = runCommand({"navmesh", "--seed", "-350,0,36", "--seed", "200,0,36", map_, "--quick", "--json"});
  EXPECT_EQ(made.json()["seeds"].size(), 2U);
  EXPECT_EQ(made.json()["encounters"], 0);
  EXPECT_EQ(runCommand({"navmesh", map_, "--seed", "1,2"}).status, 2);
}

TEST_F(MeshCommands, AMapWithoutASpawnPointIsRefused) {
  const Outcome made = runCommand({"navmesh", write("empty.map", rooms())});
  EXPECT_EQ(made.status, 3);
  EXPECT_THAT(made.errors, HasSubstr("no spawn point"));
}

TEST_F(MeshCommands, InfoReportsBothAGraphAndAMesh) {
  const std::string sample = pathToUtf8(folder_.write("sample.map", *builtInFile("sample/maps/sample.map").read()));
  const auto graph = runCommand({"build", sample, "-o", path("sample.nod"), "--json"}).json();
  const auto mesh = runCommand({"navmesh", sample, "-o", path("sample.nav"), "--quick", "--json"}).json();
  const auto info = runCommand({"info", sample, "--json"}).json();
  EXPECT_EQ(info["links"], graph["links"]);
  EXPECT_EQ(info["areas"], mesh["areas"]);
  EXPECT_GT(info["botMesh"]["ladders"], 0);
}

TEST_F(MeshCommands, TheStoredMeshIsEditedWithOrWithoutItsMap) {
  const int areas = runCommand({"navmesh", map_, "-o", path("two.nav"), "--json"}).json()["areas"];
  folder_.write("alone.nav", asBytes(folder_.text("two.nav")));
  for (const std::string& file : {map_, path("alone.nav")}) {
    const Outcome edited = runCommand({"navmesh", file, "--graph", "stored", "-o", path("out.nav"), "--change", "split",
                                       "area=1", "--change", "place", "areas=-350,0,0;-50,0,0", "name=Yard"});
    ASSERT_EQ(edited.status, 0) << edited.errors;
    EXPECT_THAT(edited.errors, HasSubstr("No game has loaded"));
    const auto info = runCommand({"info", path("out.nav"), "--json"}).json();
    EXPECT_EQ(info["areas"], areas + 1);
    EXPECT_EQ(info["places"], 1);
  }
  EXPECT_EQ(runCommand({"navmesh", map_, "--graph", "stored", "--change", "merge", "areas=1;999"}).status, 2);
  EXPECT_EQ(runCommand({"navmesh", map_, "--for", "css"}).status, 2);
}

TEST_F(MeshCommands, AGeneratedMeshIsSavedForCounterStrikeSource) {
  const std::string map = pathToUtf8(folder_.copy(builtInFile("sample/maps/source_sample.bsp"), "yard.bsp"));
  EXPECT_THAT(runCommand({"navmesh", map, "-o", path("old.nav"), "--quick"}).errors, HasSubstr("--for"));
  const Outcome made = runCommand({"navmesh", map, "-o", path("yard.nav"), "--for", "css", "--json"});
  EXPECT_THAT(made.errors, HasSubstr("nav_analyze"));
  const auto info = runCommand({"info", path("yard.nav"), "--json"}).json();
  EXPECT_EQ(info["version"], 16);
  EXPECT_EQ(info["areas"], made.json()["areas"]);
}

TEST_F(MeshCommands, AMeshForAnotherCompileIsFound) {
  Bytes bsp = *builtInFile("sample/maps/source_sample.bsp").read();
  ASSERT_EQ(
      runCommand({"navmesh", pathToUtf8(folder_.write("yard.bsp", bsp)), "-o", path("yard.nav"), "--quick"}).status, 0);
  EXPECT_THAT(runCommand({"check", path("yard.nav"), "--json"}).out, ::testing::Not(HasSubstr("mesh-stale")));
  bsp.push_back(0);
  folder_.write("yard.bsp", bsp);
  EXPECT_THAT(runCommand({"check", path("yard.nav"), "--json"}).out, HasSubstr("mesh-stale"));
}

}  // namespace
}  // namespace nodescope::testing
