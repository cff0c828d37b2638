#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/io/json_fields.h"
#include "core/base/limits.h"
#include "core/model/item_key.h"
#include "core/systems/senses/scenario.h"

namespace nodescope::senses {
namespace {

using Json = nlohmann::ordered_json;
/// A scenario that needs nothing of version 2 is still written as version 1.
constexpr int kFormatVersion = 2;

void readKey(JsonFields& fields, const char* name, std::string& key) {
  fields.text(name, key);
  if (fields.has(name) && !ItemKey::parse(key)) fields.fail(name, "must be a key, such as \"monster_barney@0,64,1\"");
}

/// Only one that could not be worked out again.
template <class Thing>
void writeKey(const Thing& thing, Json& json) {
  if (!thing.key.empty() && !hasPlainKey(thing)) json["key"] = thing.key;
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
  fields.number("volume", source.volume, 0, Scenario::kLoudest);
  fields.number("seconds", source.seconds, 0, Scenario::kMostSeconds);
  readKey(fields, "key", source.key);
  return source;
}

PathPoint readPathPoint(JsonFields& fields, PlayerId player) {
  PathPoint point{.player = player};
  fields.require("at");
  fields.point("at", point.at);
  fields.choice("move", point.gait, gaitNames());
  fields.choice("way", point.course, courseNames());
  fields.number("speed", point.speed, 1, Scenario::kFastest);
  fields.choice("action", point.action, actionNames());
  fields.number("wait", point.wait, 0, Scenario::kMostSeconds);
  readKey(fields, "key", point.key);
  return point;
}

void readPath(JsonFields& fields, PlayerId player, std::vector<PathPoint>& path) {
  fields.list("path", Scenario::kMostEvents, [&](JsonFields& each) { path.push_back(readPathPoint(each, player)); });
  if (path.size() > Scenario::kMostEvents)
    fields.fail("path", fmt::format("makes more than {} points in all", Scenario::kMostEvents));
}

void readOtherPlayer(JsonFields& fields, std::vector<PathPoint>& path) {
  for (const char* key : {"number", "path"}) fields.require(key);
  int number = 0;
  fields.number("number", number, 2, Scenario::kMostPlayers);
  const PlayerId player(number - 1);
  if (std::ranges::count(path, player, &PathPoint::player) > 0) fields.fail("number", "is that of another player");
  readPath(fields, player, path);
}

void readEntity(JsonFields& fields, EntityId& entity, std::string& key) {
  if (fields.isText("entity")) return readKey(fields, "entity", key);
  fields.number("entity", entity.value, 0, limits::kEntities);
}

Use readUse(JsonFields& fields) {
  for (const char* key : {"time", "entity"}) fields.require(key);
  Use use;
  fields.number("time", use.time, 0, Scenario::kMostSeconds);
  readEntity(fields, use.entity, use.entityKey);
  readKey(fields, "key", use.key);
  return use;
}

MonsterEntry readMonster(JsonFields& fields) {
  MonsterEntry monster;
  if (!fields.has("entity")) {
    for (const char* key : {"class", "at"}) fields.require(key);
  }
  readEntity(fields, monster.entity, monster.entityKey);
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
  fields.number("maxPlayers", scenario.maxPlayers, 1, Scenario::kMostPlayers);
  fields.flag("mapMonsters", scenario.mapMonsters);
  fields.flag("light", scenario.light);
  fields.object("player", [&](JsonFields& player) {
    player.flag("silent", scenario.silent);
    readPath(player, kFirstPlayer, scenario.path);
  });
  fields.list("otherPlayers", Scenario::kMostPlayers, [&](JsonFields& each) { readOtherPlayer(each, scenario.path); });
  std::ranges::stable_sort(scenario.path, {}, &PathPoint::player);
  fields.list("uses", Scenario::kMostUses, [&](JsonFields& each) { scenario.uses.push_back(readUse(each)); });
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
  if (point.course != Course::Straight) json["way"] = wordFor(point.course, courseNames());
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

Json toJson(const Use& use) {
  Json json{{"time", use.time}};
  json["entity"] = use.entityKey.empty() ? Json(use.entity.value) : Json(use.entityKey);
  writeKey(use, json);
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

std::string pathText(const Scenario& scenario, PlayerId player) {
  std::vector<PathPoint> own = scenario.path;
  std::erase_if(own, [player](const PathPoint& point) { return point.player != player; });
  return listText(own);
}

/// What version 1 lacks; empty if the scenario has none of it.
std::string newerKeysText(const Scenario& scenario) {
  std::string players;
  for (PlayerId player(1); player.value < Scenario::kMostPlayers; ++player.value) {
    if (std::ranges::count(scenario.path, player, &PathPoint::player) == 0) continue;
    players += fmt::format(R"({}{{"number": {}, "path": {}}})", players.empty() ? "" : ", ", player.value + 1,
                           pathText(scenario, player));
  }
  std::string text;
  if (!players.empty()) text += ",\n  \"otherPlayers\": [" + players + ']';
  if (!scenario.uses.empty()) text += ",\n  \"uses\": " + listText(scenario.uses);
  if (scenario.light) text += ",\n  \"light\": true";
  return text;
}

}  // namespace

Result<Scenario> loadScenario(const FileRef& file) {
  return catchErrors([&] {
    Scenario scenario;
    JsonFields::read(file, [&](JsonFields& fields) { readScenario(fields, scenario); });
    return scenario;
  });
}

std::string encodeScenario(const Scenario& scenario) {
  const std::string lists =
      R"(  "player": {"silent": )" + Json(scenario.silent).dump() + ", \"path\": " + pathText(scenario, kFirstPlayer) +
      "},\n  \"monsters\": " + listText(scenario.monsters) + ",\n  \"events\": " + listText(scenario.events);
  const std::string newer = newerKeysText(scenario);
  const bool holdsKeys = lists.find('@') != std::string::npos;
  const bool isNewer =
      !newer.empty() || holdsKeys || std::ranges::count(scenario.path, Course::Floor, &PathPoint::course) > 0;
  std::string text = "{\n";
  const Json settings{{"version", isNewer ? kFormatVersion : 1},
                      {"seconds", scenario.seconds},
                      {"frameRate", scenario.frameRate},
                      {"maxPlayers", scenario.maxPlayers},
                      {"mapMonsters", scenario.mapMonsters}};
  for (const auto& entry : settings.items()) text += "  \"" + entry.key() + "\": " + entry.value().dump() + ",\n";
  return text + lists + newer + "\n}\n";
}

}  // namespace nodescope::senses
