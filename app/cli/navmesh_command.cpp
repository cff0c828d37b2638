#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"

namespace nodescope {
namespace {

ExitStatus runNavmesh(Invocation& call) {
  const MapFiles files = call.load(call.value("MAP"));
  Arguments settings = meshSettings(call);
  settings["analysis"] = call.has("--quick") ? "quick" : "full";
  const OpenedSystem opened = openChosen(systemWithId("navmesh"), files, GraphSource::Rebuilt, call, settings);
  if (opened.shown != GraphSource::Rebuilt) requireMap(files);
  call.json()["map"] = files.mapFile.describe();
  askAndPrint(opened, "info", {}, call);
  writeSystemFile(*opened.system, call);
  if (call.has("--output") && files.mapFile.extension() != ".bsp")
    call.note("The mesh is from the map's source, so the game will warn that it is for another size of BSP.");
  return ExitStatus::Fine;
}

}  // namespace

Arguments meshSettings(const Invocation& call) {
  Arguments settings = argumentsFrom(call, {"sampling", "rules"});
  for (const std::string& seed : call.values("--seed")) {
    if (seed.empty()) failUsage("--seed takes x,y,z");
    settings["seed"] += seed + ";";
  }
  return settings;
}

CommandOption samplingOption() {
  return {"--sampling",
          "For a bot mesh: the game's own lines (GoldSrc's default), or the player's box",
          CommandOption::Kind::Optional,
          {"exact", "box"}};
}

Command navmeshCommand() {
  using Kind = CommandOption::Kind;
  return {"navmesh",
          "Generate a Counter-Strike bot mesh",
          "navmesh maps/c1a0.bsp -o maps/c1a0.nav",
          {{"MAP", "A .bsp or .map", Kind::Required},
           {"-o,--output", "The .nav to write, in version 5"},
           {"--seed", "Start at x,y,z instead of the spawn points. It can be repeated", Kind::Repeated},
           {"--quick", "Leave out sniper spots, encounters and approaches", Kind::Flag},
           samplingOption(),
           {"--rules",
            "Which build of the game to follow; compare tells a mesh's",
            Kind::Optional,
            {"usual", "flatter", "higher"}}},
          runNavmesh};
}

}  // namespace nodescope
