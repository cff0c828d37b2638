#pragma once

#include "core/agents/journeys/body.h"

namespace nodescope {

/// A monster's mind as it follows routes, think by think.
class Follower {
 public:
  Follower(LiveWorld& world, const Species& species, Body& body, Recorder& recorder);

  /// Builds the first route. The order must outlive the move.
  RoutePlan setOut(const Order& order);
  /// Nothing while the move goes on. `Arrives` means only that it takes the move as done.
  std::optional<Ending> think();

  const Route& route() const { return route_; }
  /// Of the route that it built last.
  Way way() const { return way_; }
  /// The last look-ahead that failed.
  const std::optional<LocalMove>& block() const { return block_; }
  /// Whether it has come back to be blocked in the same place so often that it always will.
  bool shuttles() const;

 private:
  /// What a think has decided before the waypoint can change.
  struct Look {
    float distance = 0;  ///< To the waypoint.
    float checked = 0;   ///< The part of that which it looks at.
    Vec3 direction{};
  };
  enum class Next : std::uint8_t { GoOn, Stop, Fail };

  float now() const { return secondsOf(recorder_.now()); }
  bool isWaiting() const;
  float restedFor() const { return now() - waitEnd_; }
  RoutePlan build();
  Next lookAhead(const Look& look);
  Next getPast(const LocalMove& move);
  Look lookAt(Vec3 place, float distance) const;
  /// Returns whether the move is complete.
  bool advance(float distance);
  void seeToDoor(const Waypoint& from, const Waypoint& to);

  std::optional<Ending> walk(float seconds);
  std::optional<Ending> scurry(float seconds);
  std::optional<Ending> fly(float seconds);
  std::optional<Ending> swim(float seconds);

  LiveWorld& world_;
  const Species& species_;
  Body& body_;
  Recorder& recorder_;
  Router router_;
  const Order* order_ = nullptr;
  Route route_;
  Way way_ = Way::None;
  std::size_t corner_ = 0;  ///< Which of a patrol's it is heading for.

  bool wantsToMove_ = false;  ///< The animation that it has asked for, which starts in its next think.
  bool moves_ = false;
  float speed_ = 0;
  Vec3 velocity_{0};  ///< A flyer's.
  Vec2 facing_{1, 0};
  float waitEnd_ = -100;
  bool hasGivenUp_ = false;
  std::optional<LocalMove> block_;
  std::vector<Vec3> turningPoints_;  ///< Where it was blocked, each time after moving.
};

}  // namespace nodescope
