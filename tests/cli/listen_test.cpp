#include "tests/cli/run_command.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class Listen : public ::testing::Test {
 protected:
  std::string path(const char* name) const { return pathToUtf8(folder_.path() / name); }
  std::string write(const char* name, std::string_view text) const {
    return pathToUtf8(folder_.write(name, asBytes(text)));
  }

  ScratchFolder folder_;
  std::string map_ = pathToUtf8(folder_.write("a.map", *builtInFile("sample/maps/sample.map").read()));
};

TEST_F(Listen, SaysWhoPerceivedWhatAndWhen) {
  const std::string scenario =
      write("shot.json", R"({"version": 1, "events": [{"time": 2, "kind": "gunshot", "at": [-848, 100, 20]}]})");
  const Outcome outcome = runCommand({"listen", map_, scenario, "--json"});
  EXPECT_EQ(outcome.status, 0);
  const nlohmann::json heard = outcome.json()["log"][1];
  EXPECT_EQ(heard["what"], "perceived");
  EXPECT_EQ(heard["class"], "monster_headcrab");
  EXPECT_EQ(heard["time"], 2);
  EXPECT_THAT(outcome.errors, HasSubstr("no visibility data"));
  EXPECT_EQ(
      runCommand({"ask", map_, "why", "from=guard", "to=event:0", "--scenario", scenario, "--json"}).json()["verdict"],
      "range");
  EXPECT_EQ(runCommand({"export", map_, "--scenario", scenario, "--time", "2.1", "-o", path("a.svg")}).status, 0);
  EXPECT_THAT(std::string(asText(*diskFile(folder_.path() / "a.svg").read())), HasSubstr("headcrab: alert"));
}

TEST_F(Listen, WritesWhatTheToolsMade) {
  ASSERT_EQ(runCommand({"listen", map_, "-o", path("a.scenario"), "--change", "drop", "kind=gib", "at=330,220,4",
                        "drop", "at=0,0,0", "remove", "what=event:1"})
                .status,
            0);
  const Outcome again = runCommand({"listen", map_});
  EXPECT_THAT(again.out, ::testing::AllOf(HasSubstr("of 1 event "), HasSubstr("bullchicken goes to eat gib 0")));
}

TEST_F(Listen, ABadScenarioIsAFileProblem) {
  const Outcome outcome = runCommand({"listen", map_, write("bad.scenario", "{\"version\": 1,\n\"events\": 3}")});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.errors, HasSubstr("bad.scenario: \"events\""));
}

}  // namespace
}  // namespace nodescope::testing
