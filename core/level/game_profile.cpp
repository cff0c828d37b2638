#include "core/level/game_profile.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/io/limits.h"
#include "core/io/text.h"

namespace nodescope {
namespace {

using Json = nlohmann::json;
constexpr int kFormatVersion = 1;

/// One JSON object of a profile. Absent keys leave their targets alone; unknown ones are errors, to catch typing slips.
class Fields {
 public:
  Fields(const Json& object, std::string file, std::string place)
      : object_(object), file_(std::move(file)), place_(std::move(place)) {
    if (!object.is_object()) fail("", "must be an object");
  }

  void text(const char* key, std::string& target) {
    if (const Json* value = find(key)) {
      if (!value->is_string()) fail(key, "must be text");
      target = value->get<std::string>();
    }
  }
  void flag(const char* key, bool& target) {
    if (const Json* value = find(key)) {
      if (!value->is_boolean()) fail(key, "must be true or false");
      target = value->get<bool>();
    }
  }
  template <class Number>
  void number(const char* key, Number& target, int least, int most) {
    if (const Json* value = find(key)) {
      if (!value->is_number() || value->get<double>() < least || value->get<double>() > most) {
        fail(key, fmt::format("must be a number from {} to {}", least, most));
      }
      target = value->get<Number>();
    }
  }
  /// `words` lists the enumerators in order from 0, with an empty word for a gap.
  template <class Enum>
  void choice(const char* key, Enum& target, std::vector<std::string> words) {
    if (const Json* value = find(key)) {
      const auto word = std::ranges::find(words, value->is_string() ? value->get<std::string>() : "?");
      if (word == words.end() || word->empty()) {
        std::erase(words, "");
        fail(key, "must be one of " + listed(words, words.size()));
      }
      target = static_cast<Enum>(word - words.begin());
    }
  }
  template <class Entry>
  void entries(const char* key, std::map<std::string, Entry, std::less<>>& target, void (*read)(Fields&, Entry&)) {
    if (const Json* value = find(key)) {
      if (!value->is_object()) fail(key, "must be an object");
      for (const auto& [name, entry] : value->items()) {
        Fields fields(entry, file_, fmt::format("{}.{}.", key, name));
        read(fields, target[name]);
        fields.finish();
      }
    }
  }
  void finish() const {
    for (const auto& entry : object_.items()) {
      if (std::ranges::find(known_, entry.key()) == known_.end()) {
        fail(entry.key(), "is not a key here; there are " + listed(known_, known_.size()));
      }
    }
  }
  [[noreturn]] void fail(const std::string& key, const std::string& cause) const {
    throw InputError({file_, {}, fmt::format("\"{}\" {}", displayText(place_ + key), cause)});
  }

 private:
  const Json* find(const char* key) {
    known_.emplace_back(key);
    const auto value = object_.find(key);
    return value == object_.end() ? nullptr : &*value;
  }

  const Json& object_;
  std::string file_;
  std::string place_;
  std::vector<std::string> known_;
};

void readBrushClass(Fields& fields, BrushClass& entry) {
  fields.choice("solid", entry.solidity, {"no", "yes", "world-brush", "monster-clip", "box"});
  fields.choice("role", entry.role,
                {"", "wall", "door", "breakable", "mover", "liquid", "ladder", "decoration", "clip", "trigger"});
  fields.choice("behaviour", entry.behaviour,
                {"as-placed", "unturned", "wall-toggle", "breakable", "door", "momentary-door", "rotating-door",
                 "platform", "train", "track-train", "rotating", "pendulum", "pushable"});
  fields.choice("routes", entry.passage, {"never", "with-doors", "always"});
  fields.number("notSolidFlag", entry.notSolidFlag, 0, 1 << 30);
  fields.number("onlySolidFlag", entry.onlySolidFlag, 0, 1 << 30);
}

void readMonsterClass(Fields& fields, MonsterClass& entry) {
  fields.flag("routes", entry.routes);
  fields.choice("hull", entry.hull, {"small", "human", "large", "fly"});
  fields.choice("body", entry.size, {"as-hull", "small", "tiny"});
  fields.flag("doors", entry.opensDoors);
  fields.choice("nodes", entry.nodes, {"", "land", "air", "", "water"});
}

std::optional<FileRef> builtInProfile(std::string_view name) {
  return builtInFile("profiles").find(std::string(name) + ".json");
}

GameProfile readProfile(const FileRef& file) {
  Json json;
  try {
    json = Json::parse(file.read().orThrow(), nullptr, true, true);
  } catch (const Json::exception& failure) {
    const std::string_view what = failure.what();
    throw InputError({file.describe(), {}, displayText(what.substr(what.find(' ') + 1))});
  }
  Fields fields(json, file.describe(), "");
  int version = 0;
  fields.number("version", version, 1, 1 << 30);
  if (version == 0) fields.fail("version", "is missing; it should be 1");
  if (version > kFormatVersion) fields.fail("version", "is from a newer Nodescope");

  GameProfile profile;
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
  fields.number("maxNodes", profile.maxNodes, 1, limits::kNodes);
  fields.number("maxLinksPerNode", profile.maxLinksPerNode, 1, 1024);
  fields.number("nodeLift", profile.nodeLift, 0, 256);
  fields.number("walkLift", profile.walkLift, 0, 256);
  fields.number("flyLift", profile.flyLift, 0, 256);
  fields.choice("heading", profile.heading, {"towards-zero", "rounded-down", "exact"});
  fields.entries("brushClasses", profile.brushClasses, readBrushClass);
  fields.entries("monsters", profile.monsters, readMonsterClass);
  fields.finish();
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
  return Error{
      std::string(nameOrPath), {}, "there is no such game profile; there are " + listed(builtInProfileNames())};
}

std::vector<std::string> builtInProfileNames() {
  const FileRef folder = builtInFile("profiles");
  std::vector<std::string> names = folder.source->list(folder.path);
  for (std::string& name : names) name = FileRef{nullptr, name}.stem();
  std::ranges::sort(names);
  return names;
}

}  // namespace nodescope
