#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"

namespace nodescope {
namespace {

ExitStatus runCompare(Invocation& call) {
  const Workspace workspace = call.open(call.value("MAP"));
  const SystemId id = chosenSystem(call, workspace);
  const Arguments arguments = argumentsFrom(call, {"seed", "sampling"});
  if (id != SystemId::NavMesh && !arguments.empty()) refuse("--seed and --sampling are only for bot meshes");
  for (const GraphSource source : {GraphSource::Rebuilt, GraphSource::Stored}) workspace.requireGraph(id, source);
  call.json()["map"] = workspace.files().mapFile.describe();
  return statusOf(askAndPrint(*openChosen(workspace, call).system, "compare", arguments, call));
}

}  // namespace

Command compareCommand() {
  return {"compare",
          "Set the stored graph against a rebuilt one",
          "compare maps/c1a0.bsp",
          {{"MAP", "A .bsp, a .map or a project", CommandOption::Kind::Required},
           {"GRAPH", "A .nod, .ain or .nav; by default the map's own"},
           settingOption(SystemId::NavMesh, "seed",
                         "For a bot mesh: where to start, as x,y,z. By default the spawn point that fits best"),
           samplingOption()},
          runCompare,
          Command::Systems::Any};
}

}  // namespace nodescope
