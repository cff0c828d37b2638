#pragma once

#include <functional>
#include <memory>

#include "core/level/game_profile.h"
#include "core/level/level.h"

namespace nodescope {

/// Entities first act this long after the map starts.
inline constexpr float kFirstThink = 0.1F;

/// What a trigger asks of its target. Many targets treat all three alike.
enum class UseType : std::uint8_t { Off, On, Toggle };

/// The running map, as a mover needs it. Times are seconds from the map's start.
class MapClock {
 public:
  virtual ~MapClock() = default;
  virtual float now() const = 0;
  virtual void after(float seconds, std::function<void()> action) = 0;
  /// Sets off everything with this name.
  virtual void fire(std::string_view name, UseType use) = 0;
  /// Honours the entity's `delay`, `killtarget` and `target`.
  virtual void fireTargetsOf(const Entity& entity, UseType use) = 0;
  /// Whether its `master`, if it has one, is on.
  virtual bool isUnlocked(const Entity& entity) const = 0;
};

/// A brush entity that can leave its spawn pose.
class Mover {
 public:
  virtual ~Mover() = default;
  virtual void use(UseType use) = 0;
  /// Changes its spawn pose into its pose now.
  virtual void pose(PlacedModel& placed) const = 0;

  /// By someone who stands at `origin`. A rotating door swings away from the way that they face.
  virtual void useFacing(Vec3 /*origin*/, Vec2 /*facing*/) { use(UseType::Toggle); }
  /// Someone is in its way, and cannot be pushed aside.
  virtual void obstruct() {}
  /// Whether it rests in its second pose.
  virtual bool standsOpen() const { return false; }
  /// Until it arrives, or sets off again; 0 if it has nothing to do.
  virtual float secondsToNextEvent() const { return 0; }
};

/// Null for a behaviour that never moves. A mover that starts by itself has told the clock so.
std::unique_ptr<Mover> makeMover(Behaviour behaviour, const Level& level, const PlacedModel& spawned, MapClock& clock);

}  // namespace nodescope
