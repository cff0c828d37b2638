#pragma once

#include "core/systems/senses/moment.h"

namespace nodescope::senses {

/// One monster's share of a tick.
struct Turn {
  const Cast& cast;
  const Moment& now;
  MonsterId id;
  const Listener& listener;
  MonsterState& state;
  Log* log;

  void record(Happening what, Pool::Slot slot, RouteOutcome route = RouteOutcome::Straight) const {
    if (log == nullptr) return;
    const Sound& sound = now.pool[slot];
    log->push_back({now.tick, what, sound.stimulus, id, listener.ears(state.origin), sound, slot, route});
  }
  /// For what has no slot, or may have left the pool since.
  void record(Happening what, Stimulus stimulus) const {
    if (log == nullptr) return;
    log->push_back({.tick = now.tick,
                    .what = what,
                    .stimulus = stimulus,
                    .monster = id,
                    .from = listener.ears(state.origin),
                    .sound = {state.origin},
                    .blocker = state.blocker,
                    .light = state.light});
  }
};

/// Goes on along its way, if it has one.
void move(const Turn& turn);
/// Acts on what it has just perceived.
void react(const Turn& turn);

}  // namespace nodescope::senses
