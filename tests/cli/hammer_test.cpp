#include "tests/cli/run_command.h"
#include "tests/support/vmf_writer.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class VmfCommands : public ::testing::Test {
 protected:
  std::string pathOf(const char* name) const { return pathToUtf8(scratch.path() / name); }

  ScratchFolder scratch;
  /// A wall parts two pairs of nodes, but for a gap at its end.
  const std::string text = vmf::room(vmf::solid(8, {{-8, -256, 0}, {8, 128, 256}})) + vmf::node(10, 1, {-128, 0, 8}) +
                           vmf::node(11, 2, {-128, -128, 8}) + vmf::node(12, 3, {128, 0, 8}) +
                           vmf::node(13, 4, {128, -128, 8});
  const std::string map = pathToUtf8(scratch.write("a.vmf", asBytes(text)));
};

TEST_F(VmfCommands, TheGraphIsBuiltCheckedAndExplained) {
  EXPECT_EQ(runCommand({"build", map, "-o", pathOf("a.ain")}).status, 0);
  EXPECT_THAT(runCommand({"info", pathOf("a.ain")}).out, HasSubstr("Hammer VMF, revision 12"));
  EXPECT_THAT(runCommand({"check", map}).out, HasSubstr("a.vmf"));
  EXPECT_EQ(runCommand({"why", map, "0", "2"}).status, 0);
  EXPECT_EQ(runCommand({"route", map, "--from", "0", "--to", "1"}).status, 0);
}

TEST_F(VmfCommands, FixWritesACopyInWhichTheRouteExists) {
  const Outcome fixed = runCommand({"fix", map, "-o", pathOf("b.vmf"), "--json"});
  ASSERT_EQ(fixed.status, 0) << fixed.errors;
  EXPECT_GT(fixed.json()["routesAfter"], fixed.json()["routesBefore"]);
  EXPECT_EQ(runCommand({"route", map, "--from", "0", "--to", "2"}).status, 1);
  EXPECT_EQ(runCommand({"route", pathOf("b.vmf"), "--from", "0", "--to", "2"}).status, 0);
  EXPECT_EQ(scratch.text("a.vmf"), text);
}

TEST_F(VmfCommands, WhatIsForHalfLifeAloneRefusesItAndNothingReplacesIt) {
  for (const char* command : {"suggest", "listen"}) {
    const Outcome refused = runCommand({command, map});
    EXPECT_NE(refused.status, 0);
    EXPECT_THAT(refused.errors, HasSubstr("GoldSrc")) << command;
  }
  EXPECT_NE(runCommand({"build", map, "-o", map}).status, 0);
  EXPECT_NE(runCommand({"fix", map, "-o", map}).status, 0);
  EXPECT_EQ(scratch.text("a.vmf"), text);
}

}  // namespace
}  // namespace nodescope::testing
