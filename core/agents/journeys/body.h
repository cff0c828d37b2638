#pragma once

#include <random>

#include "core/agents/journeys/recorder.h"

namespace nodescope {

/// A monster's box in a running map: its real steps, and what triggers, movers and gravity do to it.
class Body {
 public:
  Body(LiveWorld& world, const Species& species, Vec3 origin, Recorder& recorder);

  Vec3 origin() const { return origin_; }
  float health() const { return health_; }
  /// The last trigger that hurt, pushed or teleported it.
  EntityId lastTrigger() const { return lastTrigger_; }

  /// The last real step that failed, and in which think.
  struct Stumble {
    Step step;
    ThinkIndex think = 0;
  };
  const std::optional<Stumble>& stumble() const { return stumble_; }

  /// In steps along a heading. Where one fails, the engine tries other directions, starting with those towards `aim`.
  void walk(float heading, float distance, Vec3 aim);
  /// A move that would hit anything is not made.
  void fly(Vec3 move);
  void putAt(Vec3 place);
  /// What happens to it between two thinks, once the world has moved on.
  void drift();
  /// Every move does this. A monster that stands still sets nothing off.
  void touchTriggers();

 private:
  Step step(float heading, float length);
  void sidestep(float heading, float length, Vec3 aim);
  bool fitsAt(Vec3 place) const;
  Drop findGround() const;
  void makeWayFor(const LiveWorld::Shift& shift);
  void slide(Vec3 push, float seconds);
  void touch(const MonsterTrigger& trigger);
  /// Whether a trigger may act now. It then rests for this long.
  bool takeTurn(EntityId trigger, float rest);
  void noteOnce(Choice choice, EntityId trigger);

  LiveWorld& world_;
  Recorder& recorder_;
  Bounds box_;
  SweepFilter filter_;
  bool onFoot_;
  Vec3 origin_;
  float health_;
  int immunities_;
  Vec3 velocity_{0};
  Vec3 push_{0};     ///< Of the pushes that it touches.
  EntityId ground_;  ///< None in the air.
  EntityId lastTrigger_;
  std::optional<Stumble> stumble_;
  std::map<EntityId, float> restsUntil_;
  std::minstd_rand random_{1};  // NOLINT(cert-msc32-c, cert-msc51-cpp): a journey must repeat.
};

}  // namespace nodescope
