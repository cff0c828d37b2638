#include "core/systems/senses/system/drawing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "core/base/io/text.h"
#include "core/model/overlay/rows.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

enum : LayerIndex {
  kMonsters,
  kSources,
  kPath,
  kRanges,
  kPerceptions,
  kNames,
  kGraph,
  kTrails,
  kUsable,
  kMakers,
  kUses
};

constexpr int kCircleCorners = 48;
constexpr Colour kUsableColour = Colour::fromHex(0xD9A066);
/// A long scenario would bury its summary under them.
constexpr std::size_t kMostSummarised = 300;

constexpr std::array<std::pair<SoundTypes, std::uint32_t>, 7> kTypeColours{{{kDanger, 0xFF4D4D},
                                                                            {kCombat, 0xFF9F40},
                                                                            {kPlayer, 0x5AB8FF},
                                                                            {kWorld, 0xB8C0CC},
                                                                            {kMeat, 0xF078C8},
                                                                            {kCarcass, 0xB08CFF},
                                                                            {kGarbage, 0x9CCB4A}}};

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
    overlay.labels.push_back({source.at,
                              nameOf(cast, {id}),
                              {.colour = colour, .layer = kNames, .item = itemOf(id)},
                              cast.sources.size() > kMostNamed});
    if (!life.made || life.dropped()) continue;
    addSphere(overlay, source.at, radius, {colour, kRanges, *life.made, life.swept.value_or(end)});
    if (cast.sources.size() > kMostSummarised) continue;
    addCircle(overlay, source.at, {radius, 0, 0}, {0, radius, 0}, 1.2F, {faded(colour, 150), kRanges, end});
  }
}

void drawPoint(const Cast& cast, std::size_t number, Overlay& overlay) {
  const PointRef ref = cast.point(number);
  const PathPoint& point = ref.point();
  const Vec3 at = raised(point.at, kPlayerOriginHeight);
  const Mark mark{.colour = colourOf(kPlayer), .layer = kPath, .item = itemOfPoint(number)};
  overlay.markers.push_back({at, MarkerShape::Disc, ref.index == 0 ? 11.0F : 8.0F, mark});
  const std::vector<Vec3>& corners = ref.stretch().corners();
  for (std::size_t corner = 1; ref.index > 0 && corner < corners.size(); ++corner) {
    overlay.lines.push_back({raised(corners[corner - 1], kPlayerOriginHeight),
                             raised(corners[corner], kPlayerOriginHeight), point.gait == Gait::Run ? 3 : 1.5F,
                             corner + 1 == corners.size(), mark});
    if (!ref.stretch().foundNoWay()) continue;
    overlay.lines.back().style = LineStyle::Dashed;
    overlay.lines.back().mark.colour = colours::kBad;
  }
  const bool isNamed = ref.index == 0 || point.action != Action::None;
  const std::string start = cast.players.size() == 1 ? "player" : nameOf(cast, {.player = point.player}) + " starts";
  const std::string text = ref.index == 0 ? start
                           : isNamed      ? wordFor(point.action, actionNames())
                                          : fmt::format("point {}", number);
  overlay.labels.push_back({at, text, {.colour = mark.colour, .layer = kNames, .item = mark.item}, !isNamed});
}

Layer rowOfUsage(Usage usage) {
  if (usage == Usage::Breakable)
    return kindRow("breakables", "Breakables", kUsableColour, MarkerShape::Breakable, kUsable);
  if (usage == Usage::Button) return kindRow("buttons", "Buttons", kUsableColour, MarkerShape::Button, kUsable);
  if (usage == Usage::Explosion) return kindRow("explosions", "Explosions", colours::kBad, MarkerShape::Cross, kUsable);
  return kindRow("item-makers", "Makers of other things", kUsableColour, MarkerShape::Frame, kUsable);
}

/// Doors are every system's landmarks, and the makers of monsters that listen are drawn with those.
void drawUsables(const Cast& cast, Overlay& overlay) {
  const Level& level = *cast.site().level;
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value) {
    const Usage usage = usageOf(cast.site(), id);
    if (usage == Usage::None || usage == Usage::Door || usage == Usage::Trigger || usage == Usage::Unbreakable ||
        cast.monsterOfEntity(id))
      continue;
    const Layer row = rowOfUsage(usage);
    const LayerIndex known = overlay.layerWithId(row.id);
    const Mark mark{.colour = row.colour,
                    .layer = kUsable,
                    .item = entityItem(id),
                    .kinds = setOf(known != kNoLayer ? known : overlay.addLayer(row))};
    overlay.markers.push_back({cast.placeOf(id), *row.shape, usage == Usage::Explosion ? 14.0F : 11.0F, mark});
    overlay.labels.push_back({cast.placeOf(id), level.entity(id).describe(), mark, true});
  }
}

void drawUses(const Cast& cast, Overlay& overlay) {
  for (UseId id(0); id.index() < cast.scenario.uses.size(); ++id.value) {
    const Use& use = cast.use(id);
    if (!use.entity) continue;
    const Mark mark{.colour = colours::kHighlight, .layer = kUses, .item = itemOf(id)};
    overlay.markers.push_back({cast.placeOf(use.entity), MarkerShape::Ring, 24, mark});
    const bool isSilent = std::ranges::none_of(
        cast.effects, [id](const Effect& each) { return each.use == id && each.makesSomething(); });
    const std::string text = fmt::format("{} at {} s{}", displayText(cast.habitat().entity(use.entity).className()),
                                         use.time, isSilent ? ": no sound" : "");
    overlay.labels.push_back({cast.placeOf(use.entity),
                              text,
                              {.colour = mark.colour, .layer = kNames, .item = mark.item},
                              cast.scenario.uses.size() > kMostNamed});
  }
  for (const Effect& effect : cast.effects) {
    if (const MonsterId made = cast.monsterOfEntity(effect.entity))
      overlay.joins.push_back({.from = itemOf(effect.use), .to = itemOf(made)});
  }
}

