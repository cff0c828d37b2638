#pragma once

#include "core/model/answer.h"
#include "core/systems/navmesh/bots/bot.h"
#include "core/systems/navmesh/bots/obstacle.h"

namespace nodescope::navmesh {

/// Mishaps that are nearer than this to each other are at one place.
inline constexpr float kPlaceRadius = 100;
/// On one leg of a route, they may be twice as far apart.
bool isAtOnePlace(const Mishap& a, const Mishap& b);

/// What a bot ran into, and what in the mesh sent it there.
struct Diagnosis {
  enum class Sender : std::uint8_t { Area, Connection, Ladder };

  Obstacle obstacle;
  Sender sender = Sender::Area;
  AreaIndex area;  ///< The one that the obstacle is in, or else the bot.
  Leg leg;
};

Diagnosis diagnose(const Space& space, const Network& network, const Mishap& mishap);
/// "the connection from area 960 to area 124"
std::string describeSender(const Network& network, const Diagnosis& diagnosis);
/// "widen the opening"
std::string cureInMap(Obstacle::Kind kind);
/// One sentence.
std::string cureOf(const Network& network, const Diagnosis& diagnosis);

struct StuckPlace {
  Vec3 at{0};
  Bounds bounds;
  Diagnosis diagnosis;
  std::vector<std::size_t> trips;    ///< Those that had trouble here. The first shows it best.
  std::vector<std::size_t> givenUp;  ///< Those that ended here.
  std::size_t frames = 0;

  double seconds() const { return static_cast<double>(frames) / kFramesPerSecond; }
};

/// The place that costs most time comes first.
std::vector<StuckPlace> findStuckPlaces(const Space& space, const Network& network, std::span<const Trip> trips,
                                        const Progress& progress = {});

/// Asks `follow` for exactly this run.
FollowUp replayOf(const Trip& trip);

}  // namespace nodescope::navmesh
