#include <gmock/gmock.h>

#include "tests/cli/run_command.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

/// Two rooms joined by a vent, and a script that needs a scientist to cross it.
class VentMap : public ::testing::Test {
 protected:
  ScratchFolder folder_;
  std::string map_ = pathToUtf8(folder_.write(
      "vent.map", asBytes(TextMap()
                              .room({{-512, -128, 0}, {512, 128, 256}})
                              .box({{-16, -128, 48}, {16, 128, 256}})
                              .node({-200, 0, 16})
                              .node({200, 0, 16})
                              .point("monster_scientist", {-300, 0, 0}, {{"targetname", "doc"}})
                              .point("scripted_sequence", {300, 0, 0}, {{"m_iszEntity", "doc"}, {"m_fMoveTo", "1"}})
                              .text())));
};

TEST_F(VentMap, WhyGivesTheBitsAndTheHumanHullsCause) {
  const Outcome why = runCommand({"why", map_, "0", "ent:2", "--json"});
  EXPECT_EQ(why.status, 0);
  EXPECT_EQ(why.json()["bits"], 1);
  EXPECT_EQ(why.json()["hulls"]["human"]["cause"], "headroom");
  EXPECT_EQ(why.json()["graph"], "rebuilt");
}

TEST_F(VentMap, RouteExitsWithOneWhenThereIsNone) {
  const Outcome small = runCommand({"route", map_, "--from", "0", "--to", "1", "--hull", "small", "--json"});
  EXPECT_EQ(small.status, 0);
  EXPECT_EQ(small.json()["length"], 400);
  const Outcome doc = runCommand({"route", map_, "--monster", "doc", "--to", "300,0,0", "--json"});
  EXPECT_EQ(doc.status, 1);
  EXPECT_EQ(doc.json()["outcome"], "no-route");
  EXPECT_EQ(runCommand({"route", map_, "--from", "-300,0,0", "--to", "-100,50,0"}).status, 0);
}

TEST_F(VentMap, CheckFailsOnABrokenScript) {
  const Outcome check = runCommand({"check", map_, "--json"});
  EXPECT_EQ(check.status, 1);
  const auto first = check.json()["findings"][0];
  EXPECT_EQ(first["code"], "script-unreachable");
  EXPECT_EQ(first["severity"], "error");
  EXPECT_EQ(first["position"], nlohmann::json({300, 0, 0}));
}

TEST_F(VentMap, BadPlacesAreUsageErrorsAndAMissingGraphIsAFileProblem) {
  for (const char* bad : {"2", "nrp:9", "ent:99", "1,2", "1,2,nan", "1e99,0,0", "nobody"}) {
    EXPECT_EQ(runCommand({"why", map_, "0", bad}).status, 2) << bad;
    EXPECT_EQ(runCommand({"route", map_, "--from", "0", "--to", bad}).status, 2) << bad;
  }
  EXPECT_EQ(runCommand({"route", map_, "--from", "0", "--to", "1", "--monster", "monster_barnacle"}).status, 2);
  EXPECT_EQ(runCommand({"route", map_, "--from", "0", "--to", "1", "--graph", "stored"}).status, 3);
}

}  // namespace
}  // namespace nodescope::testing
