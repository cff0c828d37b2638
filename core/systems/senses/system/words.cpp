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

struct UsageWords {
  std::string_view order;
  std::string_view done;
};

UsageWords wordsOf(Usage usage) {
  switch (usage) {
    case Usage::Door:
      return {"Use it", "is used"};
    case Usage::Breakable:
      return {"Break it", "is broken"};
    case Usage::Unbreakable:
      return {"Hit it", "does not break"};
    case Usage::Button:
      return {"Press it", "is pressed"};
    case Usage::Maker:
      return {"Make its monster", "is set off"};
    case Usage::None:
      return {"", "cannot be used"};
    default:
      return {"Set it off", "is set off"};
  }
}

std::string lightText(const Cast& cast, const LogEntry& entry) {
  return fmt::format("{} ({})", entry.stimulus.player ? nameOf(cast, entry.stimulus) + "'s muzzle flash" : "the light",
                     entry.light);
}

}  // namespace

Item itemOf(MonsterId monster) {
  return monster ? Item{ItemKind::Actor, static_cast<std::uint32_t>(monster.value)} : Item{};
}

Item itemOf(SourceId source) {
  return {ItemKind::Sound, static_cast<std::uint32_t>(source.value)};
}

Item itemOf(UseId use) {
  return {ItemKind::Object, static_cast<std::uint32_t>(use.value)};
}

Item itemOfPoint(std::size_t number) {
  return {ItemKind::Spot, static_cast<std::uint32_t>(number)};
}

Item itemOf(const Cast& cast, const Stimulus& stimulus) {
  if (stimulus.source) return itemOf(stimulus.source);
  if (stimulus.use) return itemOf(stimulus.use);
  return cast.indexOf(stimulus.player) ? itemOfPoint(cast.firstPointOf(stimulus.player)) : Item{};
}

std::string referenceTo(MonsterId monster) {
  return fmt::format("monster:{}", monster.value);
}

std::string referenceTo(const Stimulus& stimulus) {
  if (stimulus.source) return fmt::format("event:{}", stimulus.source.value);
  if (stimulus.use) return fmt::format("use:{}", stimulus.use.value);
  if (!stimulus.player) return "light";
  return stimulus.player == kFirstPlayer ? "player" : fmt::format("player:{}", stimulus.player.value + 1);
}

std::string nameOf(const Cast& cast, const Stimulus& stimulus) {
  if (stimulus.source)
    return fmt::format("{} {}", wordFor(cast.source(stimulus.source).kind, sourceKindNames()), stimulus.source.value);
  if (stimulus.use) {
    const Use& use = cast.use(stimulus.use);
    return use.entity ? cast.habitat().entity(use.entity).describe() : displayText(use.entityKey);
  }
  if (!stimulus.player) return "the light";
  return cast.players.size() == 1 ? "the player" : fmt::format("player {}", stimulus.player.value + 1);
}

std::string_view verbOf(Usage usage) {
  return wordsOf(usage).order;
}

std::string useText(const Cast& cast, UseId use) {
  const EntityId entity = cast.use(use).entity;
  return fmt::format("{} {}", nameOf(cast, {.use = use}),
                     entity ? wordsOf(usageOf(cast.site(), entity)).done : "is not in the map");
}

std::string effectsText(const Cast& cast, std::span<const Effect> effects, UseId use) {
  std::size_t explosions = 0;
  std::vector<std::string> made;
  for (const Effect& effect : effects) {
    if (effect.use != use || !effect.makesSomething()) continue;
    if (effect.kind == Effect::Kind::Explosion) {
      ++explosions;
      continue;
    }
    const std::string_view className = cast.habitat().entity(effect.entity).text("monstertype");
    made.push_back((className.empty() ? "something without a class" : displayText(className)) +
                   (cast.monsterOfEntity(effect.entity) ? "" : " (which does not listen)"));
  }
  if (explosions > 0) made.insert(made.begin(), explosions == 1 ? "an explosion" : counted(explosions, "explosion"));
  return made.empty() ? "makes no sound or scent for monsters" : "makes " + listed(made, 4);
}

std::string timeText(Tick tick) {
  return fmt::format("{:.1f} s", secondsAt(tick));
}

std::string typesText(SoundTypes types) {
  return types == 0 ? "nothing" : listed(wordsFor(types), 7);
}

std::string stateText(const MonsterState& state) {
  constexpr std::array kTasks{"",         ", taking cover", ", in cover", ", going to eat",
                              ", eating", ", striking",     ", no route", ", fleeing"};
  if (!state.present) return "not made yet";
  return wordFor(state.mood, moodNames()) + kTasks[static_cast<std::size_t>(state.task)];
}

std::string conditionsText(const MonsterState& state) {
  std::vector<std::string> conditions;
  if (state.hears()) conditions.emplace_back("hear");
  if (state.smells()) conditions.emplace_back("smell");
  if (state.smellsFood()) conditions.emplace_back("smell food");
  if (state.lit) conditions.emplace_back("light");
  return listed(conditions);
}

std::string deedText(const Cast& cast, const LogEntry& entry) {
  const std::string source = nameOf(cast, entry.stimulus);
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
                             : cast.habitat().entity(entry.blocker).describe() + " stops it");
    case Happening::Used:
      return useText(cast, entry.stimulus.use) + ", and " + effectsText(cast, cast.effects, entry.stimulus.use);
    case Happening::Appeared:
      return "appears, because " + useText(cast, entry.stimulus.use);
    case Happening::Fled:
      return "flees from " + lightText(cast, entry);
    case Happening::FoundNoDark:
      return "finds nowhere to flee from " + lightText(cast, entry);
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
