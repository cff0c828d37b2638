#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"

namespace nodescope {
namespace {

ExitStatus runNavmesh(Invocation& call) {
  constexpr SystemId kId = SystemId::NavMesh;
  Arguments settings = argumentsFrom(call, {"seed", "sampling", "rules"});
  settings["analysis"] = call.has("--quick") ? "quick" : "full";
  const Workspace workspace =
      withRequiredGraph(call.open(call.value("MAP")), kId, GraphSource::Rebuilt).withSettings(kId, settings);
  requireOutputOf(FileType::BotMesh, call);
  const SystemPtr system = openSystem(withOptions(workspace, kId, call), kId, call).system;
  const FileRef& map = workspace.files().mapFile;
  call.json()["map"] = map.describe();
  askAndPrint(*system, "info", {}, call);
  writeSystemFile(*system, call);
  if (call.has("--output") && map.extension() != ".bsp")
    call.note("The mesh is from the map's source, so the game will warn that it is for another size of BSP.");
  return ExitStatus::Fine;
}

}  // namespace

Command navmeshCommand() {
  using Kind = CommandOption::Kind;
  return {"navmesh",
          "Generate a Counter-Strike bot mesh",
          "navmesh maps/c1a0.bsp -o maps/c1a0.nav",
          {{"MAP", "A .bsp, a .map, a .vmf or a project", Kind::Required},
           {"-o,--output", "The .nav to write, in version 5"},
           settingOption(SystemId::NavMesh, "seed", "Start at x,y,z instead of the spawn points. It can be repeated"),
           {"--quick", "Leave out sniper spots, encounters and approaches", Kind::Flag},
           samplingOption(),
           settingOption(SystemId::NavMesh, "rules", "Which build of the game to follow; compare tells a mesh's"),
           changeOption()},
          runNavmesh};
}

}  // namespace nodescope
