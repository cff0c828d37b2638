#pragma once

#include "core/base/io/progress.h"
#include "core/systems/navmesh/bots/steering.h"

namespace nodescope::navmesh {

inline constexpr int kFramesPerSecond = 10;

struct BotFrame {
  Body body;
  Steering steering;
  bool stuck = false;
  std::size_t path = 0;  ///< Which of the run's it follows.
};

enum class Outcome : std::uint8_t { Arrived, NoRoute, GaveUp };

/// Why a bot gave up.
enum class Quitting : std::uint8_t { OutOfTime, OutOfPaths, NoWayOn };

struct BotRun {
  Outcome outcome = Outcome::GaveUp;
  Quitting quitting = Quitting::OutOfTime;
  std::vector<std::vector<Waypoint>> paths;  ///< One more each time it looks for a new one.
  std::vector<BotFrame> frames;

  float seconds() const { return static_cast<float>(frames.size()) / kFramesPerSecond; }
};

/// Sends a bot from near one point to the floor of the mesh at another. The same seed gives the same run everywhere.
BotRun runBot(const Space& space, const Network& network, Vec3 from, Vec3 to, const Costs& costs, std::uint32_t seed);

/// The step of a route that a bot is taking.
struct Leg {
  AreaIndex from;  ///< None within the route's first area.
  AreaIndex to;
  std::optional<std::uint32_t> ladder;

  bool operator==(const Leg&) const = default;
};

/// One time that a bot was stuck, fell off its path, or made no headway.
struct Mishap {
  std::size_t frame = 0;   ///< Where it begins.
  std::size_t frames = 0;  ///< How long it lasts.
  Vec3 feet{0};
  Vec3 target{0};  ///< The waypoint that the bot was making for.
  Leg leg;
  float fall = 0;
  bool endsRun = false;
};

/// In order. A run that was given up has at least one.
std::vector<Mishap> mishapsOf(const Network& network, const BotRun& run);

struct Trip {
  EntityId from;
  EntityId to;
  Vec3 start{0};
  Vec3 goal{0};
  std::uint32_t seed = 0;
  Outcome outcome = Outcome::GaveUp;
  float seconds = 0;
  std::vector<Vec3> stuckAt;  ///< One for each frame spent stuck.
  std::vector<Mishap> mishaps;
};

/// The crowd that `bots` sends unless told otherwise, and that the checks send.
inline constexpr std::size_t kUsualCrowd = 200;
inline constexpr std::uint32_t kUsualSeed = 1;

/// Runs each from its start to its goal, and fills in what happened.
void runTrips(const Space& space, const Network& network, std::span<Trip> trips, const Progress& progress = {});
std::size_t arrivalsOf(std::span<const Trip> trips);

/// Bots from spawn points to objectives and to the other team's spawn points. None if the map lacks them.
std::vector<Trip> runCrowd(const Space& space, const Network& network, std::size_t count, std::uint32_t seed,
                           const Progress& progress = {});

}  // namespace nodescope::navmesh
