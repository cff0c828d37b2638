#include "core/systems/senses/system/words.h"

#include <fmt/format.h>

#include "core/base/io/text.h"

namespace nodescope::senses {
namespace {

std::string_view whyNoRoute(RouteOutcome outcome) {
  switch (outcome) {
    case RouteOutcome::StuckAtStart:
      return "it is stuck where it stands";
    case RouteOutcome::NoGraph:
      return "it cannot walk straight there, and the map has no graph";
    case RouteOutcome::NoNodeAtStart:
      return "it sees no node";
    case RouteOutcome::NoNodeAtGoal:
      return "no node is in sight of it";
    case RouteOutcome::TableFails:
      return "the routing table has lost it";
    default:
      return "no links for its hull lead there";
  }
}

}  // namespace

Item itemOf(MonsterId monster) {
  return monster ? Item{ItemKind::Actor, static_cast<std::uint32_t>(monster.value)} : Item{};
}

Item itemOf(SourceId source) {
  return source ? Item{ItemKind::Sound, static_cast<std::uint32_t>(source.value)} : Item{ItemKind::Spot, 0};
}

std::string referenceTo(MonsterId monster) {
  return fmt::format("monster:{}", monster.value);
}

std::string referenceTo(SourceId source) {
  return source ? fmt::format("event:{}", source.value) : "player";
}

std::string nameOf(const Cast& cast, SourceId source) {
  return source ? fmt::format("{} {}", wordFor(cast.source(source).kind, sourceKindNames()), source.value)
                : "the player";
}

std::string timeText(Tick tick) {
  return fmt::format("{:.1f} s", secondsAt(tick));
}

std::string typesText(SoundTypes types) {
  return types == 0 ? "nothing" : listed(wordsFor(types), 7);
}

std::string stateText(const MonsterState& state) {
  constexpr std::array kTasks{"",         ", taking cover", ", in cover", ", going to eat",
                              ", eating", ", striking",     ", no route"};
  return wordFor(state.mood, moodNames()) + kTasks[static_cast<std::size_t>(state.task)];
}

std::string conditionsText(const MonsterState& state) {
  std::vector<std::string> conditions;
  if (state.hears()) conditions.emplace_back("hear");
  if (state.smells()) conditions.emplace_back("smell");
  if (state.smellsFood()) conditions.emplace_back("smell food");
  return listed(conditions);
}

std::string deedText(const Cast& cast, const LogEntry& entry) {
  const std::string source = nameOf(cast, entry.source);
  switch (entry.what) {
    case Happening::Made:
      return fmt::format("{} takes slot {}", source, entry.slot);
    case Happening::Dropped:
      return source + " is dropped: the pool is full";
    case Happening::Swept:
      return fmt::format("{} is swept from slot {}", source, entry.slot);
    case Happening::Perceived:
      return fmt::format(
          "{} {} from {:.0f} units, within {:.0f}", (entry.sound.types & kSounds) != 0 ? "hears" : "smells", source,
          glm::distance(entry.from, entry.sound.origin), cast.monster(entry.monster).reach(entry.sound.volume));
    case Happening::Turned:
      return "turns to " + source;
    case Happening::Alerted:
      return "is alerted by " + source;
    case Happening::Woke:
      return "is woken by " + source;
    case Happening::Struck:
      return "strikes at " + source;
    case Happening::TookCover:
      return "takes cover from " + source;
    case Happening::FoundNoCover:
      return "has no route to any cover from " + source;
    case Happening::WentToEat:
      return "goes to eat " + source;
    case Happening::FoundNoRoute:
      return fmt::format("smells {} but has no route: {}", source, whyNoRoute(entry.route));
    case Happening::StayedInLight:
      return "stays away from " + source + ", being in the light";
    case Happening::Ate:
      return "reaches " + source + " and eats";
    case Happening::Remarked:
      return "remarks on the smell of " + source;
    case Happening::WasStopped:
      return fmt::format("sets out because of {}, but {}", source,
                         !entry.blocker ? "does not arrive"
                         : entry.blocker == kWorldEntity
                             ? "a wall or an edge stops it"
                             : cast.habitat->entity(entry.blocker).describe() + " stops it");
  }
  return {};
}

std::string tellEntry(const Cast& cast, const LogEntry& entry) {
  return (entry.monster ? cast.monster(entry.monster).name + ' ' : "") + deedText(cast, entry);
}

Tone toneOf(Happening what) {
  const bool trouble = what == Happening::Dropped || what == Happening::FoundNoCover ||
                       what == Happening::FoundNoRoute || what == Happening::WasStopped;
  return trouble ? Tone::Warning : Tone::Plain;
}

}  // namespace nodescope::senses
