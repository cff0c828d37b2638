#include "core/systems/senses/system/drawing.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <numbers>
#include <set>

#include "core/model/overlay/rows.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

enum : LayerIndex { kMonsters, kSources, kPath, kRanges, kPerceptions, kNames, kGraph, kTrails };

constexpr int kCircleCorners = 48;
constexpr float kFacingLength = 112;
/// A long scenario would bury its summary under them.
constexpr std::size_t kMostSummarised = 300;

constexpr std::array<std::pair<SoundTypes, std::uint32_t>, 7> kTypeColours{{{kDanger, 0xFF4D4D},
                                                                            {kCombat, 0xFF9F40},
                                                                            {kPlayer, 0x5AB8FF},
                                                                            {kWorld, 0xB8C0CC},
                                                                            {kMeat, 0xF078C8},
                                                                            {kCarcass, 0xB08CFF},
                                                                            {kGarbage, 0x9CCB4A}}};

Colour colourOfState(const MonsterState& state) {
  if (!state.listening || state.mood == Mood::Asleep) return colours::kMuted;
  return state.mood == Mood::Idle ? colours::kGood : colours::kHighlight;
}

std::vector<Vec3> addCircle(Overlay& overlay, Vec3 centre, Vec3 across, Vec3 along, float pixels, const Mark& mark) {
  std::vector<Vec3> corners;
  for (int corner = 0; corner < kCircleCorners; ++corner) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(corner) / kCircleCorners;
    corners.push_back(centre + across * std::cos(angle) + along * std::sin(angle));
  }
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    overlay.lines.push_back({corners[corner], corners[(corner + 1) % corners.size()], pixels, false, mark});
  }
  return corners;
}

void addFacing(Overlay& overlay, Vec3 at, float yaw, const Mark& mark) {
  const Vec3 ahead{std::cos(glm::radians(yaw)), std::sin(glm::radians(yaw)), 0};
  overlay.lines.push_back({at, at + ahead * kFacingLength, 2, true, mark});
}

void drawSources(const Run& run, Overlay& overlay) {
  const Cast& cast = run.cast();
  const PlaybackPosition end = cast.ticks();
  for (SourceId id(0); id.index() < cast.sources.size(); ++id.value) {
    const Source& source = cast.source(id);
    const Run::Life& life = run.lifeOf(id);
    const Colour colour = colourOf(source.types);
    const auto radius = static_cast<float>(source.volume);
    const MarkerShape shape = life.dropped()                  ? MarkerShape::Cross
                              : (source.types & kSounds) != 0 ? MarkerShape::Diamond
                                                              : MarkerShape::Triangle;
    overlay.markers.push_back({source.at, shape, 12, {.colour = colour, .layer = kSources, .item = itemOf(id)}});
    if (cast.sources.size() <= kMostSummarised)
      overlay.labels.push_back({source.at, nameOf(cast, id), {.colour = colour, .layer = kNames, .item = itemOf(id)}});
    if (!life.made || life.dropped()) continue;
    addSphere(overlay, source.at, radius, {colour, kRanges, *life.made, life.swept.value_or(end)});
    if (cast.sources.size() > kMostSummarised) continue;
    addCircle(overlay, source.at, {radius, 0, 0}, {0, radius, 0}, 1.2F, {faded(colour, 150), kRanges, end});
  }
}

void drawPath(const Cast& cast, Overlay& overlay) {
  const std::vector<PathPoint>& path = cast.player.path();
  const Colour colour = colourOf(kPlayer);
  for (std::size_t index = 0; index < path.size(); ++index) {
    const Vec3 at = raised(path[index].at, kPlayerOriginHeight);
    const Item item{ItemKind::Spot, static_cast<std::uint32_t>(index)};
    overlay.markers.push_back(
        {at, MarkerShape::Disc, index == 0 ? 11.0F : 8.0F, {.colour = colour, .layer = kPath, .item = item}});
    if (index > 0) {
      const float pixels = path[index].gait == Gait::Run ? 3 : 1.5F;
      overlay.lines.push_back({raised(path[index - 1].at, kPlayerOriginHeight), at, pixels, true, {colour, kPath}});
    }
    if (index == 0 || path[index].action != Action::None) {
      overlay.labels.push_back(
          {at, index == 0 ? "player" : wordFor(path[index].action, actionNames()), {colour, kNames}});
    }
  }
}

void drawMonsters(const Run& run, Overlay& overlay) {
  const Cast& cast = run.cast();
  const PlaybackPosition end = cast.ticks();
  for (MonsterId id(0); id.index() < cast.monsters.size(); ++id.value) {
    const Listener& monster = cast.monster(id);
    const Vec3 ears = monster.ears(*monster.entry.at);
    const Mark mark = addMonster(
        overlay, kMonsters,
        {monster.entry.className, ears, monster.entry.yaw, monster.species.box().moved(*monster.entry.at), itemOf(id)});
    // While it plays, the moment's own label stands in for this one.
    for (const auto& [from, until] : {std::pair{0U, 1U}, std::pair{end, kNever}}) {
      overlay.labels.push_back({ears, monster.name, {colours::kText, kNames, from, until, ~0U, mark.item, mark.kinds}});
    }
    const std::vector<Vec3>& trail = run.trails()[id.index()];
    for (std::size_t point = 1; point < trail.size(); ++point) {
      overlay.lines.push_back({monster.ears(trail[point - 1]),
                               monster.ears(trail[point]),
                               2.5F,
                               false,
                               {colours::kHighlight, kTrails, end, kNever, ~0U, itemOf(id), setOf(kMonsters)}});
    }
  }
  std::set<std::pair<MonsterId, SourceId>> drawn;
  for (const LogEntry& entry : run.log()) {
    if (entry.what != Happening::Perceived || drawn.size() == kMostSummarised ||
        !drawn.emplace(entry.monster, entry.source).second)
      continue;
    overlay.lines.push_back({entry.sound.origin,
                             entry.from,
                             1.5F,
                             false,
                             {colourOf(entry.sound.types), kPerceptions, end, kNever, ~0U, itemOf(entry.monster)}});
    if (entry.source) overlay.joins.push_back({.from = itemOf(entry.monster), .to = itemOf(entry.source)});
  }
}

