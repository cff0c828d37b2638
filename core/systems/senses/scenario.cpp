#include "core/systems/senses/scenario.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "core/model/item_key.h"

namespace nodescope::senses {
namespace {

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

std::string plainKeyOf(const Use& use) {
  return ItemKey{fmt::format("use-{}s", use.time), {}, ItemKey::parse(use.entityKey).value_or(ItemKey{}).place}.text();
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
  giveKeysTo(scenario.uses);
}

bool hasPlainKey(const Source& source) {
  return source.key == plainKeyOf(source);
}

bool hasPlainKey(const PathPoint& point) {
  return point.key == plainKeyOf(point);
}

bool hasPlainKey(const MonsterEntry& monster) {
  return monster.key == plainKeyOf(monster);
}

bool hasPlainKey(const Use& use) {
  return use.key == plainKeyOf(use);
}

Scenario withoutKeys(Scenario scenario) {
  for (Source& source : scenario.events) source.key.clear();
  for (PathPoint& point : scenario.path) point.key.clear();
  for (MonsterEntry& monster : scenario.monsters) monster.key.clear();
  for (Use& use : scenario.uses) use.key.clear();
  return scenario;
}

std::vector<std::string> sourceKindNames() {
  return {"gunshot", "explosion", "grenade", "mortar", "gib", "corpse", "garbage", "landing", "noise"};
}

std::vector<std::string> gaitNames() {
  return {"run", "walk", "crouch"};
}

std::vector<std::string> courseNames() {
  return {"straight", "floor"};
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

}  // namespace nodescope::senses
