#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"

namespace nodescope {
namespace {

ExitStatus runNavmesh(Invocation& call) {
  constexpr SystemId kId = SystemId::NavMesh;
  Arguments settings = argumentsFrom(call, {"seed", "sampling", "rules"});
  settings["analysis"] = call.has("--quick") ? "quick" : "full";
  const GraphSource source = chosenGraph(call).value_or(GraphSource::Rebuilt);
  if (source == GraphSource::Stored && settings.size() > 1)
    refuse("--seed, --sampling and --rules are for a generated mesh, not with --graph stored");
  const Workspace workspace = withRequiredGraph(call.open(call.value("MAP")), kId, source).withSettings(kId, settings);
  requireOutputOf(FileType::BotMesh, call);
  SystemPtr system = openSystem(withOptions(workspace, kId, call), kId, call).system;
  if (system->isIncomplete()) system = system->completed(call.progress());
  if (call.has("--for")) system = system->changed({"save-for", {{"game", call.value("--for")}}}).value();
  const FileRef& map = workspace.level() ? workspace.files().mapFile : workspace.opened();
  call.json()["map"] = map.describe();
  askAndPrint(*system, "info", {}, call);
  writeSystemFile(*system, call);
  if (call.has("--output") && !system->saveTargets().empty())
    call.note("This is version 5, which holds no ladders. Name the Source game with --for to get version 16.");
  if (call.has("--output") && source == GraphSource::Rebuilt && map.extension() != ".bsp")
    call.note("The mesh is from the map's source, so the game will warn that it is for another size of BSP.");
  return ExitStatus::Fine;
}

}  // namespace

Command navmeshCommand() {
  using Kind = CommandOption::Kind;
  return {"navmesh",
          "Generate or edit a Counter-Strike bot mesh",
          "navmesh maps/c1a0.bsp -o maps/c1a0.nav",
          {{"MAP", "A .bsp, a .map, a .vmf, a .nav or a project", Kind::Required},
           {"-o,--output", "The .nav to write: version 5, or a stored Source mesh's own"},
           {"--for", "Write version 16, for this Source game", Kind::Optional, {"css", "gmod", "tf2"}},
           {"--graph", "With stored, edit the map's own mesh and generate none", Kind::Optional, {"rebuilt", "stored"}},
           settingOption(SystemId::NavMesh, "seed", "Start at x,y,z instead of the spawn points. It can be repeated"),
           {"--quick", "Leave out sniper spots, encounters and approaches", Kind::Flag},
           samplingOption(),
           settingOption(SystemId::NavMesh, "rules", "Which build of the game to follow; compare tells a mesh's"),
           changeOption()},
          runNavmesh};
}

}  // namespace nodescope
