#include "core/systems/senses/system/reports.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/senses/system/drawing.h"
#include "core/systems/senses/system/timeline_list.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

std::size_t countOf(const Run& run, Happening what) {
  return static_cast<std::size_t>(std::ranges::count(run.log(), what, &LogEntry::what));
}

CellGrid gridOf(const Cast& cast, const Pool& pool) {
  CellGrid grid{"The pool", std::vector<CellGrid::Cell>(Pool::kSize, {std::nullopt, "Free"})};
  for (const Pool::Slot slot : pool.activeList()) {
    const Sound& sound = pool[slot];
    const std::string tip = sound.stimulus.source
                                ? fmt::format("{}: {}, volume {}, expires at {:.1f} s", nameOf(cast, sound.stimulus),
                                              typesText(sound.types), sound.volume, sound.expiry)
                                : fmt::format("Kept for player {}; volume {}", slot + 1, sound.volume);
    grid.cells[static_cast<std::size_t>(slot)] = {colourOf(sound.stimulus.source ? sound.types : kPlayer), tip};
  }
  return grid;
}

Plot plotOf(const Run& run, Tick now) {
  Plot plot{fmt::format("The {}player's volume: {}", run.cast().players.size() > 1 ? "loudest " : "",
                        run.playerVolumes()[now]),
            {},
            static_cast<float>(secondsAt(now))};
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
  return fmt::format("In {}, {} had {} of {} and {}.", timeText(cast.ticks()), counted(cast.monsterCount(), "monster"),
                     counted(countOf(run, Happening::Perceived), "perception"), counted(cast.sources.size(), "event"),
                     cast.players.size() == 1 ? "the player" : counted(cast.players.size(), "player"));
}

Table tableOfPlayers(const Cast& cast, const Moment& now) {
  Table table{"Players", {"Player", "Slot", "Volume", "Flash (our own)"}};
  for (std::size_t index = 0; index < cast.players.size(); ++index) {
    const PlayerId player = cast.players[index].player();
    table.rows.push_back(
        {{std::to_string(player.value + 1), std::to_string(player.value), std::to_string(now.pool[player.value].volume),
          fmt::format("{:.0f}", now.players[index].flash)},
         Tone::Plain,
         itemOf(cast, {.player = player})});
  }
  return table;
}

/// Those that perceive something or are on their way come first.
Table tableOfStates(const Cast& cast, const Moment& now) {
  Table table{"Monsters", {"Monster", "State", "Conditions"}};
  std::ptrdiff_t busy = 0;
  for (MonsterId id(0); id.index() < now.monsters.size(); ++id.value) {
    const MonsterState& state = now.monsters[id.index()];
    if (!cast.monster(id).takesPart()) continue;
    const bool isDeaf = state.present && !state.listening && now.tick > 0;
    table.rows.insert(state.perceived.any() || !state.way.empty() ? table.rows.begin() + busy++ : table.rows.end(),
                      {{cast.monster(id).name, stateText(state), isDeaf ? "not listening" : conditionsText(state)},
                       state.task == Task::Stranded ? Tone::Warning : Tone::Plain,
                       itemOf(id)});
  }
  return table;
}

}  // namespace

Table tableOfLog(const Run& run, std::string title, std::size_t most,
                 const std::function<bool(const LogEntry&)>& wanted) {
  Table table{std::move(title), {"Time", "What"}};
  for (const LogEntry& entry : run.log()) {
    if (!wanted(entry) || table.rows.size() == most) continue;
    table.rows.push_back({{timeText(entry.tick), tellEntry(run.cast(), entry)},
                          toneOf(entry.what),
                          entry.monster ? itemOf(entry.monster) : itemOf(run.cast(), entry.stimulus)});
  }
  return table;
}

Offer offerLight() {
  return {"Turn light on", {"settings", {{"lighting", "yes"}}}};
}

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
  answer.tables = {tableOfPlayers(cast, now), tableOfStates(cast, now)};
  return answer;
}

Answer reportRun(const Run& run) {
  const Cast& cast = run.cast();
  const std::size_t perceptions = countOf(run, Happening::Perceived);
  const std::size_t dropped = countOf(run, Happening::Dropped);
  Answer answer{tellTotals(run), dropped > 0 ? Tone::Warning : Tone::Plain, {std::string(kNotModelled)}};
  if (cast.scenario.light) answer.notes.emplace_back(kOwnLight);
  answer.tables.push_back(tableOfLog(run, "Who perceived what", run.log().size(), [](const LogEntry& entry) {
    return entry.monster || entry.what == Happening::Dropped || entry.what == Happening::Used;
  }));
  answer.facts = {Fact::number("seconds", secondsAt(cast.ticks())),
                  Fact::number("monsters", cast.monsterCount()),
                  Fact::number("players", cast.players.size()),
                  Fact::number("events", cast.sources.size()),
                  Fact::number("perceptions", perceptions),
                  Fact::number("dropped", dropped),
                  {"visibility", cast.site().level->visibility != nullptr}};
  return answer;
}

void addRecords(const Run& run, Answer& answer) {
  constexpr std::array kCodes{"made",        "dropped",  "swept",           "perceived",  "turned",
                              "alerted",     "woke",     "struck",          "took-cover", "no-cover",
                              "went-to-eat", "no-route", "stayed-in-light", "ate",        "remarked",
                              "stopped",     "used",     "appeared",        "fled",       "no-dark"};
  answer.facts.push_back({"log", std::vector<double>()});
  std::size_t index = 0;
  for (const LogEntry& entry : run.log()) {
    const std::string record = fmt::format("log.{}.", index++);
    answer.facts.push_back(Fact::number(record + "time", secondsAt(entry.tick)));
    answer.facts.push_back({record + "what", std::string(kCodes[static_cast<std::size_t>(entry.what)])});
    answer.facts.push_back({record + "event", referenceTo(entry.stimulus)});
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
  for (MonsterId id(0); id.index() < cast.monsters.size(); ++id.value) {
    const Listener& monster = cast.monster(id);
    monsters.rows.push_back(
        {{monster.name, monster.takesPart() ? typesText(monster.maskAtStart()) : "not made"}, Tone::Plain, itemOf(id)});
  }
  answer.tables.insert(answer.tables.end(), {listTimeline(run), std::move(monsters)});
  if (!cast.scenario.light && std::ranges::any_of(cast.monsters, &Listener::fearsLight)) {
    answer.notes.emplace_back("Light is off, so cockroaches ignore lightmaps and muzzle flashes.");
    answer.offers.push_back(offerLight());
  }
  return answer;
}

Stage stageOf(const Run& run) {
  return {
      "Game time",
      0,
      run.cast().ticks(),
      "Every sound and scent goes into one pool for a while. Monsters that listen pick out those in range, and react.",
      tellTotals(run),
      kTicksPerSecond};
}

}  // namespace nodescope::senses
