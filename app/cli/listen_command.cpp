#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"

namespace nodescope {
namespace {

ExitStatus runListen(Invocation& call) {
  constexpr SystemId kId = SystemId::Senses;
  const SystemPtr system = openSystem(withOptions(call.open(call.value("MAP")), kId, call), kId, call).system;
  requireOutputOf(FileType::Scenario, call);
  askAndPrint(*system, "log", {{"records", call.has("--json") ? "yes" : "no"}}, call);
  writeSystemFile(*system, call);
  return ExitStatus::Fine;
}

}  // namespace

Command listenCommand() {
  return {"listen",
          "Play a scenario, and say which monster heard or smelled what, and when",
          "listen sample:sample.map sample:sample.scenario",
          {{"MAP", "A GoldSrc .bsp or .map, or a project", CommandOption::Kind::Required},
           {"SCENARIO", "By default NAME.scenario beside the map"},
           changeOption(),
           graphOption(),
           {"-o,--output", "Write the scenario, with any changes, to this .scenario file"}},
          runListen};
}

}  // namespace nodescope
