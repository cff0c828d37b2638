#include "tests/core/findings/provocation.h"

namespace nodescope::testing {
namespace {

TextMap roomWithOneFloor() {
  return TextMap().room({{-400, -128, 0}, {400, 128, 400}}).point("info_player_start", {-300, 0, 40});
}

Trouble overturnedVehicle() {
  return Trouble(roomWithOneFloor()).after({"vehicle", {{"at", "0,0,0"}}}).after({"flip", {{"object", "object:1"}}});
}

Trouble ladderToNowhere() {
  return Trouble(roomWithOneFloor().brushEntity("func_ladder", {{396, -16, 0}, {400, 16, 208}}));
}

Trouble liftToNowhere() {
  return Trouble(roomWithOneFloor().brushEntity("func_plat", {{4, -48, 200}, {100, 48, 208}}, {{"height", "200"}}));
}

}  // namespace

std::vector<Provocation> sectorProvocations() {
  return {
      {"hint-void", Severity::Warning, "overturned", overturnedVehicle},
      {"ladder-unlinked", Severity::Note, "at 398 0 104 does not join two floors", ladderToNowhere},
      {"lift-unlinked", Severity::Note, "has no landing", liftToNowhere},
  };
}

}  // namespace nodescope::testing
