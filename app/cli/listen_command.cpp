#include "app/cli/system_options.h"

namespace nodescope {
namespace {

ExitStatus runListen(Invocation& call) {
  MapFiles files = call.load(call.value("MAP"));
  if (call.has("SCENARIO")) files.named = fileNamed(call.value("SCENARIO"));
  const OpenedSystem opened = openChosen(systemWithId("senses"), files, GraphSource::Rebuilt, call);
  askAndPrint(opened, "log", {{"records", call.has("--json") ? "yes" : "no"}}, call);
  writeSystemFile(*opened.system, call);
  return ExitStatus::Fine;
}

}  // namespace

Command listenCommand() {
  return {"listen",
          "Play a scenario, and say which monster heard or smelled what, and when",
          "listen sample:sample.map sample:sample.scenario",
          {{"MAP", "A GoldSrc .bsp or .map", CommandOption::Kind::Required},
           {"SCENARIO", "By default NAME.scenario beside the map"},
           changeOption(),
           {"-o,--output", "Write the scenario, with any changes, to this .scenario file"}},
          runListen};
}

}  // namespace nodescope
