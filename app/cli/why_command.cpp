#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"

namespace nodescope {
namespace {

ExitStatus runWhy(Invocation& call) {
  const OpenSystem open = openChosen(call.open(call.value("MAP")), call);
  call.json()["graph"] = nameOf(open.source);
  askAndPrint(*open.system, "why", {{"from", call.value("A")}, {"to", call.value("B")}}, call);
  return ExitStatus::Fine;
}

}  // namespace

Command whyCommand() {
  using Kind = CommandOption::Kind;
  return {"why",
          "Say why two nodes are or are not linked",
          "why maps/c1a0.bsp 12 21",
          {{"MAP", "A .bsp, a .map, a .vmf or a project", Kind::Required},
           {"A", "A node: its number in the .nod, nrp:N or ent:N", Kind::Required},
           {"B", "The other node", Kind::Required},
           graphOption()},
          runWhy,
          Command::Systems::Any};
}

}  // namespace nodescope
