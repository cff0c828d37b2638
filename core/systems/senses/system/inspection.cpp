#include "core/systems/senses/system/inspection.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/io/text.h"
#include "core/model/level_places.h"
#include "core/model/overlay/palette.h"
#include "core/systems/senses/light.h"
#include "core/systems/senses/system/changer.h"
#include "core/systems/senses/system/drawing.h"
#include "core/systems/senses/system/places.h"
#include "core/systems/senses/system/reports.h"
#include "core/systems/senses/system/timeline_list.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

Offer offerToRemove(std::string reference) {
  return {"Remove", {"remove", {{"what", std::move(reference)}}}};
}

/// Exact, so that a form gives back what it was given.
std::string pointArgument(Vec3 point) {
  return fmt::format("{},{},{}", point.x, point.y, point.z);
}

/// The user clicks the other of the two.
void offerWhy(std::string title, std::string parameter, std::string reference, Answer& answer) {
  answer.followUps.push_back({std::move(title), "why", {{std::move(parameter), std::move(reference)}}});
}

void offerUse(const Cast& cast, EntityId entity, Answer& answer) {
  const Usage usage = usageOf(cast.site(), entity);
  // Through the form, which knows where the timeline stands.
  answer.offers.push_back(
      offerToEdit(std::string(verbOf(usage)) + "…", {"use", {{"what", referenceTo(cast, entityItem(entity))}}}));
}

void offerChangesToUse(const Cast& cast, UseId id, Answer& answer) {
  const std::string what = referenceTo({.use = id});
  answer.offers.push_back(
      offerToEdit("Edit…", {"edit-use", {{"what", what}, {"time", fmt::format("{}", cast.use(id).time)}}}));
  answer.offers.push_back(offerToRemove(what));
}

Table tableOfUses(const Cast& cast, EntityId entity) {
  Table table{"On the timeline", {"Time", "What"}};
  for (UseId id(0); id.index() < cast.scenario.uses.size(); ++id.value) {
    const auto reaches = [&](const Effect& effect) { return effect.use == id && effect.entity == entity; };
    if (cast.use(id).entity == entity || std::ranges::any_of(cast.effects, reaches))
      table.rows.push_back({{fmt::format("{:.1f} s", cast.use(id).time), useText(cast, id)}, Tone::Plain, itemOf(id)});
  }
  return table;
}

Answer inspectEntity(const Cast& cast, EntityId entity) {
  Answer answer = describeEntity(*cast.site().level, cast.site().models, entity);
  const Usage usage = usageOf(cast.site(), entity);
  if (usage == Usage::None) return answer;
  const Result<std::vector<Effect>> effects = catchErrors([&] {
    return effectsOf(cast.habitat(), std::array{Use{0, entity}}, cast.scenario.seconds);
  });
  answer.notes.push_back(
      !effects ? effects.error().cause
               : fmt::format("{} {}.", usage == Usage::Unbreakable ? "It cannot be broken, and" : "Set off, it",
                             effectsText(cast, *effects, UseId(0))));
  if (usage == Usage::Door || usage == Usage::Breakable)
    answer.notes.emplace_back(
        "The noise of a door or of breaking is only for the player. To try one that monsters hear, drop a sound here.");
  offerUse(cast, entity, answer);
  answer.tables.insert(answer.tables.begin(), tableOfUses(cast, entity));
  return answer;
}

Answer inspectUse(const Run& run, UseId id) {
  const Cast& cast = run.cast();
  Answer answer{fmt::format("{} at {} s, {}", useText(cast, id), cast.use(id).time, referenceTo({.use = id}))};
  answer.notes.push_back("That " + effectsText(cast, cast.effects, id) + '.');
  const Vec3 place = *placeOf(cast, itemOf(id));
  answer.drawing.overlay.markers.push_back({place, MarkerShape::Ring, 30, {colours::kHighlight}});
  std::set<EntityId> reached{cast.use(id).entity};
  for (const Effect& effect : cast.effects) {
    if (effect.use == id && reached.insert(effect.entity).second)
      answer.drawing.overlay.lines.push_back(
          {place, cast.placeOf(effect.entity), 2, true, {colours::kHighlight}, LineStyle::Dotted});
  }
  offerChangesToUse(cast, id, answer);
  answer.tables.push_back(listTimeline(run, itemOf(id)));
  return answer;
}

void addLight(const Cast& cast, const MonsterEntry& entry, Answer& answer) {
  const FloorLight& light = cast.setting->light;
  const int level = light.below(*entry.at);
  answer.tables.front().rows.push_back(
      {{"Light at its start", !light.hasLightmaps()
                                  ? "0: the map has no lightmaps"
                                  : fmt::format("{}: {}", level, level >= kBright ? "bright" : "dark")}});
  answer.tables.front().rows.push_back({{"Bright from", fmt::format("{} (our own value)", kBright)}});
  if (cast.scenario.light) return;
  answer.notes.emplace_back("Light is off, so it ignores lightmaps and muzzle flashes.");
  answer.offers.push_back(offerLight());
}

