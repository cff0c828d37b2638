#include "core/systems/senses/system/held_changes.h"

#include <algorithm>
#include <set>

#include "core/systems/senses/system/places.h"
#include "core/systems/senses/system/tools.h"

namespace nodescope::senses {
namespace {

/// How many of the first changes, made from nothing, give exactly this scenario.
std::size_t changesThatGive(const Cast& cast, std::span<const Change> changes) {
  const Scenario wanted = withoutKeys(cast.scenario);
  std::size_t most = 0;
  Cast replay(cast.setting, {});
  for (std::size_t count = 1; count <= changes.size(); ++count) {
    std::optional<Scenario> next = tryChange(replay, changes[count - 1]);
    if (!next) break;
    Result<Cast> played = catchErrors([&] { return Cast(cast.setting, std::move(*next)); });
    if (!played) break;
    replay = std::move(*played);
    if (withoutKeys(replay.scenario) == wanted) most = count;
  }
  return most;
}

/// Takes what a change has added out of `unclaimed`, if it is there.
template <class Thing>
bool claim(const Thing* added, std::vector<Thing>& unclaimed) {
  const auto same = added != nullptr ? std::ranges::find(unclaimed, *added) : unclaimed.end();
  if (same == unclaimed.end()) return false;
  unclaimed.erase(same);
  return true;
}

/// To the letter, since another may lie less than a unit away.
bool hasKey(const Scenario& scenario, const std::string& key) {
  return std::ranges::count(scenario.events, key, &Source::key) > 0 ||
         std::ranges::count(scenario.path, key, &PathPoint::key) > 0 ||
         std::ranges::count(scenario.uses, key, &Use::key) > 0 ||
         std::ranges::count(scenario.monsters, key, &MonsterEntry::key) > 0;
}

/// Nothing is left to do for what has been removed.
void holdChangesTo(const std::string& key, std::span<const Change> changes, std::vector<bool>& held) {
  for (std::size_t index = 0; index < changes.size(); ++index) {
    for (const auto& [name, value] : changes[index].arguments) held[index] = held[index] || value == key;
  }
}

}  // namespace

std::vector<bool> changesHeldBy(const Cast& cast, std::span<const Change> changes) {
  std::vector<bool> held(changes.size());
  const KeyTable keys = keysOf(cast);
  const auto isThere = [&](const std::string& text) {
    const std::optional<ItemKey> key = ItemKey::parse(text);
    return !key || keys.find(*key);
  };
  // Older projects have no keys, so what they made is known only by being the same.
  const std::size_t first = changesThatGive(cast, changes);
  const Scenario saved = withoutKeys(cast.scenario);
  Scenario unclaimed = first > 0 ? Scenario{} : saved;
  std::set<std::string> made;
  std::set<std::string> stillToRemove;
  for (std::size_t index = 0; index < changes.size(); ++index) {
    const Arguments& arguments = changes[index].arguments;
    if (index < first) {
      held[index] = true;
    } else if (const auto key = arguments.find(kMadeKey); key != arguments.end()) {
      held[index] = !key->second.empty() && hasKey(cast.scenario, key->second) && !stillToRemove.contains(key->second);
      made.insert(key->second);
    } else if (changes[index].tool == "remove" && arguments.contains("what")) {
      const std::string& what = arguments.at("what");
      if (made.contains(what) || isThere(what)) {
        stillToRemove.insert(what);
      } else {
        holdChangesTo(what, changes.first(index + 1), held);
      }
    } else if (const std::optional<Scenario> changed = tryChange(cast, changes[index])) {
      const Scenario plain = withoutKeys(*changed);
      held[index] = claim(addedTo(saved.events, plain.events), unclaimed.events) ||
                    claim(addedTo(saved.path, plain.path), unclaimed.path) ||
                    claim(addedTo(saved.monsters, plain.monsters), unclaimed.monsters);
    }
  }
  return held;
}

}  // namespace nodescope::senses