void drawMonster(const Run& run, MonsterId id, bool named, Overlay& overlay) {
  const Listener& monster = run.cast().monster(id);
  const PlaybackPosition end = run.cast().ticks();
  const Vec3 ears = monster.ears(*monster.entry.at);
  Mark mark{.colour = kMonsterColour, .layer = kMakers, .item = itemOf(id)};
  if (monster.fromMaker)
    overlay.markers.push_back({ears, MarkerShape::Frame, monster.takesPart() ? 24.0F : 14.0F, mark});
  if (monster.takesPart()) {
    mark = addMonster(
        overlay, kMonsters,
        {monster.entry.className, ears, monster.entry.yaw, monster.species.box().moved(*monster.entry.at), itemOf(id)});
    overlay.markers.back().mark.from = overlay.boxes.back().mark.from = monster.firstTick();
  }
  const auto addName = [&](PlaybackPosition from, PlaybackPosition until) {
    overlay.labels.push_back(
        {ears, monster.name, {colours::kText, kNames, from, until, ~0U, mark.item, mark.kinds}, !named});
  };
  // While it plays, the moment's own label stands in for a name that is always shown.
  addName(0, named ? 1 : kNever);
  if (named) addName(end, kNever);
  const std::vector<Vec3>& trail = run.trails()[id.index()];
  for (std::size_t point = 1; point < trail.size(); ++point) {
    overlay.lines.push_back({monster.ears(trail[point - 1]),
                             monster.ears(trail[point]),
                             2.5F,
                             false,
                             {colours::kHighlight, kTrails, end, kNever, ~0U, itemOf(id), setOf(kMonsters)}});
  }
}

void drawMonsters(const Run& run, Overlay& overlay) {
  const Cast& cast = run.cast();
  std::set<MonsterId> involved;
  std::set<std::pair<MonsterId, Stimulus>> drawn;
  for (const LogEntry& entry : run.log()) {
    const bool perceives = entry.what == Happening::Perceived;
    if ((perceives || entry.what == Happening::Appeared) && involved.size() < kMostNamed)
      involved.insert(entry.monster);
    if (!perceives || drawn.size() == kMostSummarised || !drawn.emplace(entry.monster, entry.stimulus).second) continue;
    overlay.lines.push_back(
        {entry.sound.origin,
         entry.from,
         1.5F,
         false,
         {colourOf(entry.sound.types), kPerceptions, cast.ticks(), kNever, ~0U, itemOf(entry.monster)}});
    if (entry.stimulus.source)
      overlay.joins.push_back({.from = itemOf(entry.monster), .to = itemOf(entry.stimulus.source)});
  }
  for (MonsterId id(0); id.index() < cast.monsters.size(); ++id.value)
    drawMonster(run, id, cast.monsters.size() <= kMostNamed || involved.contains(id), overlay);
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
  overlay.layers = {
      {"monsters", "Monsters", kMonsterColour, true, MarkerShape::Person},
      {"events", "Sounds and scents", colourOf(kCombat), true, MarkerShape::Diamond},
      {"path", run.cast().players.size() == 1 ? "The player's path" : "The players' paths", colourOf(kPlayer)},
      {"ranges", "How far they carry", colourOf(kCarcass)},
      {"perceptions", "Who perceived what", colourOf(kMeat)},
      {"names", "Names", colours::kText, true, MarkerShape::Text},
      {"graph", "Node graph", colours::kMuted, false},
      {"trails", "Where monsters went", colours::kHighlight},
      {"usable", "Things to use", kUsableColour, true, MarkerShape::Breakable},
      {"makers", "Monster makers", kMonsterColour, true, MarkerShape::Frame},
      {"uses", "Used in the scenario", colours::kHighlight, true, MarkerShape::Ring}};
  drawGraph(*run.cast().setting->graphs, overlay);
  drawMonsters(run, overlay);
  // Critters are what smells and flees here.
  for (Layer& layer : overlay.layers) layer.shownAtFirst |= layer.shape == MarkerShape::Critter;
  drawSources(run, overlay);
  for (std::size_t number = 0; number < run.cast().pointCount(); ++number) drawPoint(run.cast(), number, overlay);
  addRowByColour(overlay, overlay.lines,
                 {.id = "no-way",
                  .title = "No way on foot",
                  .colour = colours::kBad,
                  .role = LayerRole::Kind,
                  .parent = kPath,
                  .style = LineStyle::Dashed});
  drawUsables(run.cast(), overlay);
  drawUses(run.cast(), overlay);
  for (const auto& [type, colour] : kTypeColours) {
    std::string title = typesText(type);
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
    addRowByColour(overlay, overlay.markers,
                   kindRow(typesText(type), title, Colour::fromHex(colour),
                           (type & kSounds) != 0 ? MarkerShape::Diamond : MarkerShape::Triangle, kSources));
  }
  return overlay;
}

}  // namespace nodescope::senses