/// With only what differs from its kind, so that another kind brings its own.
Change editOf(const Source& source, std::string reference) {
  const Source usual = Source::of(source.kind, 0, {});
  Arguments arguments{{"what", std::move(reference)},
                      {"kind", wordFor(source.kind, sourceKindNames())},
                      {"at", pointArgument(source.at)},
                      {"time", fmt::format("{}", source.time)}};
  if (source.types != usual.types) arguments["types"] = typesArgument(source.types);
  if (source.volume != usual.volume) arguments["volume"] = std::to_string(source.volume);
  if (source.seconds != usual.seconds) arguments["duration"] = fmt::format("{}", source.seconds);
  return {"edit-event", std::move(arguments)};
}

Change editOf(const PathPoint& point, std::string reference) {
  Arguments arguments{{"what", std::move(reference)},
                      {"at", pointArgument(point.at)},
                      {"move", wordFor(point.gait, gaitNames())},
                      {"way", wordFor(point.course, courseNames())},
                      {"action", wordFor(point.action, actionNames())},
                      {"wait", fmt::format("{}", point.wait)}};
  if (point.speed > 0) arguments["speed"] = fmt::format("{}", point.speed);
  return {"edit-point", std::move(arguments)};
}

/// It starts halfway to the next point.
Change insertionAfter(const PointRef& ref, std::string reference) {
  const bool isLast = ref.index + 1 == ref.script.path().size();
  const Vec3 at = isLast ? ref.point().at : ref.script.stretchTo(ref.index + 1).at(0.5);
  return {"path",
          {{"after", std::move(reference)},
           {"at", pointArgument(glm::round(at))},
           {"player", std::to_string(ref.point().player.value + 1)}}};
}

Answer inspectMonster(const Run& run, MonsterId id) {
  const Listener& monster = run.cast().monster(id);
  const MonsterEntry& entry = monster.entry;
  const std::string reference = referenceTo(id);
  Answer answer{fmt::format("{}, {}", monster.name, reference)};
  if (!monster.species.known)
    answer.notes.emplace_back("The profile does not know its class, so it has the default mask.");
  if (monster.waitsInScript)
    answer.notes.emplace_back(
        "It waits in a script's idle animation, and perceives nothing. Move or alert it to end that.");
  answer.tables.push_back({{},
                           {},
                           {{{"Perceives", typesText(monster.maskAtStart())}},
                            {{"Sensitivity", fmt::format("{}", monster.senses().sensitivity)}},
                            {{"Ears", formatPoint(monster.ears(*entry.at))}},
                            {{"Hull", std::string(nameOf(monster.species.rules.hull))}},
                            {{"Starts", wordFor(entry.mood, moodNames())}}}});
  if (monster.fromMaker) {
    answer.notes.push_back(
        fmt::format("{} makes it{}.", run.cast().habitat().entity(entry.entity).describe(),
                    monster.making ? " at " + timeText(monster.firstTick()) : ", but nothing sets that off"));
    offerUse(run.cast(), entry.entity, answer);
    answer.tables.push_back(tableOfUses(run.cast(), entry.entity));
  }
  if (monster.fearsLight()) addLight(run.cast(), entry, answer);
  answer.tables.push_back(
      tableOfLog(run, "What it does", kMostInspected, [id](const LogEntry& each) { return each.monster == id; }));
  answer.drawing.overlay.markers.push_back({monster.ears(*entry.at), MarkerShape::Ring, 22, {colours::kHighlight}});

  const auto offerState = [&](std::string title, std::string key, std::string value) {
    answer.offers.push_back(
        {std::move(title), {"state", {{"monster", reference}, {std::move(key), std::move(value)}}}});
  };
  const Habit habit = monster.senses().habit;
  if (entry.mood != Mood::Idle) offerState("Start idle", "state", "idle");
  if (entry.mood != Mood::Combat) offerState("Start in combat", "state", "combat");
  if (entry.mood != Mood::Asleep && habit == Habit::SleepsInPacks) offerState("Start asleep", "state", "asleep");
  if (monster.fearsLight())
    offerState(entry.inLight ? "Leave it to the map" : "Keep it in the light", "light", entry.inLight ? "no" : "yes");
  if (!entry.entity) answer.offers.push_back(offerToRemove(reference));
  offerWhy("Why didn't it react?", "from", reference, answer);
  return answer;
}

