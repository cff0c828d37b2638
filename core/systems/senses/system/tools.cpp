#include "core/systems/senses/system/tools.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/io/text.h"
#include "core/systems/senses/system/places.h"

namespace nodescope::senses {
namespace {

constexpr double kFirstEventTime = 1;
/// A scenario grows to leave this long after whatever is added to it.
constexpr double kSecondsAfter = 5;

std::vector<std::string> listeningClasses(const GameProfile& profile) {
  std::vector<std::string> classes{"monster_human_grunt"};
  for (const auto& [name, rules] : profile.monsters) {
    if ((rules.routes || rules.senses.mask) && rules.makes.empty() && name.find('*') == name.npos && name != classes[0])
      classes.push_back(name);
  }
  return classes;
}

/// One scenario being changed.
class Changer {
 public:
  using Step = void (Changer::*)();

  Changer(const Cast& cast, const Values& values) : cast_(cast), values_(values), scenario_(cast.scenario) {}

  Scenario take(Step step) && {
    (this->*step)();
    if (std::max(scenario_.events.size(), scenario_.path.size()) > Scenario::kMostEvents ||
        scenario_.monsters.size() > Scenario::kMostMonsters) {
      refuse("the scenario is full");
    }
    giveKeys(scenario_);
    return std::move(scenario_);
  }

  void drop() {
    const std::optional<Tick> tick = tickIn(cast_, values_);
    const double time = values_.number("time").value_or(tick ? secondsAt(*tick) : kFirstEventTime);
    add(scenario_.events,
        Source::of(values_.choice<SourceKind>("kind").value_or(SourceKind::Gunshot), time, values_.point("at")));
    lastUntil(time);
  }

  void extendPath() {
    add(scenario_.path, {values_.point("at"), values_.choice<Gait>("move").value_or(Gait::Run), 0,
                         values_.choice<Action>("action").value_or(Action::None), values_.number("wait").value_or(0)});
    lastUntil(PlayerScript(scenario_.path).end());
  }

  void addMonster() {
    const std::string className =
        values_.has("class") ? lowerCase(values_.text("class")) : listeningClasses(cast_.site().profile)[0];
    add(scenario_.monsters,
        {{}, className, values_.point("at"), 0, values_.choice<Mood>("state").value_or(Mood::Idle)});
  }

  void setState() {
    MonsterEntry& entry = entryOf(item("monster"));
    entry.mood = values_.choice<Mood>("state").value_or(entry.mood);
    entry.inLight = values_.flag("light").value_or(entry.inLight);
  }

  void move() {
    const Item what = item("what");
    const Vec3 to = values_.point("to");
    if (what.kind == ItemKind::Actor) entryOf(what).at = to;
    if (what.kind == ItemKind::Sound) scenario_.events[eventIndex(what)].at = to;
    if (what.kind != ItemKind::Spot) return;
    scenario_.path = cast_.player.path();
    scenario_.path[what.index].at = to;
  }
  void remove() {
    const Item what = item("what");
    if (what.kind == ItemKind::Sound) {
      scenario_.events.erase(scenario_.events.begin() + static_cast<std::ptrdiff_t>(eventIndex(what)));
    } else if (what.kind == ItemKind::Spot && !scenario_.path.empty()) {
      scenario_.path.erase(scenario_.path.begin() + what.index);
    } else if (what.kind == ItemKind::Actor && !cast_.monsters[what.index].entry.entity) {
      scenario_.monsters.erase(scenario_.monsters.begin() + (&entryOf(what) - scenario_.monsters.data()));
    } else {
      refuse("that belongs to the map, so it cannot be removed");
    }
  }
  void setSettings() {
    scenario_.seconds = values_.number("seconds").value_or(scenario_.seconds);
    scenario_.frameRate = static_cast<int>(values_.number("frame-rate").value_or(scenario_.frameRate));
    scenario_.silent = values_.flag("silent").value_or(scenario_.silent);
    scenario_.mapMonsters = values_.flag("map-monsters").value_or(scenario_.mapMonsters);
  }

