#include "core/systems/senses/system/reports.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/senses/system/drawing.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

constexpr std::size_t kMostInspected = 200;
constexpr std::size_t kMostFindings = 20;

template <class Wanted>
Table tableOfLog(const Run& run, std::string title, std::size_t most, Wanted wanted) {
  Table table{std::move(title), {"Time", "What"}};
  for (const LogEntry& entry : run.log()) {
    if (!wanted(entry) || table.rows.size() == most) continue;
    table.rows.push_back({{timeText(entry.tick), tellEntry(run.cast(), entry)},
                          toneOf(entry.what),
                          entry.monster ? itemOf(entry.monster) : itemOf(entry.source)});
  }
  return table;
}

std::size_t countOf(const Run& run, Happening what) {
  return static_cast<std::size_t>(std::ranges::count(run.log(), what, &LogEntry::what));
}

CellGrid gridOf(const Cast& cast, const Pool& pool) {
  CellGrid grid{"The pool", std::vector<CellGrid::Cell>(Pool::kSize, {std::nullopt, "Free"})};
  for (const Pool::Slot slot : pool.activeList()) {
    const Sound& sound = pool[slot];
    const std::string tip = sound.source
                                ? fmt::format("{}: {}, volume {}, expires at {:.1f} s", nameOf(cast, sound.source),
                                              typesText(sound.types), sound.volume, sound.expiry)
                                : fmt::format("Kept for player {}; volume {}", slot + 1, sound.volume);
    grid.cells[static_cast<std::size_t>(slot)] = {colourOf(sound.source ? sound.types : kPlayer), tip};
  }
  return grid;
}

Plot plotOf(const Run& run, Tick now) {
  Plot plot{fmt::format("The player's volume: {}", run.playerVolumes()[now]), {}, static_cast<float>(secondsAt(now))};
  Tick tick = 0;
  for (const int volume : run.playerVolumes()) plot.points.emplace_back(secondsAt(tick++), volume);
  return plot;
}

/// "3 1 4…63"
std::string listText(const std::vector<Pool::Slot>& list) {
  std::string text;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const bool inRun = index > 0 && index + 1 < list.size() && std::abs(list[index] - list[index - 1]) == 1 &&
                       std::abs(list[index + 1] - list[index]) == 1;
    if (!inRun) text += (text.ends_with("…") ? "" : " ") + std::to_string(list[index]);
    if (inRun && !text.ends_with("…")) text += "…";
  }
  return list.empty() ? " empty" : text;
}

Offer offerToRemove(std::string reference) {
  return {"Remove", {"remove", {{"what", std::move(reference)}}}};
}

Finding findingOf(const Cast& cast, const LogEntry& entry) {
  Finding finding{.severity = Severity::Warning,
                  .message = fmt::format("At {}, {}.", timeText(entry.tick), tellEntry(cast, entry))};
  finding.position = entry.monster ? entry.from : entry.sound.origin;
  finding.item = entry.monster ? itemOf(entry.monster) : itemOf(entry.source);
  finding.bounds = Bounds::between(finding.position, entry.sound.origin);
  if (entry.monster) finding.overlay.lines.push_back({entry.from, entry.sound.origin, 3, true, {colours::kBad}});
  if (entry.what == Happening::Dropped) {
    finding.code = "sound-dropped";
    finding.effect = "No monster can perceive it.";
    finding.advice = "Corpses and gibs hold their slots for half a minute; have fewer at a time.";
  } else if (entry.what == Happening::FoundNoRoute) {
    finding.code = "no-route-to-food";
    finding.effect = "It stays where it is.";
    finding.advice = "Ask the node graph for this route, and add nodes that its hull can use.";
  } else if (entry.what == Happening::WasStopped) {
    finding.code = "stopped-on-the-way";
    finding.effect = "It never reaches its food or its cover.";
    finding.advice = "Ask the node graph for this route, which shows what is in the way.";
  } else {
    finding.code = "no-cover";
    finding.effect = "It stays in the danger's range.";
    finding.advice = "Put a node behind something nearby, linked for its hull.";
  }
  return finding;
}

Answer reportPool(const Run& run) {
  const std::size_t dropped = countOf(run, Happening::Dropped);
  Answer answer{dropped > 0
                    ? fmt::format("The pool overflows, and drops {}.", counted(dropped, "event"))
                    : fmt::format("At most {} of the pool's {} slots are used.", run.mostSlotsUsed(), Pool::kSize),
                dropped > 0 ? Tone::Warning : Tone::Good};
  answer.tables.push_back(tableOfLog(run, "Dropped", kMostInspected,
                                     [](const LogEntry& entry) { return entry.what == Happening::Dropped; }));
  return answer;
}

std::string tellTotals(const Run& run) {
  const Cast& cast = run.cast();
  return fmt::format("In {}, {} had {} of {} and the player.", timeText(cast.ticks()),
                     counted(cast.monsters.size(), "monster"),
                     counted(countOf(run, Happening::Perceived), "perception"), counted(cast.sources.size(), "event"));
}

}  // namespace

