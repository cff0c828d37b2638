#pragma once

#include "core/senses/run.h"
#include "core/system/answer.h"

namespace nodescope::senses {

/// Which of the game's tests kept a monster from an event. Without a tick, at the moment when it came closest.
/// The facts are `verdict`, `time` and, for a verdict of "range", `shortBy`.
Answer explainReaction(const Run& run, MonsterId monster, SourceId source, std::optional<Tick> tick);

}  // namespace nodescope::senses
