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

struct BotRun {
  Outcome outcome = Outcome::GaveUp;
  std::vector<std::vector<Waypoint>> paths;  ///< One more each time it looks for a new one.
  std::vector<BotFrame> frames;

  float seconds() const { return static_cast<float>(frames.size()) / kFramesPerSecond; }
};

/// Sends a bot from near one point to the floor of the mesh at another. The same seed gives the same run everywhere.
BotRun runBot(const Space& space, const Network& network, Vec3 from, Vec3 to, const Costs& costs, std::uint32_t seed);

struct Trip {
  EntityId from;
  EntityId to;
  Vec3 start{0};
  Vec3 goal{0};
  std::uint32_t seed = 0;
  Outcome outcome = Outcome::GaveUp;
  float seconds = 0;
  std::vector<Vec3> stuckAt;  ///< One for each frame spent stuck.
};

/// Bots from spawn points to objectives and to the other team's spawn points. None if the map lacks them.
std::vector<Trip> runCrowd(const Space& space, const Network& network, std::size_t count, std::uint32_t seed,
                           const Progress& progress = {});

}  // namespace nodescope::navmesh
