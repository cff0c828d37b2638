#include "app/cli/system_options.h"

namespace nodescope {
namespace {

ExitStatus runSectors(Invocation& call) {
  const MapFiles files = call.load(call.value("MAP"));
  askAndPrint(openChosen(systemWithId("sectors"), files, GraphSource::Rebuilt, call), "info", {}, call);
  return ExitStatus::Fine;
}

}  // namespace

std::vector<CommandOption> sectorOptions() {
  return {{"--split", "For sectors: let a surface be shared out, and recut three neighbours into two",
           CommandOption::Kind::Flag},
          {"--slope", "For sectors: the steepest walkable slope, in degrees. By default 46"},
          {"--climb-slope", "For sectors: the steepest climbable slope. By default 70"},
          {"--headroom", "For sectors: the room needed to stand. By default 72"},
          {"--crawl-headroom", "For sectors: the room needed to crawl. By default 36"},
          {"--step", "For sectors: the highest step. By default 18"}};
}

Arguments sectorSettings(const Invocation& call) {
  Arguments settings = argumentsFrom(call, {"slope", "climb-slope", "headroom", "crawl-headroom", "step"});
  if (call.has("--split")) settings["split"] = "yes";
  return settings;
}

Command sectorsCommand() {
  return {
      "sectors",
      "Merge a level's ground into convex sectors, and count them and their links",
      "sectors maps/c1a0.bsp --split --json",
      {{"MAP", "A map, or an .obj, .gltf, .glb or .fbx mesh", CommandOption::Kind::Required}, systemOptions().back()},
      runSectors};
}

}  // namespace nodescope
