#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

ExitStatus runSectors(Invocation& call) {
  constexpr SystemId kId = SystemId::Sectors;
  if (call.has("SECTORS") && !lowerCase(call.value("SECTORS")).ends_with(factsOf(FileType::Sectors).extension))
    refuse("the file after the map must be a .json of sectors");
  requireOutputOf(FileType::Sectors, call);
  const SystemPtr system = openSystem(withOptions(call.open(call.value("MAP")), kId, call), kId, call).system;
  askAndPrint(*system, "info", {}, call);
  writeSystemFile(*system, call);
  return ExitStatus::Fine;
}

}  // namespace

Command sectorsCommand() {
  return {"sectors",
          "Merge a level's ground into convex sectors, count them and their links, and write them",
          "sectors maps/c1a0.bsp --reachable -o c1a0.json",
          {{"MAP", "A map, a project, a .json of sectors, or an .obj, .gltf, .glb or .fbx mesh",
            CommandOption::Kind::Required},
           {"SECTORS", "A .json of sectors, to open over that map"},
           changeOption(),
           {"-o,--output", "Write the sectors, their links and objects to this .json file"}},
          runSectors};
}

}  // namespace nodescope
