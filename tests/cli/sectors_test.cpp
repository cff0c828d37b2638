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