 private:
  /// If its key is there already, the scenario has been saved with it.
  template <class Thing>
  void add(std::vector<Thing>& things, Thing thing) const {
    thing.key = values_.text(kMadeKey);
    if (!thing.key.empty() && !ItemKey::parse(thing.key)) refuse("that is not a key");
    if (thing.key.empty() || std::ranges::count(things, thing.key, &Thing::key) == 0)
      things.push_back(std::move(thing));
  }

  Item item(std::string_view id) const {
    const Item found = locateIn(cast_, values_.text(id)).value().item;
    if (!placeOf(cast_, found)) refuse(fmt::format("\"{}\" must be a monster, an event or a point of the path", id));
    return found;
  }
  void lastUntil(double time) {
    scenario_.seconds = std::clamp(std::ceil(time + kSecondsAfter), scenario_.seconds, double{Scenario::kMostSeconds});
  }
  /// One of the map's monsters gets an entry when it is first changed.
  MonsterEntry& entryOf(Item monster) {
    if (monster.kind != ItemKind::Actor) refuse("that is not a monster");
    const MonsterEntry& shown = cast_.monsters[monster.index].entry;
    const auto found = std::ranges::find_if(scenario_.monsters, [&](const MonsterEntry& entry) {
      return shown.entity ? entry.entity == shown.entity : entry.key == shown.key;
    });
    return found != scenario_.monsters.end() ? *found : scenario_.monsters.emplace_back(MonsterEntry{shown.entity});
  }

  std::size_t eventIndex(Item event) const {
    if (event.index >= scenario_.events.size()) refuse("a landing belongs to its point of the path");
    return event.index;
  }