Answer inspectSource(const Run& run, SourceId id) {
  const Cast& cast = run.cast();
  const Source& source = cast.source(id);
  const Run::Life& life = run.lifeOf(id);
  Answer answer{fmt::format("{}, {}", nameOf(cast, {id}), referenceTo(Stimulus{id})),
                life.dropped() ? Tone::Warning : Tone::Plain};
  answer.tables.push_back({{},
                           {},
                           {{{"Types", typesText(source.types)}},
                            {{"Volume", std::to_string(source.volume)}},
                            {{"At", formatPoint(source.at)}},
                            {{"Made", fmt::format("{:.2f} s{}", source.time, life.made ? "" : ", after the end")}},
                            {{"Expires", fmt::format("{:.2f} s", source.time + source.seconds)}}}});
  answer.tables.push_back(listTimeline(run, itemOf(id)));
  answer.tables.push_back(tableOfLog(run, "What it does", kMostInspected,
                                     [id](const LogEntry& each) { return each.stimulus.source == id; }));
  addSphere(answer.drawing.overlay, source.at, static_cast<float>(source.volume), {colourOf(source.types)});
  offerWhy("Why no reaction?", "to", referenceTo(Stimulus{id}), answer);
  if (source.entity) {
    answer.notes.push_back(fmt::format("{} explodes, because {}.", cast.habitat().entity(source.entity).describe(),
                                       useText(cast, cast.useBehind(id))));
    offerChangesToUse(cast, cast.useBehind(id), answer);
  } else if (id.index() < cast.scenario.events.size()) {
    const std::string reference = referenceTo(Stimulus{id});
    answer.offers = {offerToEdit("Edit…", editOf(source, reference)), offerToRemove(reference)};
  }
  return answer;
}

void tellOfWay(const Cast& cast, const PointRef& ref, const std::string& reference, Answer& answer) {
  const std::vector<Vec3>& corners = ref.stretch().corners();
  if (ref.stretch().foundNoWay()) {
    answer.tone = Tone::Warning;
    answer.notes.emplace_back("No way on foot leads here, so the player goes in a straight line.");
    answer.offers.push_back({"Keep it straight", {"edit-point", {{"what", reference}, {"way", "straight"}}}});
  } else if (ref.point().course == Course::Straight &&
             cast.site()
                 .world
                 .sweep(kPointBox, raised(corners.front(), kPlayerOriginHeight),
                        raised(corners.back(), kPlayerOriginHeight), SweepFilter::Walls)
                 .blocked()) {
    answer.notes.emplace_back("The way here is a straight line, and goes through a wall.");
    answer.offers.push_back({"Follow the floor", {"edit-point", {{"what", reference}, {"way", "floor"}}}});
  }
}

Answer inspectPathPoint(const Run& run, std::size_t number) {
  const Cast& cast = run.cast();
  const PointRef ref = cast.point(number);
  const PathPoint& point = ref.point();
  const Stimulus player{.player = point.player};
  const std::string reference = fmt::format("point:{}", number);
  Answer answer{fmt::format("The {} of {}, {}", ref.index == 0 ? "start" : "path", nameOf(cast, player), reference)};
  Table facts{{}, {}, {{{"At", formatPoint(point.at)}}}};
  if (ref.index > 0) {
    facts.rows.push_back(
        {{"Arrives", fmt::format("{:.2f} s, after {:.0f} units", ref.arrival(), ref.stretch().length())}});
  }
  if (const float flash = flashOf(point.action); flash > 0)
    facts.rows.push_back({{"Muzzle flash", fmt::format("{} (our own value)", flash)}});
  answer.tables = {std::move(facts), listTimeline(run, itemOfPoint(number)),
                   tableOfLog(run, "Who hears " + nameOf(cast, player), kMostInspected, [&](const LogEntry& each) {
                     return each.stimulus == player && each.what == Happening::Perceived;
                   })};
  answer.drawing.overlay.markers.push_back(
      {raised(point.at, kPlayerOriginHeight), MarkerShape::Ring, 22, {colours::kHighlight}});
  // The scenario has it where it was put, and not where the player comes to stand.
  const auto given = std::ranges::find(cast.scenario.path, point.key, &PathPoint::key);
  answer.offers.push_back(offerToEdit("Edit…", editOf(given != cast.scenario.path.end() ? *given : point, reference)));
  if (number > 0 || cast.pointCount() == cast.scenario.path.size()) answer.offers.push_back(offerToRemove(reference));
  answer.offers.push_back(offerToEdit("Add a point after it…", insertionAfter(ref, reference)));
  tellOfWay(cast, ref, reference, answer);
  offerWhy("Why no reaction?", "to", referenceTo(player), answer);
  return answer;
}

}  // namespace

Answer inspectItem(const Run& run, Item item) {
  const Cast& cast = run.cast();
  if (item.kind == ItemKind::Entity && item.index < cast.site().level->entities.size())
    return inspectEntity(cast, EntityId(item.index));
  if (!placeOf(cast, item)) return {};
  if (item.kind == ItemKind::Actor) return inspectMonster(run, MonsterId(item.index));
  if (item.kind == ItemKind::Object) return inspectUse(run, UseId(item.index));
  return item.kind == ItemKind::Sound ? inspectSource(run, SourceId(item.index)) : inspectPathPoint(run, item.index);
}

}  // namespace nodescope::senses
