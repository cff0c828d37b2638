#include <filesystem>

#include "tests/cli/run_command.h"

namespace nodescope::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

class SectorsCommand : public ::testing::Test {
 protected:
  std::string write(const char* name, std::string_view text) const {
    return pathToUtf8(scratch.write(name, Bytes(text.begin(), text.end())));
  }

  ScratchFolder scratch;
  std::string course = pathToUtf8(scratch.write("course.map", *builtInFile("sample/maps/course.map").read()));
};

TEST_F(SectorsCommand, CountsRoutesAndExports) {
  const auto counts = runCommand({"sectors", course, "--json"}).json();
  EXPECT_LT(counts["sectors"], counts["surfaces"]);
  EXPECT_EQ(runCommand({"sectors", course, "--json", "--headroom", "40"}).json()["links"]["crawl"], 0);
  EXPECT_EQ(runCommand({"sectors", course, "--slope", "steep"}).status, 2);

  std::vector<std::string> route{"route", course,         "--system", "sectors",     "--from",        "-640,0,0",
                                 "--to",  "600,-300,208", "--json",   "--abilities", "vault,elevator"};
  EXPECT_THAT(runCommand(route).json()["atoms"].get<std::vector<std::string>>(), Contains("play \"push button\""));
  route.back() = "vault";
  EXPECT_EQ(runCommand(route).status, 1);
  route.back() = "fly";
  EXPECT_EQ(runCommand(route).status, 2);

  const std::filesystem::path picture = scratch.path() / "course.svg";
  EXPECT_EQ(runCommand({"export", course, "--system", "sectors", "--split", "-o", pathToUtf8(picture)}).status, 0);
  EXPECT_THAT(std::string(asText(*diskFile(picture).read())), HasSubstr("Walkable sectors"));
}

TEST_F(SectorsCommand, ExportsAMomentOfTheTimeline) {
  const std::string picture = pathToUtf8(scratch.path() / "moment.svg");
  std::vector<std::string> words{"export", course, "--system", "sectors", "-o", picture, "--time", "2.5"};
  EXPECT_EQ(runCommand(words).status, 2);
  words.insert(words.end(), {"--change", "operate", "object=ferry"});
  EXPECT_EQ(runCommand(words).status, 0);
  EXPECT_THAT(scratch.text("moment.svg"), HasSubstr("2.5 s: func_train"));
}

TEST_F(SectorsCommand, WritesAFileThatOpensOverItsMapWithItsOwnSettings) {
  const std::string file = pathToUtf8(scratch.path() / "out.json");
  auto counts =
      runCommand({"sectors", course, "--reachable", "--json", "-o", file, "--change", "vehicle", "at=200,0,0"}).json();
  EXPECT_EQ(counts["reachable"], true);
  EXPECT_EQ(counts.erase("output"), 1);
  for (const Outcome& again :
       {runCommand({"sectors", file, "--json"}), runCommand({"sectors", course, file, "--json"})}) {
    EXPECT_EQ(again.json(), counts);
    EXPECT_EQ(again.errors, "");
  }
  EXPECT_EQ(runCommand({"route", file, "--from", "-640,0,0", "--to", "vehicle 0"}).status, 0);
  EXPECT_EQ(runCommand({"sectors", file, "--json", "--climb", "0"}).json()["reachable"], true);
  EXPECT_EQ(runCommand({"sectors", course, "-o", "out.nod"}).status, 2);
  EXPECT_EQ(runCommand({"sectors", course, "sample:sample.scenario"}).status, 2);
}

TEST_F(SectorsCommand, AMeshBecomesAVehicleThatIsBoardedOnTheMove) {
  // A box in metres with y up, 4 long in z, 2 wide and 1 high.
  const std::string mesh = write("cart.obj",
                                 "v 0 0 0\nv 2 0 0\nv 2 0 4\nv 0 0 4\nv 0 1 0\nv 2 1 0\nv 2 1 4\nv 0 1 4\n"
                                 "f 1 2 3 4\nf 8 7 6 5\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n");
  const auto runWith = [&](const std::string& file) {
    return runCommand({"route", course, "--system", "sectors", "--from", "320,0,0", "--to", "vehicle 0", "--json",
                       "--change", "vehicle", "at=160,-300,0", "degrees=90", "length=120", "mesh=" + file, "--change",
                       "drive", "to=160,300,0"});
  };
  const auto route = runWith(mesh).json();
  EXPECT_EQ(route["found"], true);
  EXPECT_NEAR(route["path"].back()[2].get<double>(), 30, 0.1);
  EXPECT_GT(route["path"].back()[1].get<double>(), -200);
  EXPECT_THAT(runWith(write("empty.obj", "v 0 0 0\n")).errors, HasSubstr("empty.obj"));
}

TEST_F(SectorsCommand, AFlawedMeshGivesWarningsAndAResult) {
  // A floor with a T-junction, one triangle twice, one without area, and a wall of no thickness across half of it.
  const std::string mesh =
      write("floor.obj",
            "v 0 0 0\nv 200 0 0\nv 200 200 0\nv 0 200 0\nv 400 0 0\nv 400 200 0\nv 200 100 0\n"
            "v 100 0 0\nv 100 120 0\nv 100 120 99\nv 100 0 99\n"
            "f 1 2 3\nf 1 3 4\nf 2 5 7\nf 7 5 6\nf 7 6 3\nf 1 3 4\nf 1 2 5\nf 8 9 10\nf 8 10 11\n");
  const Outcome built = runCommand({"sectors", mesh, "--scale", "1", "--up", "z", "--json"});
  EXPECT_EQ(built.status, 0);
  for (const char* warning : {"1 degenerate", "1 doubled", "holes"}) EXPECT_THAT(built.errors, HasSubstr(warning));
  const auto route =
      runCommand({"route", mesh, "--scale", "1", "--up", "z", "--from", "40,40,0", "--to", "360,40,0", "--json"})
          .json();
  EXPECT_EQ(route["found"], true);
  EXPECT_GT(route["length"], 370);
  EXPECT_LT(route["length"], 420);
}

}  // namespace
}  // namespace nodescope::testing
