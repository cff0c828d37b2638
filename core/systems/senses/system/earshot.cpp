#include "core/systems/senses/system/earshot.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/agents/floor_flood.h"
#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/senses/light.h"
#include "core/systems/senses/system/drawing.h"
#include "core/systems/senses/system/reports.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

constexpr SoundTypes kShotTypes = kPlayer | kCombat;

struct Loudness {
  const char* title;
  const char* key;
  float volume;
  SoundTypes types;
  std::uint32_t colour;
};

/// From quiet to loud. Standing still is never heard.
std::array<Loudness, 6> loudnesses() {
  return {{{"Standing still", "still", 0, 0, 0xD7191C},
           {"Walking", "walk", speedOf(Gait::Walk), kPlayer, 0xF57C32},
           {"Running", "run", speedOf(Gait::Run), kPlayer, 0xF5D547},
           {"A running jump", "jump", speedOf(Gait::Run) + kJumpVolume, kPlayer, 0x9CCB4A},
           {"A shot", "shot", kShotVolume, kShotTypes, 0x3CB9A0},
           {"A loud shot", "loudShot", kLoudShotVolume, kShotTypes, 0x3C78D8}}};
}

std::size_t loudestUnheard(const Cast& cast, const Moment& now, const VisibleSet& visible, Vec3 feet) {
  const auto levels = loudnesses();
  std::size_t loudest = levels.size() - 1;
  for (MonsterId id(0); id.index() < now.monsters.size(); ++id.value) {
    const MonsterState& state = now.monsters[id.index()];
    const Listener& monster = cast.monster(id);
    if (!state.present || !wouldListen(monster, state, visible)) continue;
    const float distance = glm::distance(monster.ears(state.origin), raised(feet, kPlayerOriginHeight));
    while ((levels[loudest].types & monster.mask(state.mood)) != 0 &&
           distance <= monster.reach(static_cast<int>(levels[loudest].volume)))
      --loudest;
  }
  return loudest;
}

/// Without a label if that is empty.
void addListener(Overlay& overlay, Vec3 ears, std::string label, Colour colour) {
  overlay.markers.push_back({ears, MarkerShape::Square, 13, {colour}});
  if (!label.empty()) overlay.labels.push_back({ears, std::move(label), {colour}});
}

/// With one player's eyes in another leaf.
VisibleSet visibleWith(const Cast& cast, const Moment& now, PlayerId moved, LeafId leaf) {
  std::vector<LeafId> leaves{leaf};
  for (std::size_t index = 0; index < cast.players.size(); ++index) {
    if (cast.players[index].player() != moved) leaves.push_back(cast.leafAt(now.players[index].eyes()));
  }
  return {cast, std::move(leaves)};
}

FloorFlood floorOf(const Cast& cast, const Progress& progress) {
  std::vector<Vec3> seeds = floorSeeds(cast.site());
  for (const PathPoint& point : cast.scenario.path) seeds.push_back(point.at);
  return floodFloor(cast.site(), Species::of(Hull::Human), seeds, progress);
}

Answer noFloor() {
  return {"There is no floor to shade: the map has no player start, and there is no path.", Tone::Warning};
}

void shade(Overlay& overlay, const FloorFlood::Cell& cell, std::uint32_t colour) {
  constexpr float kHalf = FloorFlood::kSpacing / 2;
  constexpr std::uint8_t kOpacity = 150;
  const Vec3 at = raised(cell.origin, 1);
  overlay.polygons.push_back({{at + Vec3{-kHalf, -kHalf, 0}, at + Vec3{kHalf, -kHalf, 0}, at + Vec3{kHalf, kHalf, 0},
                               at + Vec3{-kHalf, kHalf, 0}},
                              {Colour::fromHex(colour, kOpacity)}});
}

}  // namespace

Answer answerWhoHears(const Cast& cast, const Moment& now, Vec3 feet, int volume, PlayerId player) {
  const Vec3 origin = raised(feet, kPlayerOriginHeight);
  const VisibleSet visible = visibleWith(cast, now, player, cast.leafAt(raised(feet, kPlayerEyeHeight)));
  Answer answer;
  Overlay& overlay = answer.drawing.overlay;
  addSphere(overlay, origin, static_cast<float>(volume), {colourOf(kShotTypes)});
  overlay.markers.push_back({origin, MarkerShape::Diamond, 14, {colourOf(kShotTypes)}});
  Table table{"Within range", {"Monster", "Distance", "Hears it"}};
  std::vector<std::string> hearers;
  std::vector<std::string> throughWalls;
  std::vector<std::string> unmade;
  for (MonsterId id(0); id.index() < now.monsters.size(); ++id.value) {
    const MonsterState& state = now.monsters[id.index()];
    const Listener& monster = cast.monster(id);
    const Vec3 ears = monster.ears(state.origin);
    const float distance = glm::distance(ears, origin);
    if (distance > monster.reach(volume)) continue;
    const bool inMask = (monster.mask(state.mood) & kShotTypes) != 0;
    const bool hears = inMask && wouldListen(monster, state, visible);
    const bool walled = hears && !cast.site().world.sight(origin, ears).clear();
    const std::string verdict = !inMask          ? "no: not in its mask"
                                : !hears         ? "no: not in its visible set"
                                : !state.present ? "once it is made"
                                : walled         ? "through a wall"
                                                 : "yes";
    const Colour colour = walled ? colours::kHighlight : hears ? colours::kGood : colours::kMuted;
    table.rows.push_back({{monster.name, fmt::format("{:.0f}", distance), verdict},
                          walled  ? Tone::Warning
                          : hears ? Tone::Good
                                  : Tone::Plain,
                          itemOf(id)});
    const std::string label = verdict == "yes" ? monster.name : monster.name + ", " + verdict;
    addListener(overlay, ears, hears || cast.monsters.size() <= kMostNamed ? label : "", colour);
    if (hears && !state.present) unmade.push_back(referenceTo(id));
    if (!state.present) continue;
    if (hears) overlay.lines.push_back({origin, ears, 2, true, {colour}});
    if (hears) hearers.push_back(referenceTo(id));
    if (walled) throughWalls.push_back(referenceTo(id));
  }
  answer.headline = fmt::format("A shot from here is heard by {}, {} through a wall.",
                                counted(hearers.size(), "monster"), throughWalls.size());
  if (!unmade.empty()) answer.headline += fmt::format(" {} more would hear it, once made.", unmade.size());
  answer.notes = {"Walls do not stop sound; only the potentially visible set does."};
  answer.tables.push_back(std::move(table));
  answer.facts = {{"hearers", hearers}, {"throughWalls", throughWalls}, {"onceMade", unmade}};
  return answer;
}

