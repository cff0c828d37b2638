#pragma once

#include "core/agents/routes/local_move.h"

namespace nodescope {

/// What a move is after.
enum class Purpose : std::uint8_t { None, Place, Entity, Corner };

struct Waypoint {
  Vec3 place{};
  Purpose purpose = Purpose::None;  ///< A node has none.
  NodeNumber node;                  ///< A cut corner keeps its node's number.
  bool isDetour = false;            ///< Also a cut corner.
  bool isGoal = false;
  std::uint16_t corner = 0;  ///< Which of a patrol's corners it leads to.

  bool empty() const { return purpose == Purpose::None && !node && !isDetour && !isGoal; }
  bool isPurely(Purpose wanted) const { return purpose == wanted && !node && !isDetour; }
  bool operator==(const Waypoint&) const = default;
};

/// A monster's buffer of waypoints. As in the game, slots beyond the route's end keep what they held.
struct Route {
  static constexpr std::size_t kSlots = 8;

  std::array<Waypoint, kSlots> buffer;
  std::size_t index = 0;

  const Waypoint& current() const { return buffer[index]; }
  /// From the current waypoint to the goal, or as far as the buffer goes.
  std::span<const Waypoint> ahead() const;
  /// Before the current waypoint. The last slot's is lost.
  void insertDetour(Vec3 apex);
  /// Drops the waypoints that can be skipped, and cuts the corners of the others.
  void simplify(const Scout& scout, Vec3 origin, HeightTest height);
};

}  // namespace nodescope
