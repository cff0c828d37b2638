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

Trouble jumpAcrossTheRoom() {
  return Trouble(roomWithOneFloor()).after({"hint", {{"from", "-350,0,0"}, {"to", "350,0,0"}}});
}

Trouble liftWithoutAButtonAbove() {
  return Trouble(roomWithOneFloor()
                     .box({{100, -128, 0}, {400, 128, 208}})
                     .brushEntity("func_plat", {{4, -48, 200}, {100, 48, 208}}, {{"height", "200"}}));
}

Trouble editOfALinkThatIsGone() {
  return Trouble(roomWithOneFloor().box({{100, -128, 0}, {400, 128, 64}}))
      .after({"remove-link", {{"link", "link:1"}}})
      .after({"settings", {{"climb", "32"}}});
}

Trouble pathThroughAPillar() {
  return Trouble(roomWithOneFloor().box({{100, -32, 0}, {164, 32, 400}}))
      .after({"vehicle", {{"at", "-100,0,0"}}})
      .after({"drive", {{"to", "300,0,0"}}});
}

}  // namespace

std::vector<Provocation> sectorProvocations() {
  return {
      {"hint-void", Severity::Warning, "overturned", overturnedVehicle},
      {"hint-impossible", Severity::Warning, "700 units across", jumpAcrossTheRoom},
      {"path-blocked", Severity::Warning, "through a wall at 100 0 36", pathThroughAPillar},
      {"lift-uncalled", Severity::Note, "Nothing calls func_plat", liftWithoutAButtonAbove},
      {"link-edit-lost", Severity::Note, "climb link", editOfALinkThatIsGone},
      {"ladder-unlinked", Severity::Note, "at 398 0 104 does not join two floors", ladderToNowhere},
      {"lift-unlinked", Severity::Note, "has no landing", liftToNowhere},
  };
}

}  // namespace nodescope::testing
