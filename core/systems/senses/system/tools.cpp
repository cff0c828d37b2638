#include "core/systems/senses/system/tools.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"
#include "core/model/arguments.h"
#include "core/model/level_places.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

constexpr double kFirstEventTime = 1;
/// A scenario grows to leave this long after whatever is added to it.
constexpr double kSecondsAfter = 5;

constexpr std::array<std::pair<std::string_view, ItemKind>, 3> kPrefixes{
    {{"monster:", ItemKind::Actor}, {"event:", ItemKind::Sound}, {"point:", ItemKind::Spot}}};

std::vector<std::string> listeningClasses(const GameProfile& profile) {
  std::vector<std::string> classes{"monster_human_grunt"};
  for (const auto& [name, rules] : profile.monsters) {
    if ((rules.routes || rules.senses.mask) && name.find('*') == name.npos && name != classes[0])
      classes.push_back(name);
  }
  return classes;
}

/// One scenario being changed.
class Changer {
 public:
  Changer(const Cast& cast, const Arguments& arguments)
      : cast_(cast), arguments_(arguments), scenario_(cast.scenario) {}

  Scenario apply(std::string_view tool) && {
    if (tool == "drop")
      drop();
    else if (tool == "path")
      extendPath();
    else if (tool == "monster")
      addMonster();
    else if (tool == "state")
      setState();
    else if (tool == "move")
      move();
    else if (tool == "remove")
      remove();
    else if (tool == "settings")
      setSettings();
    else
      refuse(fmt::format("there is no tool \"{}\"", displayText(tool)));
    if (std::max(scenario_.events.size(), scenario_.path.size()) > Scenario::kMostEvents ||
        scenario_.monsters.size() > Scenario::kMostMonsters) {
      refuse("the scenario is full");
    }
    return std::move(scenario_);
  }

 private:
  Item item(std::string_view id) const {
    const Item found = locateIn(cast_, argument(arguments_, id)).value().item;
    if (!placeOf(cast_, found)) refuse(fmt::format("\"{}\" must be a monster, an event or a point of the path", id));
    return found;
  }
  void lastUntil(double time) {
    scenario_.seconds = std::clamp(std::ceil(time + kSecondsAfter), scenario_.seconds, double{Scenario::kMostSeconds});
  }
  /// One of the map's monsters gets an entry when it is first changed.
  MonsterEntry& entryOf(Item monster) {
    if (monster.kind != ItemKind::Actor) refuse("that is not a monster");
    const EntityId entity = cast_.monsters[monster.index].entry.entity;
    std::vector<MonsterEntry>& entries = scenario_.monsters;
    if (entity) {
      const auto found = std::ranges::find(entries, entity, &MonsterEntry::entity);
      return found != entries.end() ? *found : entries.emplace_back(MonsterEntry{entity});
    }
    std::size_t addedAfter = cast_.monsters.size() - 1 - monster.index;
    return *std::find_if(entries.rbegin(), entries.rend(),
                         [&](const MonsterEntry& entry) { return !entry.entity && addedAfter-- == 0; });
  }
  std::size_t eventIndex(Item event) const {
    if (event.index >= scenario_.events.size()) refuse("a landing belongs to its point of the path");
    return event.index;
  }

  void drop() {
    const std::optional<Tick> tick = argument(arguments_, "time").empty() ? tickIn(cast_, arguments_) : std::nullopt;
    const double time =
        numberArgument(arguments_, "time", tick ? secondsAt(*tick) : kFirstEventTime, 0, Scenario::kMostSeconds);
    scenario_.events.push_back(Source::of(choiceArgument<SourceKind>(arguments_, "kind", sourceKindNames()), time,
                                          pointArgument(arguments_, "at")));
    lastUntil(time);
  }
  void extendPath() {
    scenario_.path.push_back({pointArgument(arguments_, "at"), choiceArgument<Gait>(arguments_, "move", gaitNames()), 0,
                              choiceArgument<Action>(arguments_, "action", actionNames()),
                              numberArgument(arguments_, "wait", 0, 0, Scenario::kMostSeconds)});
    lastUntil(PlayerScript(scenario_.path).end());
  }
  void addMonster() {
    const std::string className = argument(arguments_, "class");
    scenario_.monsters.push_back({{},
                                  className.empty() ? listeningClasses(cast_.site().profile)[0] : className,
                                  pointArgument(arguments_, "at"),
                                  0,
                                  choiceArgument<Mood>(arguments_, "state", moodNames())});
  }
  void setState() {
    MonsterEntry& entry = entryOf(item("monster"));
    if (arguments_.contains("state")) entry.mood = choiceArgument<Mood>(arguments_, "state", moodNames());
    if (arguments_.contains("light")) entry.inLight = switchArgument(arguments_, "light");
  }
  void move() {
    const Item what = item("what");
    const Vec3 to = pointArgument(arguments_, "to");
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
    scenario_.seconds = numberArgument(arguments_, "seconds", scenario_.seconds, 1, Scenario::kMostSeconds);
    scenario_.frameRate =
        static_cast<int>(numberArgument(arguments_, "frame-rate", scenario_.frameRate, kTicksPerSecond, 1000));
    if (arguments_.contains("silent")) scenario_.silent = switchArgument(arguments_, "silent");
    if (arguments_.contains("map-monsters")) scenario_.mapMonsters = switchArgument(arguments_, "map-monsters");
  }

