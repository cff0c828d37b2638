#pragma once

#include "core/agents/journeys/habitat.h"
#include "core/base/io/progress.h"
#include "core/systems/senses/scenario.h"

namespace nodescope::senses {

/// What using an entity means.
enum class Usage : std::uint8_t { None, Door, Breakable, Unbreakable, Explosion, Maker, Button, Trigger };

Usage usageOf(const Site& site, EntityId id);

/// Something that a use brings about, and that matters to the senses.
struct Effect {
  enum class Kind : std::uint8_t { Explosion, Monster, Breaks };

  Kind kind = Kind::Explosion;
  double time = 0;
  EntityId entity;  ///< The used one, or one that it sets off.
  UseId use;

  /// What merely breaks makes no event, and only gets out of the monsters' way.
  bool makesSomething() const { return kind != Kind::Breaks; }
};

/// In order of time, and before `until`. Each use runs through the map's triggers on its own, but a breakable breaks
/// once, a maker makes one monster, and an explosion repeats only if it is flagged so. Throws InputError if there are
/// too many.
std::vector<Effect> effectsOf(const Habitat& habitat, std::span<const Use> uses, double until,
                              const Progress& progress = {});

}  // namespace nodescope::senses
