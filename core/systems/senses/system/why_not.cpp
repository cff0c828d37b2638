#include "core/systems/senses/system/why_not.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/senses/system/drawing.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

/// In the order of the tests, so that a greater one got further.
enum class Verdict : std::uint8_t { PoolFull, NotYet, Swept, NotMade, Mask, NotListening, Range, NearerWon, Perceived };

struct Hearing {
  Verdict verdict = Verdict::NotYet;
  Tick tick = 0;
  Vec3 ears{0};
  std::vector<PlayerState> players;
  Sound sound;
  float shortBy = 0;
  Sound winner;

  bool beats(const Hearing& other) const {
    return verdict != other.verdict ? verdict > other.verdict : verdict <= Verdict::Range && shortBy < other.shortBy;
  }
};

Hearing judge(const Run& run, const Moment& now, MonsterId id, const Stimulus& stimulus) {
  const SourceId source = stimulus.source;
  const Listener& monster = run.cast().monster(id);
  const MonsterState& state = now.monsters[id.index()];
  Hearing hearing{Verdict::NotYet, now.tick, monster.ears(state.origin), now.players};
  Pool::Slot slot = stimulus.player.value;
  if (!source) {
    hearing.sound = now.pool[slot];
  } else {
    const Source& made = run.cast().source(source);
    const Run::Life& life = run.lifeOf(source);
    hearing.sound = {made.at, made.types, made.volume, made.time + made.seconds, stimulus};
    slot = life.slot;
    if (life.dropped()) hearing.verdict = Verdict::PoolFull;
    if (life.swept && now.tick >= *life.swept) hearing.verdict = Verdict::Swept;
    if (hearing.verdict != Verdict::NotYet || !life.made || now.tick < *life.made) return hearing;
  }
  hearing.shortBy = glm::distance(hearing.ears, hearing.sound.origin) - monster.reach(hearing.sound.volume);
  const Pool::Slot best = (hearing.sound.types & kSounds) != 0 ? state.bestSound : state.bestScent;
  if (best != Pool::kEnd) hearing.winner = now.pool[best];
  hearing.verdict =
      !state.present ? Verdict::NotMade
      : (hearing.sound.types & monster.mask(state.mood)) == 0 && !state.perceived[static_cast<std::size_t>(slot)]
          ? Verdict::Mask
      : !state.listening                   ? Verdict::NotListening
      : hearing.shortBy > 0                ? Verdict::Range
      : best != slot && best != Pool::kEnd ? Verdict::NearerWon
                                           : Verdict::Perceived;
  return hearing;
}

Hearing closest(const Run& run, MonsterId id, const Stimulus& stimulus) {
  const SourceId source = stimulus.source;
  const Tick end = run.cast().ticks();
  const Tick first = source ? run.lifeOf(source).made.value_or(end) : 1;
  const Tick last = !source ? end : run.lifeOf(source).dropped() ? first : run.lifeOf(source).swept.value_or(end);
  Moment now = run.at(first);
  Hearing best = judge(run, now, id, stimulus);
  while (now.tick < last && best.verdict != Verdict::Perceived) {
    advance(run.cast(), now, nullptr);
    if (const Hearing next = judge(run, now, id, stimulus); next.beats(best)) best = next;
  }
  return best;
}

std::string whyMasked(const Listener& monster, SoundTypes types) {
  if (monster.classMask() == 0) return "its class perceives nothing";
  if ((types & monster.classMask()) == 0)
    return fmt::format("its mask holds {}, but not {}", typesText(monster.classMask()), typesText(types));
  if (monster.waitsInScript) return "it waits in a script's idle animation, and perceives nothing there";
  if ((types & monster.mask(Mood::Alert)) != 0) return fmt::format("while it is idle it ignores {}", typesText(types));
  return fmt::format("its schedule's mask leaves out {}", typesText(types));
}

std::string reasonOf(const Run& run, const Listener& monster, const Hearing& hearing) {
  const Cast& cast = run.cast();
  const Sound& sound = hearing.sound;
  switch (hearing.verdict) {
    case Verdict::PoolFull:
      return "the pool was full, so the event was dropped";
    case Verdict::NotYet:
      return fmt::format("it only happens at {:.1f} s", cast.source(sound.stimulus.source).time);
    case Verdict::Swept:
      return "it was swept from the pool at " + timeText(*run.lifeOf(sound.stimulus.source).swept);
    case Verdict::NotMade:
      return monster.making ? "its maker only makes it at " + timeText(monster.firstTick())
                            : "nothing sets its maker off";
    case Verdict::Mask:
      return whyMasked(monster, sound.types);
    case Verdict::NotListening:
      return "no player is in its potentially visible set, and it is not in combat, so it does not listen";
    case Verdict::Range:
      return fmt::format("it is {} out of range: {:.0f} away, and a volume of {} carries {:.0f}",
                         counted(static_cast<std::size_t>(std::ceil(hearing.shortBy)), "unit"),
                         glm::distance(hearing.ears, sound.origin), sound.volume, monster.reach(sound.volume));
    case Verdict::NearerWon:
      return fmt::format("{} is nearer, at {:.0f} units against {:.0f}, and only the nearest counts",
                         nameOf(cast, hearing.winner.stimulus), glm::distance(hearing.ears, hearing.winner.origin),
                         glm::distance(hearing.ears, sound.origin));
    case Verdict::Perceived:
      break;
  }
  return {};
}

