#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"

namespace nodescope {
namespace {

ExitStatus runRoute(Invocation& call) {
  if (call.has("--monster") && (call.has("--hull") || call.has("--doors")))
    refuse("--monster decides the hull and the doors, so give one or the other");
  const OpenSystem open = openChosen(call.open(call.value("MAP")), call);
  call.json()["graph"] = nameOf(open.source);
  return statusOf(askAndPrint(*open.system, "route", routeArguments(call, *open.system), call));
}

}  // namespace

Command routeCommand() {
  using Kind = CommandOption::Kind;
  return {"route",
          "Say whether and how a monster gets somewhere",
          "route maps/c1a0.bsp --from 12 --to 640,-96,0 --monster monster_zombie",
          {{"MAP", "A map, a graph, a mesh or a project", Kind::Required},
           {"--from",
            "A node (N, nrp:N, ent:N), an area, a point x,y,z, or a monster's name. By default where --monster stands"},
           {"--to", "A node, an area, a point, or an entity's name", Kind::Required},
           {"--hull", "By default human. Half-Life also has small, large and fly"},
           {"--abilities", "For waypoints and sectors: what it can do, such as walk,jump,climb"},
           {"--costs", "For a bot mesh: plain (the default), or a bot's fastest or safest"},
           {"--radius", "For sectors: half the actor's width. By default 16"},
           {"--doors", "It can open doors", Kind::Flag},
           {"--monster", "A class, or one of the map's monsters by name or as ent:N"},
           {"--monster-clip", "It has spawn flag 4, so func_monsterclip stops it", Kind::Flag},
           {"--pace", "By default it runs, if it can. A script has its own", Kind::Optional, {"run", "walk"}},
           {"--others", "The map's other monsters stand in its way", Kind::Flag},
           graphOption()},
          runRoute,
          Command::Systems::Any};
}

}  // namespace nodescope
