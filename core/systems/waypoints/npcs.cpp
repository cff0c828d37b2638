#include "core/systems/waypoints/npcs.h"

#include "core/base/io/text.h"

namespace nodescope::waypoints {
namespace {

enum HullNumber : std::uint8_t {
  Human,
  SmallCentered,
  WideHuman,
  Tiny,
  WideShort,
  Medium,
  TinyCentered,
  Large,
  LargeCentered,
  MediumTall,
  TinyFluid,
  MediumBig
};

}  // namespace

std::vector<Traveller> npcsOf(Game game) {
  constexpr JumpLimits kLeaper{512, 512, 1024};
  constexpr int kStriderHint = 904;
  if (game != Game::HalfLife2) {
    return {{"asw_marine", Human, kWalk},
            {"asw_drone", MediumBig, kWalk | kClimb, {}, true},
            {"asw_drone_jumper", MediumBig, kWalk | kJump | kClimb, kLeaper, true},
            {"asw_parasite", Tiny, kWalk},
            {"asw_buzzer", TinyCentered, kFly},
            {"asw_shieldbug", WideShort, kWalk},
            {"asw_harvester", WideShort, kWalk},
            {"asw_ranger", MediumBig, kWalk},
            {"asw_boomer", Large, kWalk},
            {"asw_mortarbug", WideShort, kWalk},
            {"asw_shaman", Medium, kWalk},
            {"asw_queen", LargeCentered, kWalk},
            {"asw_parasite_defanged", Tiny, kWalk},
            {"asw_grub_advanced", Tiny, kWalk}};
  }
  // The commonest come first, because the hull filter has no room for all.
  std::vector<Traveller> npcs{{"npc_citizen", Human, kWalk},
                              {"npc_alyx", Human, kWalk},
                              {"npc_barney", Human, kWalk},
                              {"npc_combine_s", Human, kWalk},
                              {"npc_metropolice", Human, kWalk},
                              {"npc_vortigaunt", WideHuman, kWalk},
                              {"npc_zombie", Human, kWalk},
                              {"npc_fastzombie", Human, kWalk | kJump | kClimb, {220, 384, 512}},
                              {"npc_headcrab", Tiny, kWalk},
                              {"npc_antlion", Medium, kWalk | kJump, kLeaper},
                              {"npc_antlionguard", Large, kWalk},
                              {"npc_hunter", MediumTall, kWalk},
                              {"npc_dog", WideHuman, kWalk},
                              {"npc_manhack", TinyCentered, kFly},
                              {"npc_cscanner", TinyCentered, kFly},
                              {"npc_strider", LargeCentered, kFly, {}, false, kStriderHint},
                              {"npc_rollermine", SmallCentered, kWalk},
                              {"npc_ichthyosaur", LargeCentered, kFly},
                              {"npc_clawscanner", TinyCentered, kFly}};
  for (const char* name : {"npc_crow", "npc_seagull", "npc_pigeon"}) npcs.push_back({name, Tiny, kWalk | kFly});
  for (const char* name :
       {"npc_headcrab_fast", "npc_headcrab_black", "npc_headcrab_poison", "npc_zombie_torso", "npc_fastzombie_torso"})
    npcs.push_back({name, Tiny, kWalk});
  for (const char* name : {"npc_poisonzombie", "npc_zombine", "npc_stalker", "npc_monk", "npc_eli", "npc_kleiner",
                           "npc_mossman", "npc_breen", "npc_gman", "npc_magnusson"})
    npcs.push_back({name, Human, kWalk});
  return npcs;
}

std::vector<Traveller> travellersOf(Game game, std::size_t hullCount) {
  std::vector<Traveller> all;
  for (std::size_t hull = 0; hull < hullCount; ++hull) {
    all.push_back({{}, hull, kWalk | kJump | kFly | kClimb | kSwim | kCrawl});
  }
  for (Traveller& npc : npcsOf(game)) {
    if (npc.hull < hullCount) all.push_back(std::move(npc));
  }
  return all;
}

std::string titleOf(const Traveller& traveller, std::span<const Hull> hulls) {
  const std::string& hull = hulls[traveller.hull].name;
  return traveller.className.empty() ? hull : displayText(traveller.className) + " (" + hull + ")";
}

}  // namespace nodescope::waypoints
