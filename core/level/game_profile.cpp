#include "core/level/game_profile.h"

#include <algorithm>

#include "core/base/io/json_fields.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

constexpr int kFormatVersion = 1;
constexpr int kRoomPastGuessedLimits = 4;

void readBrushClass(JsonFields& fields, BrushClass& entry) {
  fields.choice("solid", entry.solidity, {"no", "yes", "world-brush", "monster-clip", "box"});
  fields.choice("role", entry.role,
                {"", "wall", "door", "breakable", "mover", "liquid", "ladder", "decoration", "clip", "trigger"});
  fields.choice("behaviour", entry.behaviour,
                {"as-placed", "unturned", "wall-toggle", "breakable", "door", "momentary-door", "rotating-door",
                 "platform", "train", "track-train", "rotating", "pendulum", "pushable"});
  fields.choice("routes", entry.passage, {"never", "with-doors", "always", "always-as-door"});
  fields.number("notSolidFlag", entry.notSolidFlag, 0, 1 << 30);
  fields.number("onlySolidFlag", entry.onlySolidFlag, 0, 1 << 30);
}

void readMonsterClass(JsonFields& fields, MonsterClass& entry) {
  fields.flag("routes", entry.routes);
  fields.flag("guessed", entry.guessed);
  fields.choice("hull", entry.hull, {"small", "human", "large", "fly"});
  // A size that is given replaces the box of the profile that this one extends.
  if (fields.has("body")) entry.box = Vec2{0};
  fields.choice("body", entry.size, {"as-hull", "small", "tiny"});
  fields.flag("doors", entry.opensDoors);
  fields.choice("nodes", entry.nodes, {"", "land", "air", "", "water"});
  if (const auto mask = fields.bits("perceives", soundTypeNames())) entry.senses.mask = static_cast<SoundTypes>(*mask);
  fields.number("sensitivity", entry.senses.sensitivity, 0, 100);
  fields.number("earHeight", entry.senses.earHeight, 0, 1024);
  fields.choice("habit", entry.senses.habit,
                {"none", "takes-cover", "sleeps-in-packs", "strikes", "eats", "scavenges"});
  fields.flag("talks", entry.senses.talks);
  if (const auto mask = fields.bits("ignoresWhenIdle", soundTypeNames()))
    entry.senses.ignoredWhenIdle = static_cast<SoundTypes>(*mask);
  fields.flag("listensUnseen", entry.senses.listensUnseen);
  fields.number("width", entry.box.x, 1, 1024);
  fields.number("height", entry.box.y, 1, 1024);
  fields.number("walk", entry.walkSpeed, 1, 2000);
  fields.number("run", entry.runSpeed, 0, 2000);
  fields.number("health", entry.health, 1, 100'000);
  fields.number("immuneTo", entry.immunities, 0, 1 << 30);
  fields.text("makes", entry.makes);
}

void readWalkRules(JsonFields& fields, WalkRules& rules) {
  fields.choice("start", rules.start, {"held", "dropped"});
  fields.flag("floorCheck", rules.floorCheck);
  fields.flag("monsterClips", rules.monsterClips);
  fields.number("longestFall", rules.longestFall, 0, 1024);
}

std::optional<FileRef> builtInProfile(std::string_view name) {
  return builtInFile("profiles").find(std::string(name) + ".json");
}

GameProfile readProfile(const FileRef& file);

void readFields(JsonFields& fields, const FileRef& file, GameProfile& profile) {
  fields.version(kFormatVersion);
  std::string base;
  fields.text("extends", base);
  if (!base.empty()) {
    const auto baseFile = builtInProfile(base);
    if (!baseFile) fields.fail("extends", "must be one of " + listed(builtInProfileNames()));
    profile = readProfile(*baseFile);
  }
  profile.id = profile.title = file.stem();
  fields.text("title", profile.title);
  fields.flag("estimate", profile.estimate);
  fields.flag("monstersGuessed", profile.monstersGuessed);
  fields.flag("limitsGuessed", profile.limitsGuessed);
  fields.flag("ownGraphFormat", profile.ownGraphFormat);
  fields.number("maxNodes", profile.maxNodes, 1, limits::kNodes);
  fields.number("maxLinksPerNode", profile.maxLinksPerNode, 1, 1024);
  fields.number("nodeLift", profile.nodeLift, 0, 256);
  fields.number("walkLift", profile.walkLift, 0, 256);
  fields.number("flyLift", profile.flyLift, 0, 256);
  fields.choice("heading", profile.heading, {"towards-zero", "rounded-down", "exact"});
  fields.number("buildTime", profile.buildTime, 0, 60);
  fields.choice("distances", profile.distances, {"in-plan", "in-space"});
  fields.object("walk", [&](JsonFields& rules) { readWalkRules(rules, profile.walk); });
  fields.entries("brushClasses", [&](const std::string& name, JsonFields& entry) {
    readBrushClass(entry, profile.brushClasses[name]);
  });
  fields.entries("monsters",
                 [&](const std::string& name, JsonFields& entry) { readMonsterClass(entry, profile.monsters[name]); });
}

GameProfile readProfile(const FileRef& file) {
  GameProfile profile;
  JsonFields::read(file, [&](JsonFields& fields) { readFields(fields, file, profile); });
  return profile;
}

template <class Entry>
const Entry* lookUp(const std::map<std::string, Entry, std::less<>>& entries, std::string_view name) {
  if (const auto exact = entries.find(name); exact != entries.end()) return &exact->second;
  for (const auto& [key, entry] : entries) {
    const std::string_view pattern = key;
    if (pattern.ends_with('*') && name.starts_with(pattern.substr(0, pattern.size() - 1))) return &entry;
    if (pattern.starts_with('*') && name.ends_with(pattern.substr(1))) return &entry;
  }
  return nullptr;
}

}  // namespace

