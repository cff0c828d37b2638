#include "core/systems/senses/scenario.h"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/io/json_fields.h"
#include "core/base/limits.h"
#include "core/model/item_key.h"

namespace nodescope::senses {
namespace {

using Json = nlohmann::ordered_json;
/// Version 2 added keys. A file without any is still written as version 1.
constexpr int kFormatVersion = 2;
constexpr int kLoudest = 100'000;

std::string kindOf(const Source& source) {
  return fmt::format("{}-{}s", wordFor(source.kind, sourceKindNames()), source.time);
}

std::string kindOf(const PathPoint& /*point*/) {
  return "point";
}

std::string kindOf(const MonsterEntry& monster) {
  return "added-" + monster.className;
}

template <class Thing>
std::string plainKeyOf(const Thing& thing) {
  return ItemKey{kindOf(thing), {}, std::optional<Vec3>(thing.at).value_or(Vec3{0})}.text();
}

bool needsKey(const MonsterEntry& monster) {
  return monster.key.empty() && monster.isAdded();
}

bool needsKey(const auto& thing) {
  return thing.key.empty();
}

template <class Thing>
void giveKeysTo(std::vector<Thing>& things) {
  if (std::ranges::none_of(things, [](const Thing& thing) { return needsKey(thing); })) return;
  std::set<std::string> taken;
  for (const Thing& thing : things) taken.insert(thing.key);
  std::map<std::string, int> repeats;
  for (Thing& thing : things) {
    if (!needsKey(thing)) continue;
    const std::string plain = thing.key = plainKeyOf(thing);
    while (!taken.insert(thing.key).second) thing.key = fmt::format("{}-{}", ++repeats[plain] + 1, plain);
  }
}

void readKey(JsonFields& fields, const char* name, std::string& key) {
  fields.text(name, key);
  if (fields.has(name) && !ItemKey::parse(key)) fields.fail(name, "must be a key, such as \"monster_barney@0,64,1\"");
}

/// Only one that could not be worked out again.
template <class Thing>
void writeKey(const Thing& thing, Json& json) {
  if (!thing.key.empty() && thing.key != plainKeyOf(thing)) json["key"] = thing.key;
}

void readTypes(JsonFields& fields, const char* key, SoundTypes& target) {
  if (const auto types = fields.bits(key, soundTypeNames())) target = static_cast<SoundTypes>(*types);
}

Source readSource(JsonFields& fields) {
  for (const char* key : {"kind", "time", "at"}) fields.require(key);
  SourceKind kind{};
  fields.choice("kind", kind, sourceKindNames());
  Source source = Source::of(kind, 0, {});
  fields.number("time", source.time, 0, Scenario::kMostSeconds);
  fields.point("at", source.at);
  readTypes(fields, "types", source.types);
  fields.number("volume", source.volume, 0, kLoudest);
  fields.number("seconds", source.seconds, 0, Scenario::kMostSeconds);
  readKey(fields, "key", source.key);
  return source;
}

PathPoint readPathPoint(JsonFields& fields) {
  PathPoint point;
  fields.require("at");
  fields.point("at", point.at);
  fields.choice("move", point.gait, gaitNames());
  fields.number("speed", point.speed, 1, 4000);
  fields.choice("action", point.action, actionNames());
  fields.number("wait", point.wait, 0, Scenario::kMostSeconds);
  readKey(fields, "key", point.key);
  return point;
}

MonsterEntry readMonster(JsonFields& fields) {
  MonsterEntry monster;
  if (!fields.has("entity")) {
    for (const char* key : {"class", "at"}) fields.require(key);
  }
  if (fields.isText("entity")) {
    readKey(fields, "entity", monster.entityKey);
  } else {
    fields.number("entity", monster.entity.value, 0, limits::kEntities);
  }
  readKey(fields, "key", monster.key);
  fields.text("class", monster.className);
  Vec3 at{0};
  fields.point("at", at);
  if (fields.has("at")) monster.at = at;
  fields.number("yaw", monster.yaw, -360, 360);
  fields.choice("state", monster.mood, moodNames());
  fields.flag("hungry", monster.hungry);
  fields.flag("inLight", monster.inLight);
  readTypes(fields, "scheduleMask", monster.scheduleMask);
  return monster;
}

void readScenario(JsonFields& fields, Scenario& scenario) {
  fields.version(kFormatVersion);
  fields.number("seconds", scenario.seconds, 1, Scenario::kMostSeconds);
  fields.number("frameRate", scenario.frameRate, kTicksPerSecond, 1000);
  fields.number("maxPlayers", scenario.maxPlayers, 1, 32);
  fields.flag("mapMonsters", scenario.mapMonsters);
  fields.object("player", [&](JsonFields& player) {
    player.flag("silent", scenario.silent);
    player.list("path", Scenario::kMostEvents, [&](JsonFields& each) { scenario.path.push_back(readPathPoint(each)); });
  });
  fields.list("monsters", Scenario::kMostMonsters,
              [&](JsonFields& each) { scenario.monsters.push_back(readMonster(each)); });
  fields.list("events", Scenario::kMostEvents, [&](JsonFields& each) { scenario.events.push_back(readSource(each)); });
}

Json toJson(Vec3 point) {
  return Json::array({point.x, point.y, point.z});
}

// What is as it would be by default is left out, so that the file stays easy to edit.
Json toJson(const Source& source) {
  const Source usual = Source::of(source.kind, 0, {});
  Json json{{"time", source.time}, {"kind", wordFor(source.kind, sourceKindNames())}, {"at", toJson(source.at)}};
  if (source.types != usual.types) json["types"] = wordsFor(source.types);
  if (source.volume != usual.volume) json["volume"] = source.volume;
  if (source.seconds != usual.seconds) json["seconds"] = source.seconds;
  writeKey(source, json);
  return json;
}

Json toJson(const PathPoint& point) {
  Json json{{"at", toJson(point.at)}, {"move", wordFor(point.gait, gaitNames())}};
  if (point.speed > 0) json["speed"] = point.speed;
  if (point.action != Action::None) json["action"] = wordFor(point.action, actionNames());
  if (point.wait > 0) json["wait"] = point.wait;
  writeKey(point, json);
  return json;
}

Json toJson(const MonsterEntry& monster) {
  Json json = Json::object();
  if (monster.entity) json["entity"] = monster.entity.value;
  if (!monster.entityKey.empty()) json["entity"] = monster.entityKey;
  if (monster.isAdded() || !monster.className.empty()) json["class"] = monster.className;
  if (monster.at) json["at"] = toJson(*monster.at);
  if (monster.yaw != 0) json["yaw"] = monster.yaw;
  json["state"] = wordFor(monster.mood, moodNames());
  if (!monster.hungry) json["hungry"] = false;
  if (monster.inLight) json["inLight"] = true;
  if (monster.scheduleMask != kAllTypes) json["scheduleMask"] = wordsFor(monster.scheduleMask);
  writeKey(monster, json);
  return json;
}

/// One item to a line.
template <class Item>
std::string listText(const std::vector<Item>& items) {
  std::string text;
  for (const Item& item : items) {
    text += (text.empty() ? "\n    " : ",\n    ") + toJson(item).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
  return '[' + text + (text.empty() ? "]" : "\n  ]");
}

}  // namespace

Source Source::of(SourceKind kind, double time, Vec3 at) {
  struct Usual {
    SoundTypes types;
    int volume;
    double seconds;
  };
  // The last three volumes, and the lives of garbage and noise, are our own.
  constexpr std::array<Usual, 9> kUsual{{{kCombat, 384, 0.3},
                                         {kCombat, 1024, 3},
                                         {kDanger, 400, 0.1},
                                         {kDanger, 400, 0.3},
                                         {kMeat, 384, 25},
                                         {kCarcass, 384, 30},
                                         {kGarbage, 384, 30},
                                         {kPlayer, 600, 0.2},
                                         {kWorld, 384, 0.3}}};
  const Usual& usual = kUsual[static_cast<std::size_t>(kind)];
  return {kind, time, at, usual.types, usual.volume, usual.seconds};
}

void giveKeys(Scenario& scenario) {
  giveKeysTo(scenario.events);
  giveKeysTo(scenario.path);
  giveKeysTo(scenario.monsters);
}

Scenario withoutKeys(Scenario scenario) {
  for (Source& source : scenario.events) source.key.clear();
  for (PathPoint& point : scenario.path) point.key.clear();
  for (MonsterEntry& monster : scenario.monsters) monster.key.clear();
  return scenario;
}

std::vector<std::string> sourceKindNames() {
  return {"gunshot", "explosion", "grenade", "mortar", "gib", "corpse", "garbage", "landing", "noise"};
}

std::vector<std::string> gaitNames() {
  return {"run", "walk", "crouch"};
}

std::vector<std::string> actionNames() {
  return {"none",           "jump",        "quiet-shot", "shot", "loud-shot", "crowbar-on-body", "crowbar-on-wall",
          "launch-grenade", "hard-landing"};
}

std::vector<std::string> moodNames() {
  return {"idle", "alert", "combat", "asleep"};
}

std::vector<std::string> wordsFor(SoundTypes types) {
  std::vector<std::string> words;
  unsigned bit = 1;
  for (std::string& name : soundTypeNames()) {
    if ((types & bit) != 0) words.push_back(std::move(name));
    bit <<= 1;
  }
  return words;
}

Result<Scenario> loadScenario(const FileRef& file) {
  return catchErrors([&] {
    Scenario scenario;
    JsonFields::read(file, [&](JsonFields& fields) { readScenario(fields, scenario); });
    return scenario;
  });
}

std::string encodeScenario(const Scenario& scenario) {
  const std::string lists =
      R"(  "player": {"silent": )" + Json(scenario.silent).dump() + ", \"path\": " + listText(scenario.path) +
      "},\n  \"monsters\": " + listText(scenario.monsters) + ",\n  \"events\": " + listText(scenario.events);
  const bool hasKeys = lists.find('@') != std::string::npos;
  std::string text = "{\n";
  const Json settings{{"version", hasKeys ? kFormatVersion : 1},
                      {"seconds", scenario.seconds},
                      {"frameRate", scenario.frameRate},
                      {"maxPlayers", scenario.maxPlayers},
                      {"mapMonsters", scenario.mapMonsters}};
  for (const auto& entry : settings.items()) text += "  \"" + entry.key() + "\": " + entry.value().dump() + ",\n";
  return text + lists + "\n}\n";
}

}  // namespace nodescope::senses
