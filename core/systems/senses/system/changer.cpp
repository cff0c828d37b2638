#include "core/systems/senses/system/changer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"
#include "core/systems/senses/system/places.h"

namespace nodescope::senses {
namespace {

constexpr double kFirstEventTime = 1;
/// A scenario grows to leave this long after whatever is added to it.
constexpr double kSecondsAfter = 5;

SoundTypes parseTypes(std::string_view text) {
  const std::vector<std::string> names = soundTypeNames();
  unsigned types = 0;
  if (isSameName(text, "none")) return 0;
  for (const std::string_view word : split(text, "+, ")) {
    const auto found = std::ranges::find(names, lowerCase(word));
    if (found == names.end()) {
      refuse(fmt::format("\"types\" takes any of {}, joined by +, not \"{}\"", listed(names, names.size()),
                         displayText(word)));
    }
    types |= 1U << (found - names.begin());
  }
  return static_cast<SoundTypes>(types);
}

}  // namespace

std::string typesArgument(SoundTypes types) {
  std::string text;
  for (const std::string& word : wordsFor(types)) text += (text.empty() ? "" : "+") + word;
  return text.empty() ? "none" : text;
}

std::vector<std::string> listeningClasses(const GameProfile& profile) {
  std::vector<std::string> classes{"monster_human_grunt"};
  for (const auto& [name, rules] : profile.monsters) {
    if ((rules.routes || rules.senses.mask) && rules.makes.empty() && name.find('*') == name.npos && name != classes[0])
      classes.push_back(name);
  }
  return classes;
}

Scenario Changer::take(Step step, const Progress& progress) && {
  (this->*step)();
  if (pathGrew_) {
    for (const PlayerScript& script : scriptsOf(scenario_.path, cast_.setting->ways, progress)) lastUntil(script.end());
  }
  return finish();
}

Scenario Changer::sketch(Step step) && {
  (this->*step)();
  return finish();
}

Scenario Changer::finish() {
  if (std::max(scenario_.events.size(), scenario_.path.size()) > Scenario::kMostEvents ||
      scenario_.monsters.size() > Scenario::kMostMonsters || scenario_.uses.size() > Scenario::kMostUses) {
    refuse("the scenario is full");
  }
  giveKeys(scenario_);
  return std::move(scenario_);
}

template <class Thing>
bool Changer::isThere(const std::vector<Thing>& things) const {
  const std::string key = values_.text(kMadeKey);
  if (!key.empty() && !ItemKey::parse(key)) refuse("that is not a key");
  return !key.empty() && std::ranges::count(things, key, &Thing::key) > 0;
}

void Changer::drop() {
  Source source =
      Source::of(values_.choice<SourceKind>("kind").value_or(SourceKind::Gunshot), chosenTime(), values_.point("at"));
  source.key = values_.text(kMadeKey);
  setProperties(source);
  lastUntil(source.time);
  if (!isThere(scenario_.events)) scenario_.events.push_back(std::move(source));
}

void Changer::editEvent() {
  Source& source = *eventOf(item("what"));
  if (const auto kind = values_.choice<SourceKind>("kind")) {
    std::string key = std::move(source.key);
    source = Source::of(*kind, source.time, source.at);
    source.key = std::move(key);
  }
  source.time = values_.number("time").value_or(source.time);
  if (values_.has("at")) source.at = values_.point("at");
  setProperties(source);
  lastUntil(source.time);
}

void Changer::use() {
  const EntityId entity = entityBehind(cast_, locateIn(cast_, values_.text("what")).value().item);
  if (!entity || usageOf(cast_.site(), entity) == Usage::None) {
    refuse(fmt::format(
        "{} cannot be used; a door, a breakable, an env_explosion, a monstermaker, a button or a trigger can",
        entity ? cast_.habitat().entity(entity).describe() : "that"));
  }
  KeyTable entities;
  entities.addEntities(*cast_.site().level);
  Use use{chosenTime(), entity, entities.keyOf(entityItem(entity))->text(), values_.text(kMadeKey)};
  lastUntilEffectOf(use);
  if (!isThere(scenario_.uses)) scenario_.uses.push_back(std::move(use));
}

void Changer::editUse() {
  const Item what = item("what");
  if (what.kind != ItemKind::Object) refuse("that is not a use of one of the map's entities");
  Use& use = scenario_.uses[what.index];
  use.time = values_.number("time").value_or(use.time);
  lastUntilEffectOf(use);
}

void Changer::extendPath() {
  PathPoint point{.at = values_.point("at"),
                  .key = values_.text(kMadeKey),
                  .player = PlayerId(static_cast<int>(values_.number("player").value_or(1)) - 1)};
  setProperties(point);
  if (!isThere(scenario_.path)) {
    auto place = std::ranges::upper_bound(scenario_.path, point.player, {}, &PathPoint::player);
    if (values_.has("after")) {
      place = pointOf(item("after"));
      point.player = place++->player;
    }
    scenario_.path.insert(place, std::move(point));
  }
  pathGrew_ = true;
}

void Changer::editPoint() {
  PathPoint& point = *pointOf(item("what"));
  if (values_.has("at")) point.at = values_.point("at");
  if (values_.has("move")) point.speed = 0;
  setProperties(point);
  pathGrew_ = true;
}

void Changer::addMonster() {
  const std::string className =
      values_.has("class") ? lowerCase(values_.text("class")) : listeningClasses(cast_.site().profile)[0];
  MonsterEntry entry{.className = className,
                     .at = values_.point("at"),
                     .mood = values_.choice<Mood>("state").value_or(Mood::Idle),
                     .key = values_.text(kMadeKey)};
  if (!isThere(scenario_.monsters)) scenario_.monsters.push_back(std::move(entry));
}

void Changer::setState() {
  MonsterEntry& entry = entryOf(item("monster"));
  entry.mood = values_.choice<Mood>("state").value_or(entry.mood);
  entry.inLight = values_.flag("light").value_or(entry.inLight);
}

void Changer::move() {
  const Item what = item("what");
  const Vec3 to = values_.point("to");
  if (what.kind == ItemKind::Object) refuse("a use stays with its entity");
  if (what.kind == ItemKind::Actor) entryOf(what).at = to;
  if (what.kind == ItemKind::Sound) eventOf(what)->at = to;
  if (what.kind != ItemKind::Spot) return;
  const auto point = pointOf(what);
  point->at = to;
  if (point->course == Course::Floor) pathGrew_ = true;
}

void Changer::remove() {
  const Item what = item("what");
  if (what.kind == ItemKind::Sound) {
    scenario_.events.erase(eventOf(what));
  } else if (what.kind == ItemKind::Object) {
    scenario_.uses.erase(scenario_.uses.begin() + what.index);
  } else if (what.kind == ItemKind::Spot && (what.index > 0 || cast_.pointCount() == scenario_.path.size())) {
    scenario_.path.erase(pointOf(what));
  } else if (what.kind == ItemKind::Actor && !cast_.monsters[what.index].entry.entity) {
    const MonsterEntry& entry = entryOf(what);
    scenario_.monsters.erase(scenario_.monsters.begin() + (&entry - scenario_.monsters.data()));
  } else {
    refuse("that belongs to the map, so it cannot be removed");
  }
}

void Changer::setSettings() {
  scenario_.seconds = values_.number("seconds").value_or(scenario_.seconds);
  scenario_.frameRate = static_cast<int>(values_.number("frame-rate").value_or(scenario_.frameRate));
  scenario_.maxPlayers = static_cast<int>(values_.number("max-players").value_or(scenario_.maxPlayers));
  scenario_.silent = values_.flag("silent").value_or(scenario_.silent);
  scenario_.mapMonsters = values_.flag("map-monsters").value_or(scenario_.mapMonsters);
  scenario_.light = values_.flag("lighting").value_or(scenario_.light);
}

Item Changer::item(std::string_view id) const {
  const Item found = locateIn(cast_, values_.text(id)).value().item;
  if (!placeOf(cast_, found)) refuse(fmt::format("\"{}\" must be a monster, an event, a use or a point of a path", id));
  return found;
}

double Changer::chosenTime() const {
  const std::optional<Tick> tick = tickIn(cast_, values_);
  return values_.number("time").value_or(tick ? secondsAt(*tick) : kFirstEventTime);
}

void Changer::setProperties(Source& source) const {
  if (values_.has("types")) {
    const std::string types = values_.text("types");
    source.types = isSameName(types, kTypesOfKind) ? Source::of(source.kind, 0, {}).types : parseTypes(types);
  }
  source.volume = static_cast<int>(values_.number("volume").value_or(source.volume));
  source.seconds = values_.number("duration").value_or(source.seconds);
}

void Changer::setProperties(PathPoint& point) const {
  point.gait = values_.choice<Gait>("move").value_or(point.gait);
  point.speed = static_cast<float>(values_.number("speed").value_or(point.speed));
  point.course = values_.choice<Course>("way").value_or(point.course);
  point.action = values_.choice<Action>("action").value_or(point.action);
  point.wait = values_.number("wait").value_or(point.wait);
}

void Changer::lastUntil(double time) {
  scenario_.seconds = std::clamp(std::ceil(time + kSecondsAfter), scenario_.seconds, double{Scenario::kMostSeconds});
}

/// The first, since triggers may go round for ever.
void Changer::lastUntilEffectOf(const Use& use) {
  constexpr double kLongestDelay = 120;
  const std::vector<Effect> effects = effectsOf(cast_.habitat(), {&use, 1}, use.time + kLongestDelay);
  const auto first = std::ranges::find_if(effects, &Effect::makesSomething);
  lastUntil(first == effects.end() ? use.time : first->time);
}

/// One of the map's monsters gets an entry when it is first changed.
MonsterEntry& Changer::entryOf(Item monster) {
  if (monster.kind != ItemKind::Actor) refuse("that is not a monster");
  const MonsterEntry& shown = cast_.monsters[monster.index].entry;
  const auto found = std::ranges::find_if(scenario_.monsters, [&](const MonsterEntry& entry) {
    return shown.entity ? entry.entity == shown.entity : entry.key == shown.key;
  });
  return found != scenario_.monsters.end() ? *found : scenario_.monsters.emplace_back(MonsterEntry{shown.entity});
}

std::vector<Source>::iterator Changer::eventOf(Item event) {
  if (event.kind != ItemKind::Sound) refuse("that is not an event");
  if (cast_.sources[event.index].entity) refuse("that explosion belongs to the use that sets it off");
  if (event.index >= scenario_.events.size()) refuse("a landing belongs to its point of the path");
  return scenario_.events.begin() + event.index;
}

/// The first player, while standing at the map's start, gets a point when that is first changed.
std::vector<PathPoint>::iterator Changer::pointOf(Item point) {
  if (point.kind != ItemKind::Spot) refuse("that is not a point of a path");
  if (cast_.pointCount() == scenario_.path.size()) return scenario_.path.begin() + point.index;
  if (point.index > 0) return scenario_.path.begin() + (point.index - 1);
  return scenario_.path.insert(scenario_.path.begin(), cast_.point(0).point());
}

}  // namespace nodescope::senses
