#pragma once

#include "core/agents/routes/table_lookup.h"
#include "core/systems/senses/cast.h"
#include "core/systems/senses/pool.h"

namespace nodescope::senses {

enum class Task : std::uint8_t { None, TakingCover, InCover, GoingToEat, Eating, Striking, Stranded, Fleeing };

struct MonsterState {
  Vec3 origin{0};
  float yaw = 0;
  LeafId leaf;
  Mood mood = Mood::Idle;
  bool hungry = true;
  bool present = true;  ///< A maker's monster is not, until it is made.

  /// These three are kept only for one that fears light.
  int light = 0;
  bool lit = false;
  int endured = 0;  ///< It has looked in vain for somewhere darker than this, and will not look again.

  bool listening = false;
  Pool::SlotSet perceived;
  Pool::SlotSet noted;  ///< Those that the log has told of.
  SoundTypes perceivedTypes = 0;
  Pool::Slot bestSound = Pool::kEnd;
  Pool::Slot bestScent = Pool::kEnd;
  Pool::Slot nearestFood = Pool::kEnd;

  Task task = Task::None;
  std::vector<Vec3> way;  ///< Where it will be at each tick, with the next one last.
  Stimulus sentBy;
  bool willArrive = false;
  EntityId blocker;  ///< What will stop it otherwise.
  /// What it last reacted to, so that it does so once. No value: nothing.
  std::optional<Stimulus> faced;
  std::optional<Stimulus> answered;
  std::optional<Tick> lastRemark;

  bool hears() const { return (perceivedTypes & kSounds) != 0; }
  bool smells() const { return (perceivedTypes & kScents) != 0; }
  bool smellsFood() const { return (perceivedTypes & kFood) != 0; }
  bool operator==(const MonsterState&) const = default;
};

struct PlayerState {
  Vec3 feet{0};
  PlayerNoise noise;
  float flash = 0;

  Vec3 eyes() const { return raised(feet, kPlayerEyeHeight); }
  bool operator==(const PlayerState&) const = default;
};

/// Whether it listens at all, while the players see these leaves.
inline bool wouldListen(const Listener& listener, const MonsterState& state, const VisibleSet& visible) {
  return state.mood == Mood::Combat || listener.senses().listensUnseen || visible.holds(state.leaf);
}

/// All that changes, at the end of a tick.
struct Moment {
  Tick tick = 0;
  int frame = 0;
  int sweeps = 0;
  std::size_t sourcesMade = 0;
  Pool pool;
  std::vector<PlayerState> players;  ///< As in the cast.
  VisibleSet visible;
  std::vector<MonsterState> monsters;

  bool operator==(const Moment&) const = default;
};

enum class Happening : std::uint8_t {
  Made,
  Dropped,
  Swept,
  Perceived,
  Turned,
  Alerted,
  Woke,
  Struck,
  TookCover,
  FoundNoCover,
  WentToEat,
  FoundNoRoute,
  StayedInLight,
  Ate,
  Remarked,
  WasStopped,
  Used,
  Appeared,
  Fled,
  FoundNoDark,
};

struct LogEntry {
  Tick tick = 0;
  Happening what = Happening::Made;
  Stimulus stimulus;
  MonsterId monster;
  Vec3 from{0};  ///< The monster's ears.
  Sound sound;
  Pool::Slot slot = Pool::kEnd;
  RouteOutcome route = RouteOutcome::Straight;  ///< Why no route was found.
  EntityId blocker;                             ///< What stopped it on the way.
  int light = 0;                                ///< What it fled from.
};

/// In order of time.
using Log = std::vector<LogEntry>;

Moment startOf(const Cast& cast);
/// Runs one tick. The log may be null.
void advance(const Cast& cast, Moment& moment, Log* log);

/// The first sweep comes after a second, and then one every 0.3 s.
constexpr double timeOfSweep(int earlierSweeps) {
  return 1 + 0.3 * earlierSweeps;
}

}  // namespace nodescope::senses