std::vector<std::string> soundTypeNames() {
  return {"combat", "world", "player", "carcass", "meat", "danger", "garbage"};
}

const BrushClass* GameProfile::brushClass(std::string_view className) const {
  return lookUp(brushClasses, className);
}

const MonsterClass* GameProfile::monsterClass(std::string_view className) const {
  return lookUp(monsters, className);
}

Passage GameProfile::passage(std::string_view className) const {
  const BrushClass* known = brushClass(className);
  return known != nullptr ? known->passage : Passage::Never;
}

int GameProfile::nodeCap() const {
  return limitsGuessed ? std::min(kRoomPastGuessedLimits * maxNodes, limits::kNodes) : maxNodes;
}

int GameProfile::linkCap() const {
  return limitsGuessed ? kRoomPastGuessedLimits * maxLinksPerNode : maxLinksPerNode;
}

Result<GameProfile> loadGameProfile(const FileRef& file) {
  return catchErrors([&] { return readProfile(file); });
}

bool isProfilePath(std::string_view nameOrPath) {
  return nameOrPath.find_first_of("/\\.") != std::string_view::npos;
}

Result<GameProfile> loadGameProfile(std::string_view nameOrPath) {
  if (isProfilePath(nameOrPath)) {
    return loadGameProfile(diskFile(pathFromUtf8(nameOrPath)));
  }
  if (const auto file = builtInProfile(nameOrPath)) return loadGameProfile(*file);
  return Failure(
      Error{std::string(nameOrPath), {}, "there is no such game profile; there are " + listed(builtInProfileNames())});
}

std::vector<std::string> builtInProfileNames() {
  const FileRef folder = builtInFile("profiles");
  std::vector<std::string> names = folder.source->list(folder.path);
  for (std::string& name : names) name = FileRef{nullptr, name}.stem();
  std::ranges::sort(names);
  return names;
}

}  // namespace nodescope
