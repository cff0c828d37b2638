#include "core/model/overlay/rows.h"

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

struct Family {
  const char* id;
  const char* title;
  MarkerShape shape;
  std::uint32_t colour;
  std::string_view words;  ///< A class belongs to the first family that has a part of its name here.
};

constexpr std::array<Family, 9> kFamilies{{
    {"critters", "Critters", MarkerShape::Critter, 0xA39B84, "cockroach _rat snark leech _crow pigeon seagull grub"},
    {"swimmers", "Swimmers", MarkerShape::Swimmer, 0x4FC3D9, "ichthyosaur archer"},
    {"flyers", "Flyers", MarkerShape::Flyer, 0x9DB4FF,
     "controller flyer apache osprey stukabat manhack scanner gunship dropship helicopter buzzer"},
    {"giants", "Giants", MarkerShape::Giant, 0xC0A0E8,
     "garg bigmomma voltigore nihilanth tentacle strider antlionguard queen"},
    {"beasts", "Beasts", MarkerShape::Beast, 0xB5D94A,
     "crab houndeye bullchicken bullsquid pitdrone shockroach antlion _dog hunter drone parasite"},
    {"aliens", "Aliens and zombies", MarkerShape::Alien, 0x4FD9B0,
     "alien zombi gonome shocktrooper vortigaunt stalker"},
    {"soldiers", "Soldiers", MarkerShape::Soldier, 0x62B0F0, "grunt assassin combine police sniper marine"},
    {"people", "People", MarkerShape::Person, 0x7BD88F,
     "scientist barney otis gman rosenberg citizen alyx monk kleiner _eli mossman breen recruit sergeant hostage"},
    {"other-monsters", "Other monsters", MarkerShape::Square, 0x7BD88F, ""},
}};

const Family& familyOf(std::string_view className) {
  for (const Family& family : kFamilies) {
    for (const std::string_view word : split(family.words, " ")) {
      if (className.find(word) != std::string_view::npos) return family;
    }
  }
  return kFamilies.back();
}

}  // namespace

void addStageLayers(Overlay& overlay, const StageTitles& titles) {
  constexpr std::array kIds{"initial", "walk", "inline"};
  for (std::size_t stage = 0; stage < kStageCount; ++stage) {
    overlay.addLayer({.id = kIds[stage], .title = titles.stages[stage], .role = LayerRole::Stage});
  }
  std::array<PlaybackPosition, kStageCount> lastVerdicts{};
  for (const StagedLine& line : overlay.stagedLines) {
    for (std::size_t stage = 1; stage < kStageCount && line.reached[stage - 1] != kNever; ++stage) {
      lastVerdicts[stage] = std::max(lastVerdicts[stage], std::min(line.reached[stage], line.rejected));
    }
  }
  const auto addOutcome = [&](const char* id, const char* title, LayerIndex parent, const char* earlyTitle,
                              PlaybackPosition titleFrom) {
    overlay.addLayer(
        {id, title, colours::kMuted, true, {}, LayerRole::Outcome, parent, {}, false, earlyTitle, titleFrom});
  };
  const PlaybackPosition last = std::max(lastVerdicts[1], lastVerdicts[2]);
  addOutcome("final", titles.passedAll, kNoLayer, "", 0);
  addOutcome("rejected", "Rejected links", kNoLayer, "Not final yet", last);
  addOutcome("walk-rejected", titles.rejectedEarly, kRejectedLayer, "Passed 1 of 3", lastVerdicts[1]);
  addOutcome("inline-rejected", titles.rejectedLate, kRejectedLayer, "Passed 2 of 3", last);
}

Layer kindRow(std::string id, std::string title, Colour colour, std::optional<MarkerShape> shape, LayerIndex parent) {
  return {std::move(id), std::move(title), colour, true, shape, LayerRole::Kind, parent};
}

MarkerShape iconOfClass(std::string_view className) {
  return familyOf(className).shape;
}

Mark addMonster(Overlay& overlay, LayerIndex layer, const MonsterMark& monster) {
  constexpr float kIconPixels = 18;
  const Family& family = monster.critter ? kFamilies.front() : familyOf(monster.className);
  LayerIndex row = overlay.layerWithId(family.id);
  if (row == kNoLayer) {
    row = overlay.addLayer(kindRow(family.id, family.title, Colour::fromHex(family.colour), family.shape, layer));
    overlay.layers[row].shownAtFirst = family.shape != MarkerShape::Critter;
  }
  const Mark mark{.colour = Colour::fromHex(family.colour), .layer = layer, .item = monster.item, .kinds = setOf(row)};
  overlay.markers.push_back(
      {monster.position, family.shape, family.shape == MarkerShape::Square ? 11 : kIconPixels, mark, monster.yaw});
  if (!monster.box.empty()) overlay.boxes.push_back({monster.box, 1, mark, true});
  return mark;
}

}  // namespace nodescope
