#pragma once

#include "core/systems/navmesh/bots/body.h"
#include "core/systems/navmesh/bots/routing.h"

namespace nodescope::navmesh {

struct Feeler {
  Vec3 start{0};
  Vec3 end{0};
  bool blocked = false;
};

/// What a bot makes of its path in one tick.
struct Steering {
  Intent intent;
  Vec3 aim{0};
  std::optional<std::array<Feeler, 2>> feelers;  ///< Left and right.
  bool lost = false;                             ///< It has fallen off its path.
  std::size_t waypoint = 1;                      ///< The one that it is making for.
};

/// Keeps a bot's place on a path, and steers it along.
class PathTracker {
 public:
  /// The path has at least two points.
  PathTracker(const Space& space, const Network& network, std::vector<Waypoint> path)
      : space_(space), network_(network), path_(std::move(path)) {}

  Steering steer(const Body& body);

 private:
  bool has(std::size_t waypoint, std::uint32_t attributes) const {
    return network_.area(path_[waypoint].area).has(attributes);
  }
  bool sees(const Body& body, Vec3 floor) const;
  Vec3 nearestOnLeg(std::size_t end, Vec3 point) const;
  void advance(const Body& body);
  Vec3 aimPoint(const Body& body) const;
  bool wantsCrouch(const Body& body) const;
  bool wantsJump(const Body& body, Vec3 aim) const;
  void feel(const Body& body, Steering& steering) const;
  Steering climb(const Body& body);

  const Space& space_;
  const Network& network_;
  std::vector<Waypoint> path_;
  std::size_t next_ = 1;
  bool jumping_ = false;
};

}  // namespace nodescope::navmesh
