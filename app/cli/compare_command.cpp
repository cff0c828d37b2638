#include <nlohmann/json.hpp>

#include "app/cli/answer_output.h"
#include "app/cli/system_options.h"
#include "core/systems/nodegraph/versions/version_comparison.h"

namespace nodescope {
namespace {

ExitStatus compareTwoMaps(Invocation& call) {
  constexpr SystemId kId = SystemId::Nodes;
  const auto rebuilt = [&](const char* name) {
    const Workspace workspace = withRequiredGraph(call.open(call.value(name)), kId, GraphSource::Rebuilt);
    return workspace.withSettings(kId, {{"repair-as-stored", "no"}});
  };
  const Workspace before = rebuilt("MAP");
  if (call.has("--system") && chosenSystem(call, before) != kId) refuse("two maps are compared by their node graphs");
  const Workspace after = withOptions(rebuilt("GRAPH"), kId, call);
  call.json().update({{"before", before.files().mapFile.describe()}, {"map", after.files().mapFile.describe()}});
  const Answer answer =
      compareVersions(*openSystem(before, kId, call).nodeGraph->graphs(call.progress()),
                      *openSystem(after, kId, call).nodeGraph->graphs(call.progress()), call.progress());
  printAnswer(answer, call);
  return statusOf(answer);
}

ExitStatus runCompare(Invocation& call) {
  if (namesAMap(call.value("GRAPH"))) return compareTwoMaps(call);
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
          "Set the stored graph against a rebuilt one, or a map against its next version",
          "compare maps/c1a0.bsp",
          {{"MAP", "A map, its source, or a project", CommandOption::Kind::Required},
           {"GRAPH", "A .nod, .ain or .nav; by default the map's own. Or a later version of the map"},
           settingOption(SystemId::NavMesh, "seed",
                         "For a bot mesh: where to start, as x,y,z. By default the spawn point that fits best"),
           samplingOption()},
          runCompare,
          Command::Systems::Any};
}

}  // namespace nodescope