  const Cast& cast_;
  const Arguments& arguments_;
  Scenario scenario_;
};

}  // namespace

std::optional<Vec3> placeOf(const Cast& cast, Item item) {
  if (item.kind == ItemKind::Actor && item.index < cast.monsters.size()) return cast.monsters[item.index].entry.at;
  if (item.kind == ItemKind::Sound && item.index < cast.sources.size()) return cast.sources[item.index].at;
  if (item.kind == ItemKind::Spot && item.index < cast.player.path().size()) return cast.player.path()[item.index].at;
  return std::nullopt;
}

std::string referenceTo(const Cast& cast, Item item) {
  if (item.kind == ItemKind::Entity) return fmt::format("ent:{}", item.index);
  if (!placeOf(cast, item)) return {};
  if (item == itemOf(SourceId{})) return referenceTo(SourceId{});
  return fmt::format("{}{}",
                     std::ranges::find(kPrefixes, item.kind, &std::pair<std::string_view, ItemKind>::second)->first,
                     item.index);
}

Result<Location> locateIn(const Cast& cast, std::string_view text) {
  const std::string word = text == "player" ? "point:0" : lowerCase(trimmed(text));
  Item item;
  for (const auto& [prefix, kind] : kPrefixes) {
    const auto number = word.starts_with(prefix) ? parseInteger(word.substr(prefix.size())) : std::nullopt;
    if (number) item = {kind, static_cast<std::uint32_t>(*number)};
  }
  if (item && !placeOf(cast, item)) return Failure(usageError(fmt::format("there is no {}", word)));
  if (!item) {
    Result<Location> found =
        locateInLevel(cast.site().level.get(), cast.site().models, text, "monster:N, event:N, point:N, player");
    if (!found || !found->item) return found;
    const auto monster = std::ranges::find(cast.monsters, EntityId(found->item.index),
                                           [](const Listener& each) { return each.entry.entity; });
    if (monster == cast.monsters.end()) return found;
    item = itemOf(MonsterId(monster - cast.monsters.begin()));
  }
  return Location{item, Bounds::between(*placeOf(cast, item), *placeOf(cast, item))};
}

std::optional<Tick> tickIn(const Cast& cast, const Arguments& arguments) {
  if (!argument(arguments, "time").empty()) {
    return std::max(static_cast<Tick>(
                        std::lround(numberArgument(arguments, "time", 0, 0, cast.scenario.seconds) * kTicksPerSecond)),
                    Tick{1});
  }
  const auto tick = static_cast<Tick>(numberArgument(arguments, "moment", 0, 0, kEndOfPlayback));
  return tick > 0 && tick < cast.ticks() ? std::optional(tick) : std::nullopt;
}

std::vector<Question> toolsOf(const Cast& cast) {
  using enum ParameterKind;
  const Scenario& scenario = cast.scenario;
  const Parameter at{"at", "Where", Point};
  const Parameter state{"state", "Starts", Choice, moodNames()};
  return {{"drop",
           "Drop a sound or a scent",
           "It happens at the time that you give, or else where the timeline stands, or else at 1 s.",
           {{"kind", "Kind", Choice, sourceKindNames()},
            at,
            {"time", "Time (s)", Text},
            {"moment", "Playback position", Moment}}},
          {"path",
           "Draw the player's path",
           "The first click is the start. The player goes to each point in a straight line, acts, and waits.",
           {at,
            {"move", "Move", Choice, gaitNames()},
            {"action", "Then", Choice, actionNames()},
            {"wait", "Wait (s)", Text}}},
          {"monster",
           "Add a monster",
           "Its mask comes from the game profile.",
           {{"class", "Class", Choice, listeningClasses(cast.site().profile)}, state, at}},
          {"state",
           "Set a monster's state",
           "One in combat listens even with no player in its visible set.",
           {{"monster", "Monster", Node}, state, {"light", "In the light", Switch}}},
          {"move",
           "Move",
           "You can also drag a monster, an event or a point of the path.",
           {{"what", "What", Node}, {"to", "To", Point}}},
          {"remove",
           "Remove",
           "Click an event, a point of the path, or a monster that you added.",
           {{"what", "What", Node}}},
          {"settings",
           "Settings",
           "The frame rate decides how fast the player's volume decays.",
           {{"seconds", "Length (s)", Text, {}, fmt::format("{}", scenario.seconds)},
            {"frame-rate", "Frame rate", Text, {}, std::to_string(scenario.frameRate)},
            {"silent", "The silent cheat", Switch, {}, scenario.silent ? "yes" : "no"},
            {"map-monsters", "The map's monsters", Switch, {}, scenario.mapMonsters ? "yes" : "no"}}}};
}

Scenario applyChange(const Cast& cast, const Change& change) {
  return Changer(cast, change.arguments).apply(change.tool);
}

}  // namespace nodescope::senses