  const Cast& cast_;
  const Values& values_;
  Scenario scenario_;
};

struct ScenarioTool {
  Form form;
  Changer::Step step;
};

std::vector<ScenarioTool> scenarioTools(const Cast& cast) {
  using enum ParameterKind;
  const Scenario& scenario = cast.scenario;
  const Parameter at{"at", "Where", Point};
  const Parameter state{"state", "Starts", Choice, moodNames()};
  return {{{"drop",
            "Drop a sound or a scent",
            "It happens at the time that you give, or else where the timeline stands, or else at 1 s.",
            {{"kind", "Kind", Choice, sourceKindNames()},
             at,
             numberParameter("time", "Time (s)", 0, Scenario::kMostSeconds),
             {"moment", "Playback position", Moment},
             madeKeyParameter()}},
           &Changer::drop},
          {{"path",
            "Draw the player's path",
            "The first click is the start. The player goes to each point in a straight line, acts, and waits.",
            {at,
             {"move", "Move", Choice, gaitNames()},
             {"action", "Then", Choice, actionNames()},
             numberParameter("wait", "Wait (s)", 0, Scenario::kMostSeconds),
             madeKeyParameter()}},
           &Changer::extendPath},
          {{"monster",
            "Add a monster",
            "Its mask comes from the game profile.",
            {{"class", "Class", OpenChoice, listeningClasses(cast.site().profile)}, state, at, madeKeyParameter()}},
           &Changer::addMonster},
          {{"state",
            "Set a monster's state",
            "One in combat listens even with no player in its visible set.",
            {{"monster", "Monster", Node}, state, {"light", "In the light", Switch}}},
           &Changer::setState},
          {{"move",
            "Move",
            "You can also drag a monster, an event or a point of the path.",
            {{"what", "What", Node}, {"to", "To", Point}}},
           &Changer::move},
          {{"remove",
            "Remove",
            "Click an event, a point of the path, or a monster that you added.",
            {{"what", "What", Node}}},
           &Changer::remove},
          {{"settings",
            "Settings",
            "The frame rate decides how fast the player's volume decays.",
            {numberParameter("seconds", "Length (s)", 1, Scenario::kMostSeconds, scenario.seconds),
             numberParameter("frame-rate", "Frame rate", kTicksPerSecond, 1000, scenario.frameRate),
             switchParameter("silent", "The silent cheat", scenario.silent),
             switchParameter("map-monsters", "The map's monsters", scenario.mapMonsters)}},
           &Changer::setSettings}};
}

/// Empty if nothing was added.
std::string keyOfAdded(const Scenario& before, const Scenario& after) {
  if (after.events.size() > before.events.size()) return after.events.back().key;
  if (after.path.size() > before.path.size()) return after.path.back().key;
  return after.monsters.size() > before.monsters.size() ? after.monsters.back().key : "";
}

/// None if it fails, as it does where it names an item by its key.
std::optional<Scenario> tryChange(const Cast& cast, const Change& change) {
  for (const ScenarioTool& tool : scenarioTools(cast)) {
    if (tool.form.id != change.tool) continue;
    Result<Scenario> changed = catchErrors([&] {
      const Values values(tool.form, change.arguments);
      return Changer(cast, values).take(tool.step);
    });
    if (changed) return std::move(*changed);
  }
  return std::nullopt;
}

/// How many of the first changes, made from nothing, give exactly this scenario.
std::size_t changesThatGive(const Cast& cast, std::span<const Change> changes) {
  const Scenario wanted = withoutKeys(cast.scenario);
  std::size_t most = 0;
  Cast replay(cast.graphs, {});
  for (std::size_t count = 1; count <= changes.size(); ++count) {
    std::optional<Scenario> next = tryChange(replay, changes[count - 1]);
    if (!next) break;
    replay = Cast(cast.graphs, std::move(*next));
    if (withoutKeys(replay.scenario) == wanted) most = count;
  }
  return most;
}

/// Takes the last of `made` out of `unclaimed`, if it is new and is there.
template <class Thing>
bool claimLast(const std::vector<Thing>& made, std::size_t countBefore, std::vector<Thing>& unclaimed) {
  const auto same = made.size() > countBefore ? std::ranges::find(unclaimed, made.back()) : unclaimed.end();
  if (same == unclaimed.end()) return false;
  unclaimed.erase(same);
  return true;
}

/// To the letter, since another may lie less than a unit away.
bool hasKey(const Scenario& scenario, const std::string& key) {
  return std::ranges::count(scenario.events, key, &Source::key) > 0 ||
         std::ranges::count(scenario.path, key, &PathPoint::key) > 0 ||
         std::ranges::count(scenario.monsters, key, &MonsterEntry::key) > 0;
}

/// Nothing is left to do for what has been removed.
void holdChangesTo(const std::string& key, std::span<const Change> changes, std::vector<bool>& held) {
  for (std::size_t index = 0; index < changes.size(); ++index) {
    for (const auto& [name, value] : changes[index].arguments) held[index] = held[index] || value == key;
  }
}

}  // namespace

std::vector<Tool> toolsOf(const Cast& cast, const std::function<SystemPtr(Scenario, const Progress&)>& systemOf) {
  std::vector<Tool> tools;
  for (ScenarioTool& tool : scenarioTools(cast)) {
    const auto change = [&cast, step = tool.step](const Values& values) { return Changer(cast, values).take(step); };
    tools.push_back({std::move(tool.form), [change, systemOf](const Values& values, const Progress& progress) {
                       return systemOf(change(values), progress);
                     }});
    if (tools.back().form.parameter(kMadeKey) == nullptr) continue;
    tools.back().newKey = [&cast, change](const Values& values) { return keyOfAdded(cast.scenario, change(values)); };
  }
  return tools;
}

std::vector<bool> changesHeldBy(const Cast& cast, std::span<const Change> changes) {
  std::vector<bool> held(changes.size());
  const KeyTable keys = keysOf(cast);
  const auto isThere = [&](const std::string& text) {
    const std::optional<ItemKey> key = ItemKey::parse(text);
    return !key || keys.find(*key);
  };
  // Older projects have no keys, so what they made is known only by being the same.
  const std::size_t first = changesThatGive(cast, changes);
  Scenario unclaimed = first > 0 ? Scenario{} : withoutKeys(cast.scenario);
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
      held[index] = claimLast(plain.events, cast.scenario.events.size(), unclaimed.events) ||
                    claimLast(plain.path, cast.scenario.path.size(), unclaimed.path) ||
                    claimLast(plain.monsters, cast.scenario.monsters.size(), unclaimed.monsters);
    }
  }
  return held;
}

}  // namespace nodescope::senses
