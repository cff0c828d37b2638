#pragma once

#include "core/systems/senses/sound.h"

namespace nodescope::senses {

enum class SourceKind : std::uint8_t { Gunshot, Explosion, Grenade, Mortar, Gib, Corpse, Garbage, Landing, Noise };

/// Something that puts one sound or scent into the pool.
struct Source {
  SourceKind kind = SourceKind::Gunshot;
  double time = 0;
  Vec3 at{0};
  SoundTypes types = 0;
  int volume = 0;
  double seconds = 0;
  std::string key;  ///< See `giveKeys`.
  EntityId entity;  ///< What explodes, if a use of the map makes it. Files have no such events.

  /// With the types, volume and life that the game gives the kind.
  static Source of(SourceKind kind, double time, Vec3 at);
  bool operator==(const Source&) const = default;
};

enum class Gait : std::uint8_t { Run, Walk, Crouch };
enum class Action : std::uint8_t {
  None,
  Jump,
  QuietShot,
  Shot,
  LoudShot,
  CrowbarOnBody,
  CrowbarOnWall,
  LaunchGrenade,
  HardLanding
};

/// How a player gets to a point. A straight line also goes through walls.
enum class Course : std::uint8_t { Straight, Floor };

/// A player goes here, acts, and waits.
struct PathPoint {
  Vec3 at{0};  ///< On the floor.
  Gait gait = Gait::Run;
  float speed = 0;  ///< 0: the gait's.
  Action action = Action::None;
  double wait = 0;
  std::string key;
  Course course = Course::Straight;
  PlayerId player = kFirstPlayer;

  bool operator==(const PathPoint&) const = default;
};

enum class Mood : std::uint8_t { Idle, Alert, Combat, Asleep };

/// A monster to add, or one of the map's to set up.
struct MonsterEntry {
  EntityId entity;  ///< One of the map's, once it has been found.
  std::string className;
  std::optional<Vec3> at;
  float yaw = 0;
  Mood mood = Mood::Idle;
  bool hungry = true;
  bool inLight = false;
  SoundTypes scheduleMask = kAllTypes;
  std::string key;        ///< Of one that is added.
  std::string entityKey;  ///< Of one of the map's.

  bool isAdded() const { return !entity && entityKey.empty(); }
  bool operator==(const MonsterEntry&) const = default;
};

/// One of the map's entities is used, broken or set off.
struct Use {
  double time = 0;
  EntityId entity;  ///< Once it has been found.
  std::string entityKey;
  std::string key;

  bool operator==(const Use&) const = default;
};

/// What happens, as a user sets it up. docs/sounds-and-scents.md describes the file.
struct Scenario {
  static constexpr int kMostSeconds = 3600;
  static constexpr std::size_t kMostMonsters = 500;
  static constexpr std::size_t kMostEvents = 20'000;
  static constexpr std::size_t kMostUses = 200;
  static constexpr int kMostPlayers = 32;
  static constexpr int kLoudest = 100'000;
  static constexpr int kFastest = 4000;

  double seconds = 30;
  int frameRate = 100;
  int maxPlayers = 1;
  bool mapMonsters = true;
  bool silent = false;
  bool light = false;  ///< Whether cockroaches feel lightmaps and muzzle flashes.
  /// Of all players, in their order. Without any points, the first stands at the map's start and another is absent.
  std::vector<PathPoint> path;
  std::vector<MonsterEntry> monsters;
  std::vector<Source> events;
  std::vector<Use> uses;

  bool operator==(const Scenario&) const = default;
};

/// Gives each event, point, use and added monster that has none a key from what and where it is. It keeps that when it
/// is moved, also in the file, so that a change finds it and can tell that it has been made already.
void giveKeys(Scenario& scenario);
/// Whether `giveKeys` would work out this key again, so that a file need not hold it.
bool hasPlainKey(const Source& source);
bool hasPlainKey(const PathPoint& point);
bool hasPlainKey(const MonsterEntry& monster);
bool hasPlainKey(const Use& use);
/// The same scenario, as far as it is played.
Scenario withoutKeys(Scenario scenario);

/// The words that files and forms use, in the order of the enumerators.
std::vector<std::string> sourceKindNames();
std::vector<std::string> gaitNames();
std::vector<std::string> courseNames();
std::vector<std::string> actionNames();
std::vector<std::string> moodNames();

template <class Enum>
std::string wordFor(Enum value, const std::vector<std::string>& words) {
  return words[static_cast<std::size_t>(value)];
}
std::vector<std::string> wordsFor(SoundTypes types);

Result<Scenario> loadScenario(const FileRef& file);
std::string encodeScenario(const Scenario& scenario);

}  // namespace nodescope::senses