Answer reportMoment(const Run& run, Tick tick) {
  const Cast& cast = run.cast();
  const Moment now = run.at(tick);
  const std::vector<Pool::Slot> active = now.pool.activeList();
  Answer answer{fmt::format("{}: {} of {} slots; next sweep at {:.1f} s", timeText(now.tick), active.size(),
                            Pool::kSize, timeOfSweep(now.sweeps))};
  const auto dropped = std::ranges::count_if(
      run.log(), [&](const LogEntry& entry) { return entry.what == Happening::Dropped && entry.tick <= now.tick; });
  if (dropped > 0) {
    answer.tone = Tone::Warning;
    answer.headline += fmt::format("; {} dropped so far", counted(static_cast<std::size_t>(dropped), "event"));
  }
  answer.notes = {"Active list:" + listText(active) + ". Free list:" + listText(now.pool.freeList()) + '.'};
  answer.grid = gridOf(cast, now.pool);
  answer.plot = plotOf(run, now.tick);
  Table monsters{"Monsters", {"Monster", "State", "Conditions"}};
  for (MonsterId id(0); id.index() < now.monsters.size(); ++id.value) {
    const MonsterState& state = now.monsters[id.index()];
    monsters.rows.push_back({{cast.monster(id).name, stateText(state),
                              state.listening || now.tick == 0 ? conditionsText(state) : "not listening"},
                             state.task == Task::Stranded ? Tone::Warning : Tone::Plain,
                             itemOf(id)});
  }
  answer.tables.push_back(std::move(monsters));
  return answer;
}

Answer reportRun(const Run& run) {
  const Cast& cast = run.cast();
  const std::size_t perceptions = countOf(run, Happening::Perceived);
  const std::size_t dropped = countOf(run, Happening::Dropped);
  Answer answer{tellTotals(run), dropped > 0 ? Tone::Warning : Tone::Plain, {std::string(kNotModelled)}};
  answer.tables.push_back(tableOfLog(run, "Who perceived what", run.log().size(), [](const LogEntry& entry) {
    return entry.monster || entry.what == Happening::Dropped;
  }));
  answer.facts = {Fact::number("seconds", secondsAt(cast.ticks())),
                  Fact::number("monsters", cast.monsters.size()),
                  Fact::number("events", cast.sources.size()),
                  Fact::number("perceptions", perceptions),
                  Fact::number("dropped", dropped),
                  {"visibility", cast.site().level->visibility != nullptr}};
  return answer;
}

void addRecords(const Run& run, Answer& answer) {
  constexpr std::array kCodes{
      "made",       "dropped",  "swept",       "perceived", "turned",          "alerted", "woke",     "struck",
      "took-cover", "no-cover", "went-to-eat", "no-route",  "stayed-in-light", "ate",     "remarked", "stopped"};
  answer.facts.push_back({"log", std::vector<double>()});
  std::size_t index = 0;
  for (const LogEntry& entry : run.log()) {
    const std::string record = fmt::format("log.{}.", index++);
    answer.facts.push_back(Fact::number(record + "time", secondsAt(entry.tick)));
    answer.facts.push_back({record + "what", std::string(kCodes[static_cast<std::size_t>(entry.what)])});
    answer.facts.push_back({record + "event", referenceTo(entry.source)});
    if (!entry.monster) continue;
    answer.facts.push_back({record + "monster", referenceTo(entry.monster)});
    answer.facts.push_back({record + "class", displayText(run.cast().monster(entry.monster).entry.className)});
  }
}

Answer reportOverview(const Run& run) {
  const Cast& cast = run.cast();
  const Answer pool = reportPool(run);
  Answer answer{tellTotals(run), pool.tone == Tone::Good ? Tone::Plain : pool.tone, {pool.headline}, pool.tables};
  Table monsters{"Monsters", {"Monster", "Perceives"}};
  for (MonsterId id(0); id.index() < cast.monsters.size(); ++id.value)
    monsters.rows.push_back(
        {{cast.monster(id).name, typesText(cast.monster(id).maskAtStart())}, Tone::Plain, itemOf(id)});
  Table events{"Sounds and scents", {"Event", "Time", "Volume"}};
  for (const SourceId id : cast.inTimeOrder) {
    const Source& source = cast.source(id);
    events.rows.push_back({{nameOf(cast, id), fmt::format("{:.1f} s", source.time), std::to_string(source.volume)},
                           run.lifeOf(id).dropped() ? Tone::Warning : Tone::Plain,
                           itemOf(id)});
  }
  answer.tables.insert(answer.tables.end(), {std::move(events), std::move(monsters)});
  return answer;
}

Stage stageOf(const Run& run) {
  return {
      "Game time", 0, run.cast().ticks(),
      "Every sound and scent goes into one pool for a while. Monsters that listen pick out those in range, and react.",
      tellTotals(run)};
}