Answer answerSneaking(const Cast& cast, const Moment& now, const Progress& progress, PlayerId player) {
  constexpr std::size_t kSquaresPerReport = 256;
  const FloorFlood floor = floorOf(cast, progress);
  if (floor.cells.empty()) return noFloor();

  const auto levels = loudnesses();
  std::array<std::size_t, levels.size()> counts{};
  std::map<LeafId, VisibleSet> visibleSets;
  Answer answer{"The loudest action that no monster would hear, at " + timeText(now.tick) + '.'};
  for (const FloorFlood::Cell& cell : floor.cells) {
    if (const std::size_t done = answer.drawing.overlay.polygons.size(); done % kSquaresPerReport == 0)
      progress.report("Listening", static_cast<float>(done) / static_cast<float>(floor.cells.size()));
    const LeafId leaf = cast.leafAt(raised(cell.origin, kPlayerEyeHeight));
    auto visible = visibleSets.find(leaf);
    if (visible == visibleSets.end()) visible = visibleSets.emplace(leaf, visibleWith(cast, now, player, leaf)).first;
    const std::size_t level = loudestUnheard(cast, now, visible->second, cell.origin);
    ++counts[level];
    shade(answer.drawing.overlay, cell, levels[level].colour);
  }
  for (MonsterId id(0); id.index() < now.monsters.size(); ++id.value) {
    const MonsterState& state = now.monsters[id.index()];
    const Listener& monster = cast.monster(id);
    if (!state.present || (monster.classMask() & kShotTypes) == 0) continue;
    addListener(answer.drawing.overlay, monster.ears(state.origin),
                cast.monsters.size() <= kMostNamed ? monster.name : "", colours::kText);
  }
  for (std::size_t level = 0; level < levels.size(); ++level) {
    if (counts[level] > 0)
      answer.drawing.overlay.keys.push_back(
          {levels[level].title, Colour::fromHex(levels[level].colour), MarkerShape::Square});
  }
  constexpr std::array kColourNames{"red", "orange", "yellow", "green", "teal", "blue"};
  Table table{"The floor", {"Colour", "Unheard up to", "Volume", "Share"}};
  for (std::size_t level = 0; level < levels.size(); ++level) {
    const double share = static_cast<double>(counts[level]) / static_cast<double>(floor.cells.size());
    table.rows.push_back({{kColourNames[level], levels[level].title, fmt::format("{:.0f}", levels[level].volume),
                           fmt::format("{:.0f}%", share * 100)}});
    answer.facts.push_back(Fact::number(std::string("share.") + levels[level].key, share));
  }
  answer.headline += " From red to blue: standing, walking, running, jumping, a shot, a loud shot.";
  answer.tables.push_back(std::move(table));
  return answer;
}

Answer answerLight(const Cast& cast, const Moment& now, const Progress& progress) {
  constexpr std::uint32_t kDarkColour = 0x3C50B4;
  constexpr std::uint32_t kBrightColour = 0xFFE680;
  const FloorFlood floor = floorOf(cast, progress);
  if (floor.cells.empty()) return noFloor();
  Answer answer;
  Overlay& overlay = answer.drawing.overlay;
  std::size_t bright = 0;
  for (const FloorFlood::Cell& cell : floor.cells) {
    progress.checkCancelled();
    const bool isBright = lightAt(cast, now, cell.origin).total() >= kBright;
    bright += isBright ? 1 : 0;
    shade(overlay, cell, isBright ? kBrightColour : kDarkColour);
  }
  if (bright > 0)
    overlay.keys.push_back({fmt::format("Bright: {} or more (our own value)", kBright), Colour::fromHex(kBrightColour),
                            MarkerShape::Square});
  if (bright < floor.cells.size()) overlay.keys.push_back({"Dark", Colour::fromHex(kDarkColour), MarkerShape::Square});
  for (MonsterId id(0); id.index() < now.monsters.size(); ++id.value) {
    const MonsterState& state = now.monsters[id.index()];
    if (state.present && cast.monster(id).fearsLight())
      overlay.markers.push_back({cast.monster(id).ears(state.origin), MarkerShape::Critter, 18, {colours::kText}});
  }
  const double share = static_cast<double>(bright) / static_cast<double>(floor.cells.size());
  answer.headline =
      fmt::format("At {}, {:.0f}% of the floor is too bright for cockroaches.", timeText(now.tick), share * 100);
  if (!cast.setting->light.hasLightmaps()) answer.notes.emplace_back(kNoLightmaps);
  answer.notes.emplace_back(kOwnLight);
  if (!cast.scenario.light) answer.offers.push_back(offerLight());
  answer.facts = {Fact::number("bright", share), {"lightmaps", cast.setting->light.hasLightmaps()}};
  return answer;
}

}  // namespace nodescope::senses
