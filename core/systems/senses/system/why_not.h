#pragma once

#include "core/model/answer.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

/// Which of the game's tests kept a monster from an event. Without a tick, at the moment when it came closest.
/// The facts are `verdict`, `time` and, for a verdict of "range", `shortBy`.
Answer explainReaction(const Run& run, MonsterId monster, const Stimulus& stimulus, std::optional<Tick> tick);

}  // namespace nodescope::senses
