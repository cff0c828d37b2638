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
};

/// A brush entity that can leave its spawn pose.
class Mover {
 public:
  virtual ~Mover() = default;
  virtual void use(UseType use) = 0;
  /// Changes its spawn pose into its pose now.
  virtual void pose(PlacedModel& placed) const = 0;
};

/// Null for a behaviour that never moves. A mover that starts by itself has told the clock so.
std::unique_ptr<Mover> makeMover(Behaviour behaviour, const Level& level, const PlacedModel& spawned, MapClock& clock);

}  // namespace nodescope