void drawGraph(const MapGraphs& graphs, Overlay& overlay) {
  const Graph* graph = graphs.graph(graphs.inGame());
  if (graph == nullptr) return;
  for (const GraphLink& link : graph->links) {
    overlay.lines.push_back(
        {graph->node(link.from).peek, graph->node(link.to).peek, 1, false, {colours::kMuted, kGraph}});
  }
}

}  // namespace

Colour colourOf(SoundTypes types) {
  const auto* found =
      std::ranges::find_if(kTypeColours, [types](const auto& each) { return (each.first & types) != 0; });
  return found == kTypeColours.end() ? colours::kMuted : Colour::fromHex(found->second);
}

void addSphere(Overlay& overlay, Vec3 centre, float radius, const Mark& mark) {
  if (radius <= 0) return;
  Mark faint = mark;
  faint.colour.alpha = 110;
  addCircle(overlay, centre, {radius, 0, 0}, {0, 0, radius}, 1, faint);
  addCircle(overlay, centre, {0, radius, 0}, {0, 0, radius}, 1, faint);
  faint.colour.alpha = 30;
  overlay.polygons.push_back({addCircle(overlay, centre, {radius, 0, 0}, {0, radius, 0}, 2, mark), faint});
}

Overlay drawRun(const Run& run) {
  Overlay overlay;
  overlay.layers = {{"monsters", "Monsters", kMonsterColour, true, MarkerShape::Person},
                    {"events", "Sounds and scents", colourOf(kCombat), true, MarkerShape::Diamond},
                    {"path", "The player's path", colourOf(kPlayer)},
                    {"ranges", "How far they carry", colourOf(kCarcass)},
                    {"perceptions", "Who perceived what", colourOf(kMeat)},
                    {"names", "Names", colours::kText, true, MarkerShape::Text},
                    {"graph", "Node graph", colours::kMuted, false},
                    {"trails", "Where monsters went", colours::kHighlight}};
  drawGraph(*run.cast().graphs, overlay);
  drawMonsters(run, overlay);
  // Critters are what smells and flees here.
  for (Layer& layer : overlay.layers) layer.shownAtFirst |= layer.shape == MarkerShape::Critter;
  drawSources(run, overlay);
  drawPath(run.cast(), overlay);
  for (const auto& [type, colour] : kTypeColours) {
    std::string title = typesText(type);
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
    addRowByColour(overlay, overlay.markers,
                   kindRow(typesText(type), title, Colour::fromHex(colour),
                           (type & kSounds) != 0 ? MarkerShape::Diamond : MarkerShape::Triangle, kSources));
  }
  return overlay;
}

Overlay drawMoment(const Cast& cast, const Moment& now) {
  Overlay overlay;
  for (MonsterId id(0); id.index() < now.monsters.size(); ++id.value) {
    const MonsterState& state = now.monsters[id.index()];
    const Listener& monster = cast.monster(id);
    const Vec3 ears = monster.ears(state.origin);
    const Mark mark{colourOfState(state)};
    overlay.markers.push_back({ears, iconOfClass(monster.entry.className), 18, mark});
    addFacing(overlay, ears, state.yaw, mark);
    const std::string conditions = state.listening ? conditionsText(state) : "not listening";
    const Label label{ears, monster.name + ": " + stateText(state) + (conditions.empty() ? "" : "; " + conditions),
                      mark};
    // Labels that come first get the free places.
    overlay.labels.insert(state.perceived.any() ? overlay.labels.begin() : overlay.labels.end(), label);
    for (Pool::Slot slot = 0; slot < Pool::kSize; ++slot) {
      if (!state.perceived[static_cast<std::size_t>(slot)]) continue;
      const bool best = slot == state.bestSound || slot == state.bestScent;
      overlay.lines.push_back(
          {now.pool[slot].origin, ears, best ? 3.0F : 1.0F, best, {colourOf(now.pool[slot].types)}});
    }
    Vec3 from = state.origin;
    for (auto point = state.way.rbegin(); point != state.way.rend(); from = *point++) {
      overlay.lines.push_back({monster.ears(from), monster.ears(*point), 1.5F, false, mark});
    }
  }
  const Sound& player = now.pool[kPlayerSlot];
  overlay.markers.push_back({player.origin, MarkerShape::Disc, 15, {colourOf(player.types)}});
  addSphere(overlay, player.origin, static_cast<float>(player.volume), {colourOf(player.types)});
  overlay.keys = {{"The player, and how far the noise carries", colourOf(player.types), MarkerShape::Disc},
                  {"An idle monster that listens", colours::kGood, MarkerShape::Square},
                  {"An alert monster", colours::kHighlight, MarkerShape::Square},
                  {"Asleep, or not listening", colours::kMuted, MarkerShape::Square}};
  std::erase_if(overlay.keys, [&](const LegendKey& key) {
    return std::ranges::none_of(overlay.markers, [&](const Marker& each) { return each.mark.colour == key.colour; });
  });
  return overlay;
}

}  // namespace nodescope::senses
