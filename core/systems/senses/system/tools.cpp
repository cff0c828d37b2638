#include "core/systems/senses/system/tools.h"

#include <algorithm>
#include <bit>
#include <bitset>

#include "core/systems/senses/system/changer.h"

namespace nodescope::senses {
namespace {

struct ScenarioTool {
  Form form;
  Changer::Step step;
};

/// Each type alone, the pairs that the game makes, and whatever else the scenario has.
std::vector<std::string> typeChoices(const Scenario& scenario) {
  std::vector<std::string> choices = soundTypeNames();
  choices.emplace(choices.begin(), kTypesOfKind);
  std::bitset<kAllTypes + 1> others;
  others.set(kPlayer | kCombat).set(kPlayer | kCombat | kDanger);
  for (const Source& source : scenario.events) others.set(source.types);
  for (SoundTypes types = 0; types <= kAllTypes; ++types) {
    if (others[types] && !std::has_single_bit(types)) choices.push_back(typesArgument(types));
  }
  return choices;
}

std::vector<ScenarioTool> timelineTools(const Scenario& scenario) {
  using enum ParameterKind;
  const Parameter at{"at", "Where", Point};
  const Parameter what = unoffered({"what", "What", Node});
  const Parameter time = numberParameter("time", "Time (s)", 0, Scenario::kMostSeconds);
  const Parameter moment{"moment", "Playback position", Moment};
  const Parameter kind{"kind", "Kind", Choice, sourceKindNames()};
  const Parameter types{"types", "Type", OpenChoice, typeChoices(scenario)};
  const Parameter volume = numberParameter("volume", "Volume", 0, Scenario::kLoudest);
  const Parameter duration = numberParameter("duration", "Lasts (s)", 0, Scenario::kMostSeconds);
  const Parameter gait{"move", "Move", Choice, gaitNames()};
  // Without this argument a way is straight, as it is in projects from before there was a choice.
  const Parameter way{"way", "Way", Choice, courseNames(), "floor"};
  const Parameter action{"action", "Then", Choice, actionNames()};
  const Parameter wait = numberParameter("wait", "Wait (s)", 0, Scenario::kMostSeconds);
  return {{{"drop",
            "Drop a sound or a scent",
            "A kind has its own type, volume and duration, which you may replace. It happens at the time that you "
            "give, or else where the timeline stands, or else at 1 s.",
            {kind, types, volume, duration, time, at, moment, madeKeyParameter()}},
           &Changer::drop},
          {{"use",
            "Use something in the map",
            "Click a door, a breakable, a button, an env_explosion or a monstermaker. It is set off at the time that "
            "you give, or else where the timeline stands, or else at 1 s.",
            {{"what", "Entity", Entity}, time, moment, madeKeyParameter()}},
           &Changer::use},
          {{"path",
            "Draw a player's path",
            "The first click is the start. The player goes to each point, acts, and waits. Another number gives "
            "another player.",
            {at, numberParameter("player", "Player", 1, Scenario::kMostPlayers, 1), gait, way, action, wait,
             unoffered({"after", "After", Node}), madeKeyParameter()}},
           &Changer::extendPath},
          {{.id = "edit-event",
            .title = "Edit the event",
            .help = "An empty volume or duration is the kind's.",
            .parameters = {what, kind, at, time, types, volume, duration},
            .offered = false},
           &Changer::editEvent},
          {{.id = "edit-use",
            .title = "Edit the use",
            .help = "Whatever it sets off moves with it.",
            .parameters = {what, time},
            .offered = false},
           &Changer::editUse},
          {{.id = "edit-point",
            .title = "Edit the point",
            .help = "An empty speed is that of the move.",
            .parameters = {what, at, gait, numberParameter("speed", "Speed", 1, Scenario::kFastest), way, action, wait},
            .offered = false},
           &Changer::editPoint}};
}

std::vector<ScenarioTool> sceneTools(const Cast& cast) {
  using enum ParameterKind;
  const Scenario& scenario = cast.scenario;
  const Parameter at{"at", "Where", Point};
  const Parameter state{"state", "Starts", Choice, moodNames()};
  return {
      {{"monster",
        "Add a monster",
        "Its mask comes from the game profile.",
        {{"class", "Class", OpenChoice, listeningClasses(cast.site().profile)}, state, at, madeKeyParameter()}},
       &Changer::addMonster},
      {{"state",
        "Set a monster's state",
        "One in combat listens even with no player in its visible set.",
        {{"monster", "Monster", Node}, state, {"light", "Always in the light", Switch}}},
       &Changer::setState},
      {{"move",
        "Move",
        "You can also drag a monster, an event or a point of a path.",
        {{"what", "What", Node}, {"to", "To", Point}}},
       &Changer::move},
      {{"remove",
        "Remove",
        "Click an event, a use, a point of a path, or a monster that you added.",
        {{"what", "What", Node}}},
       &Changer::remove},
      {{.id = "settings",
        .title = "Settings",
        .help =
            "The frame rate decides how fast a player's volume decays. Each possible player keeps a slot of the pool.",
        .parameters = {numberParameter("seconds", "Length (s)", 1, Scenario::kMostSeconds, scenario.seconds),
                       numberParameter("frame-rate", "Frame rate", kTicksPerSecond, 1000, scenario.frameRate),
                       numberParameter("max-players", "Possible players", 1, Scenario::kMostPlayers,
                                       scenario.maxPlayers),
                       switchParameter("silent", "The silent cheat", scenario.silent),
                       switchParameter("map-monsters", "The map's monsters", scenario.mapMonsters),
                       switchParameter("lighting", "Cockroaches flee light", scenario.light)},
        .showsState = true},
       &Changer::setSettings}};
}

std::vector<ScenarioTool> scenarioTools(const Cast& cast) {
  std::vector<ScenarioTool> tools = timelineTools(cast.scenario);
  std::ranges::move(sceneTools(cast), std::back_inserter(tools));
  return tools;
}

/// Empty if nothing was added.
std::string keyOfAdded(const Scenario& before, const Scenario& after) {
  if (after.events.size() > before.events.size()) return after.events.back().key;
  if (after.uses.size() > before.uses.size()) return after.uses.back().key;
  if (after.monsters.size() > before.monsters.size()) return after.monsters.back().key;
  // A point that is added after the map's start brings that one with it.
  if (after.path.size() == before.path.size() + 2) return after.path[1].key;
  const PathPoint* point = addedTo(before.path, after.path);
  return point != nullptr ? point->key : "";
}

}  // namespace

std::vector<Tool> toolsOf(const Cast& cast, const std::function<SystemPtr(Scenario, const Progress&)>& systemOf) {
  std::vector<Tool> tools;
  for (ScenarioTool& tool : scenarioTools(cast)) {
    const auto change = [&cast, step = tool.step](const Values& values, const Progress& progress) {
      return Changer(cast, values).take(step, progress);
    };
    tools.push_back({std::move(tool.form), [change, systemOf](const Values& values, const Progress& progress) {
                       return systemOf(change(values, progress), progress);
                     }});
    if (tools.back().form.parameter(kMadeKey) == nullptr) continue;
    tools.back().newKey = [&cast, step = tool.step](const Values& values) {
      return keyOfAdded(cast.scenario, Changer(cast, values).sketch(step));
    };
  }
  return tools;
}

std::optional<Scenario> tryChange(const Cast& cast, const Change& change) {
  for (const ScenarioTool& tool : scenarioTools(cast)) {
    if (tool.form.id != change.tool) continue;
    Result<Scenario> changed =
        catchErrors([&] { return Changer(cast, Values(tool.form, change.arguments)).take(tool.step); });
    if (changed) return std::move(*changed);
  }
  return std::nullopt;
}

}  // namespace nodescope::senses
