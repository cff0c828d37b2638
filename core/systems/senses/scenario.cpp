#include "core/systems/senses/scenario.h"

#include <nlohmann/json.hpp>

#include "core/base/io/json_fields.h"
#include "core/base/limits.h"

namespace nodescope::senses {
namespace {

using Json = nlohmann::ordered_json;
constexpr int kFormatVersion = 1;
constexpr int kLoudest = 100'000;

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
  return point;
}

MonsterEntry readMonster(JsonFields& fields) {
  MonsterEntry monster;
  if (!fields.has("entity")) {
    for (const char* key : {"class", "at"}) fields.require(key);
  }
  fields.number("entity", monster.entity.value, 0, limits::kEntities);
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
  return json;
}

Json toJson(const PathPoint& point) {
  Json json{{"at", toJson(point.at)}, {"move", wordFor(point.gait, gaitNames())}};
  if (point.speed > 0) json["speed"] = point.speed;
  if (point.action != Action::None) json["action"] = wordFor(point.action, actionNames());
  if (point.wait > 0) json["wait"] = point.wait;
  return json;
}

Json toJson(const MonsterEntry& monster) {
  Json json = Json::object();
  if (monster.entity) json["entity"] = monster.entity.value;
  if (!monster.entity || !monster.className.empty()) json["class"] = monster.className;
  if (monster.at) json["at"] = toJson(*monster.at);
  if (monster.yaw != 0) json["yaw"] = monster.yaw;
  json["state"] = wordFor(monster.mood, moodNames());
  if (!monster.hungry) json["hungry"] = false;
  if (monster.inLight) json["inLight"] = true;
  if (monster.scheduleMask != kAllTypes) json["scheduleMask"] = wordsFor(monster.scheduleMask);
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
  std::string text = "{\n";
  const Json settings{{"version", kFormatVersion},
                      {"seconds", scenario.seconds},
                      {"frameRate", scenario.frameRate},
                      {"maxPlayers", scenario.maxPlayers},
                      {"mapMonsters", scenario.mapMonsters}};
  for (const auto& entry : settings.items()) text += "  \"" + entry.key() + "\": " + entry.value().dump() + ",\n";
  return text + R"(  "player": {"silent": )" + Json(scenario.silent).dump() + ", \"path\": " + listText(scenario.path) +
         "},\n  \"monsters\": " + listText(scenario.monsters) + ",\n  \"events\": " + listText(scenario.events) +
         "\n}\n";
}

}  // namespace nodescope::senses
