#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/io/file_source.h"
#include "core/level/placed_model.h"

namespace nodescope {

/// How a class of brush entity stands at the start, and how it moves.
enum class Behaviour : std::uint8_t {
  AsPlaced,
  Unturned,
  WallToggle,
  Breakable,
  Door,
  MomentaryDoor,
  RotatingDoor,
  Platform,
  Train,
  TrackTrain,
  Rotating,
  Pendulum,
  Pushable,
};

/// Which routing tables use a link that crosses the entity.
enum class Passage : std::uint8_t {
  Never,
  WithDoors,
  Always,
  AlwaysAsDoor,  ///< In every table, though in play it has to be opened.
};

constexpr bool leadsThroughDoor(Passage passage) {
  return passage == Passage::WithDoors || passage == Passage::AlwaysAsDoor;
}

struct BrushClass {
  Solidity solidity = Solidity::Brushes;
  ModelRole role = ModelRole::Wall;
  Behaviour behaviour = Behaviour::AsPlaced;
  Passage passage = Passage::Never;
  int notSolidFlag = 0;
  int onlySolidFlag = 0;
};

enum class HeadingRule : std::uint8_t { TowardsZero, RoundedDown, Exact };
/// How inline rejection and the links' weights measure.
enum class Distances : std::uint8_t { InPlan, InSpace };

/// Where the builder's walks begin, and what they must end near.
enum class WalkStart : std::uint8_t {
  Held,     ///< Both are `walkLift` above the floor at a land node, and at the node itself for the other kinds.
  Dropped,  ///< The start is lowered like that at every kind of node, and the box then falls. The end is the held node.
};

/// How the builder's walkers get over the ground.
struct WalkRules {
  WalkStart start = WalkStart::Held;
  bool floorCheck = true;  ///< A box needs floor under its centre and its corners.
  bool monsterClips = true;
  float longestFall = 0;  ///< From a ledge that is too high for a step.
};

enum class NodeKind : std::uint8_t { Land = 1, Air = 2, Water = 4 };
/// The four sizes that a link is tested for, in the order of their bits.
enum class Hull : std::uint8_t { Small, Human, Large, Fly };

/// A monster's own box, where that is smaller than the hull of the table that it uses.
enum class BodySize : std::uint8_t { AsHull, Small, Tiny };

/// Bits for the seven types of sound and scent, in the order of `soundTypeNames`.
using SoundTypes = std::uint8_t;
std::vector<std::string> soundTypeNames();

/// What a class does about what it perceives, besides turning to it.
enum class Habit : std::uint8_t { None, TakesCover, SleepsInPacks, Strikes, Eats, Scavenges };

struct Senses {
  std::optional<SoundTypes> mask;  ///< None: the default one, if the monster runs the usual AI at all.
  float sensitivity = 1;
  float earHeight = 64;
  Habit habit = Habit::None;
  bool talks = false;
  SoundTypes ignoredWhenIdle = 0;
  bool listensUnseen = false;  ///< Also outside the player's visible set.
};

struct MonsterClass {
  bool routes = true;
  bool guessed = false;
  Hull hull = Hull::Human;
  bool opensDoors = false;
  NodeKind nodes = NodeKind::Land;
  BodySize size = BodySize::AsHull;
  Senses senses;
  Vec2 box{0};          ///< Its own width and height. Where one is 0, `size` decides.
  float walkSpeed = 0;  ///< In units a second; 0 if it is not known.
  float runSpeed = 0;   ///< 0 if it cannot run, or neither speed is known.
  float health = 50;
  int immunities = 0;  ///< Bits of a `trigger_hurt`'s damage type.
  std::string makes;   ///< The class that it turns into, as a soldier on a rope does.
};

/// The facts in which games and mods differ. docs/profiles.md describes the file.
struct GameProfile {
  std::string id;
  std::string title;
  bool estimate = false;         ///< Rebuilds are known to differ from the game's.
  bool monstersGuessed = false;  ///< They move as Half-Life's do, for lack of better knowledge.
  bool limitsGuessed = false;    ///< The two below are then only warned of.
  bool ownGraphFormat = false;   ///< The game does not load the .nod that we write.
  int maxNodes = 1024;
  int maxLinksPerNode = 128;
  float nodeLift = 8;   ///< How far above the floor a land node is held during the build.
  float walkLift = 8;   ///< How far above the floor a walk from a land node starts.
  float flyLift = 32;   ///< How far above the held nodes the fly test runs.
  float buildTime = 2;  ///< Seconds after the map's start.
  HeadingRule heading = HeadingRule::TowardsZero;
  Distances distances = Distances::InPlan;
  WalkRules walk;
  std::map<std::string, BrushClass, std::less<>> brushClasses;  ///< A name that ends in "*" is a prefix.
  std::map<std::string, MonsterClass, std::less<>> monsters;    ///< "*" may stand at the start or the end.

  /// Null for a class that the profile does not know.
  const BrushClass* brushClass(std::string_view className) const;
  const MonsterClass* monsterClass(std::string_view className) const;
  Passage passage(std::string_view className) const;

  /// Where a rebuild drops nodes, and where it stops. It goes well past a limit that is a guess.
  int nodeCap() const;
  int linkCap() const;
};

bool isProfilePath(std::string_view nameOrPath);
/// A built-in profile by its name, or the profile at a path.
Result<GameProfile> loadGameProfile(std::string_view nameOrPath);
Result<GameProfile> loadGameProfile(const FileRef& file);
std::vector<std::string> builtInProfileNames();

}  // namespace nodescope
