#pragma once

#include "tests/cli/run_command.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {

/// A mapper's folder, with a hall that a door divides between its two nodes.
class WorkFolder : public ::testing::Test {
 protected:
  static TextMap dividedHall() {
    return TextMap()
        .room({{-256, -256, 0}, {256, 256, 128}})
        .node({-100, 0, 16})
        .node({100, 0, 16})
        .brushEntity("func_door", {{-8, -256, 0}, {8, 256, 128}}, {{"targetname", "gate"}, {"angle", "-1"}})
        .point("info_player_start", {-200, 0, 37});
  }
  std::string at(std::string_view name) const { return pathToUtf8(folder.path() / name); }
  /// The JSON of a command that must end with this status.
  static nlohmann::json jsonOf(std::vector<std::string> arguments, int status = 0) {
    const std::string typed = ::testing::PrintToString(arguments);
    arguments.emplace_back("--json");
    const Outcome outcome = runCommand(std::move(arguments));
    EXPECT_EQ(outcome.status, status) << typed << '\n' << outcome.errors;
    return outcome.json();
  }
  static std::string errorOf(std::vector<std::string> arguments, int status) {
    return jsonOf(std::move(arguments), status).value("error", "");
  }

  ScratchFolder folder;
  std::string hall = pathToUtf8(folder.write("hall.map", asBytes(dividedHall().text())));
};

}  // namespace nodescope::testing
