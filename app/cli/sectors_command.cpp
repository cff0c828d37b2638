#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"

namespace nodescope {
namespace {

ExitStatus runSectors(Invocation& call) {
  constexpr SystemId kId = SystemId::Sectors;
  askAndPrint(*openSystem(withOptions(call.open(call.value("MAP")), kId, call), kId, call).system, "info", {}, call);
  return ExitStatus::Fine;
}

}  // namespace

Command sectorsCommand() {
  return {"sectors",
          "Merge a level's ground into convex sectors, and count them and their links",
          "sectors maps/c1a0.bsp --split --json",
          {{"MAP", "A map, a project, or an .obj, .gltf, .glb or .fbx mesh", CommandOption::Kind::Required},
           changeOption()},
          runSectors};
}

}  // namespace nodescope