Table tableOfTests(const Listener& monster, const Hearing& hearing) {
  constexpr std::array<std::pair<const char*, Verdict>, 6> kTests{{{"It is in the pool", Verdict::Swept},
                                                                   {"The monster is there", Verdict::NotMade},
                                                                   {"Its type is in the mask", Verdict::Mask},
                                                                   {"The monster listens", Verdict::NotListening},
                                                                   {"It is in range", Verdict::Range},
                                                                   {"It is the nearest", Verdict::NearerWon}}};
  Table table{"The tests, at " + timeText(hearing.tick)};
  for (const auto& [title, failure] : kTests) {
    if (failure == Verdict::NotMade && !monster.fromMaker) continue;
    const bool passes = hearing.verdict > failure;
    table.rows.push_back({{title, passes ? "yes" : "no"}, passes ? Tone::Good : Tone::Bad});
    if (!passes) break;
  }
  return table;
}

Overlay draw(const Listener& monster, const Hearing& hearing) {
  const Sound& sound = hearing.sound;
  const Mark verdict{hearing.verdict == Verdict::Perceived ? colours::kGood : colours::kBad};
  Overlay overlay;
  addSphere(overlay, sound.origin, monster.reach(sound.volume), {colourOf(sound.types)});
  overlay.markers.push_back({sound.origin, MarkerShape::Diamond, 14, {colourOf(sound.types)}});
  overlay.markers.push_back({hearing.ears, MarkerShape::Square, 14, verdict});
  overlay.lines.push_back({sound.origin, hearing.ears, 2, true, verdict});
  overlay.keys = {{"The event, and how far this monster perceives it", colourOf(sound.types), MarkerShape::Diamond},
                  {"The monster's ears", verdict.colour, MarkerShape::Square}};
  overlay.labels.push_back(
      {hearing.ears,
       monster.name +
           (hearing.verdict == Verdict::Range ? fmt::format(": {:.0f} too far", std::ceil(hearing.shortBy)) : ""),
       verdict});
  if (hearing.verdict == Verdict::NearerWon)
    overlay.lines.push_back({hearing.winner.origin, hearing.ears, 3, true, {colourOf(hearing.winner.types)}});
  if (hearing.verdict != Verdict::NotListening) return overlay;
  for (const PlayerState& player : hearing.players) {
    const Vec3 eyes = player.eyes();
    overlay.markers.push_back({eyes, MarkerShape::Disc, 14, {colourOf(kPlayer)}});
    overlay.labels.push_back({eyes, "a player, out of its visible set", {colourOf(kPlayer)}});
  }
  return overlay;
}

}  // namespace

Answer explainReaction(const Run& run, MonsterId monster, const Stimulus& stimulus, std::optional<Tick> tick) {
  constexpr std::array kCodes{"pool-full",     "not-yet", "swept",      "not-made", "mask",
                              "not-listening", "range",   "nearer-won", "perceived"};
  constexpr std::size_t kMostDeeds = 12;
  const Cast& cast = run.cast();
  const Listener& listener = cast.monster(monster);
  const Hearing hearing = tick ? judge(run, run.at(*tick), monster, stimulus) : closest(run, monster, stimulus);
  const bool perceived = hearing.verdict == Verdict::Perceived;
  Answer answer{
      perceived ? fmt::format("{} perceives {} at {}.", listener.name, nameOf(cast, stimulus), timeText(hearing.tick))
                : fmt::format("{} does not react to {}: {}.", listener.name, nameOf(cast, stimulus),
                              reasonOf(run, listener, hearing)),
      perceived ? Tone::Good : Tone::Warning};
  if (!tick && !perceived)
    answer.notes.push_back("This is the closest that it came, at " + timeText(hearing.tick) + '.');
  Table deeds{"What it does about it", {"Time", "What"}};
  for (const LogEntry& entry : run.log()) {
    if (entry.monster != monster || entry.stimulus != stimulus || entry.what == Happening::Perceived ||
        deeds.rows.size() == kMostDeeds)
      continue;
    deeds.rows.push_back({{timeText(entry.tick), deedText(cast, entry)}, toneOf(entry.what)});
  }
  if (perceived && deeds.rows.empty())
    answer.notes.emplace_back(
        "It does nothing about it: only an idle monster turns, and its class has no habit for this type.");
  answer.notes.emplace_back(kNotModelled);
  answer.tables.push_back(tableOfTests(listener, hearing));
  if (!deeds.rows.empty()) answer.tables.push_back(std::move(deeds));
  answer.drawing.overlay = draw(listener, hearing);
  answer.facts = {{"verdict", std::string(kCodes[static_cast<std::size_t>(hearing.verdict)])},
                  Fact::number("time", secondsAt(hearing.tick))};
  if (hearing.verdict == Verdict::Range) answer.facts.push_back(Fact::number("shortBy", hearing.shortBy));
  return answer;
}

}  // namespace nodescope::senses