Answer inspectMonster(const Run& run, MonsterId id) {
  const Listener& monster = run.cast().monster(id);
  const MonsterEntry& entry = monster.entry;
  const std::string reference = referenceTo(id);
  Answer answer{fmt::format("{}, {}", monster.name, reference)};
  if (!monster.species.known)
    answer.notes.emplace_back("The profile does not know its class, so it has the default mask.");
  if (monster.waitsInScript)
    answer.notes.emplace_back(
        "It waits in a script's idle animation, and perceives nothing. Move or alert it to end that.");
  answer.tables.push_back({{},
                           {},
                           {{{"Perceives", typesText(monster.maskAtStart())}},
                            {{"Sensitivity", fmt::format("{}", monster.senses().sensitivity)}},
                            {{"Ears", formatPoint(monster.ears(*entry.at))}},
                            {{"Hull", std::string(nameOf(monster.species.rules.hull))}},
                            {{"Starts", wordFor(entry.mood, moodNames())}}}});
  answer.tables.push_back(
      tableOfLog(run, "What it does", kMostInspected, [id](const LogEntry& each) { return each.monster == id; }));
  answer.drawing.overlay.markers.push_back({monster.ears(*entry.at), MarkerShape::Ring, 22, {colours::kHighlight}});

  const auto offerState = [&](std::string title, std::string key, std::string value) {
    answer.offers.push_back(
        {std::move(title), {"state", {{"monster", reference}, {std::move(key), std::move(value)}}}});
  };
  const Habit habit = monster.senses().habit;
  if (entry.mood != Mood::Idle) offerState("Start idle", "state", "idle");
  if (entry.mood != Mood::Combat) offerState("Start in combat", "state", "combat");
  if (entry.mood != Mood::Asleep && habit == Habit::SleepsInPacks) offerState("Start asleep", "state", "asleep");
  if (habit == Habit::Scavenges)
    offerState(entry.inLight ? "Put in the dark" : "Put in the light", "light", entry.inLight ? "no" : "yes");
  if (!entry.entity) answer.offers.push_back(offerToRemove(reference));
  return answer;
}

Answer inspectSource(const Run& run, SourceId id) {
  const Cast& cast = run.cast();
  const Source& source = cast.source(id);
  const Run::Life& life = run.lifeOf(id);
  Answer answer{fmt::format("{}, {}", nameOf(cast, id), referenceTo(id)), life.dropped() ? Tone::Warning : Tone::Plain};
  answer.tables.push_back({{},
                           {},
                           {{{"Types", typesText(source.types)}},
                            {{"Volume", std::to_string(source.volume)}},
                            {{"At", formatPoint(source.at)}},
                            {{"Made", fmt::format("{:.2f} s{}", source.time, life.made ? "" : ", after the end")}},
                            {{"Expires", fmt::format("{:.2f} s", source.time + source.seconds)}}}});
  answer.tables.push_back(
      tableOfLog(run, "What it does", kMostInspected, [id](const LogEntry& each) { return each.source == id; }));
  addSphere(answer.drawing.overlay, source.at, static_cast<float>(source.volume), {colourOf(source.types)});
  if (id.index() < cast.scenario.events.size()) answer.offers.push_back(offerToRemove(referenceTo(id)));
  return answer;
}

Answer inspectPathPoint(const Run& run, std::size_t index) {
  const Cast& cast = run.cast();
  const PathPoint& point = cast.player.path()[index];
  Answer answer{index == 0 ? "The player's start" : fmt::format("The player's path, point:{}", index)};
  answer.tables.push_back({{},
                           {},
                           {{{"At", formatPoint(point.at)}},
                            {{"Arrives", fmt::format("{:.2f} s", cast.player.arrival(index))}},
                            {{"Moves there by", wordFor(point.gait, gaitNames())}},
                            {{"Action", wordFor(point.action, actionNames())}},
                            {{"Waits", fmt::format("{} s", point.wait)}}}});
  answer.tables.push_back(tableOfLog(run, "Who hears the player", kMostInspected, [](const LogEntry& each) {
    return !each.source && each.what == Happening::Perceived;
  }));
  answer.drawing.overlay.markers.push_back(
      {raised(point.at, kPlayerOriginHeight), MarkerShape::Ring, 22, {colours::kHighlight}});
  if (!cast.scenario.path.empty()) answer.offers.push_back(offerToRemove(fmt::format("point:{}", index)));
  return answer;
}

std::vector<Finding> findTrouble(const Run& run) {
  std::vector<Finding> findings;
  std::map<Happening, std::size_t> counts;
  for (const LogEntry& entry : run.log()) {
    if (toneOf(entry.what) == Tone::Warning && ++counts[entry.what] <= kMostFindings)
      findings.push_back(findingOf(run.cast(), entry));
  }
  return rankAndFold(std::move(findings));
}

}  // namespace nodescope::senses
