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
  if (game != Game::HalfLife2) {
    return {{"asw_marine", Human, kWalk},
            {"asw_drone", MediumBig, kWalk | kClimb | kCrawl, {}, true},
            {"asw_drone_jumper", MediumBig, kWalk | kJump | kClimb | kCrawl, {1024, 1024, 1024}, true},
            {"asw_parasite", Tiny, kWalk},
            {"asw_buzzer", TinyCentered, kFly},
            {"asw_shieldbug", WideShort, kWalk},
            {"asw_harvester", WideShort, kWalk}};
  }
  return {{"npc_citizen", Human, kWalk},        {"npc_alyx", Human, kWalk},
          {"npc_barney", Human, kWalk},         {"npc_combine_s", Human, kWalk},
          {"npc_metropolice", Human, kWalk},    {"npc_vortigaunt", Human, kWalk},
          {"npc_zombie", Human, kWalk},         {"npc_fastzombie", Human, kWalk | kJump | kClimb, {220, 384, 512}},
          {"npc_headcrab", Tiny, kWalk},        {"npc_antlion", Medium, kWalk | kJump, {1024, 1024, 1024}},
          {"npc_antlionguard", Large, kWalk},   {"npc_hunter", MediumTall, kWalk},
          {"npc_dog", WideHuman, kWalk},        {"npc_manhack", TinyCentered, kFly},
          {"npc_cscanner", TinyCentered, kFly}, {"npc_strider", LargeCentered, kFly}};
}

std::vector<Traveller> travellersOf(Game game, std::size_t hullCount) {
  std::vector<Traveller> all;
  for (std::size_t hull = 0; hull < hullCount; ++hull) {
    all.push_back({{}, hull, kWalk | kJump | kFly | kClimb | kSwim | kCrawl});
  }
  for (Traveller& npc : npcsOf(game)) {
    if (npc.hull < hullCount && all.size() < kMaxHulls) all.push_back(std::move(npc));
  }
  return all;
}

std::string titleOf(const Traveller& traveller, std::span<const Hull> hulls) {
  const std::string& hull = hulls[traveller.hull].name;
  return traveller.className.empty() ? hull : displayText(traveller.className) + " (" + hull + ")";
}

}  // namespace nodescope::waypoints
