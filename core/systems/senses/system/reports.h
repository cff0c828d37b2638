#pragma once

#include "core/model/navigation_system.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

/// The pool, the player's volume and the monsters at one tick.
Answer reportMoment(const Run& run, Tick tick);
/// Who perceived what and when, and what they did.
Answer reportRun(const Run& run);
/// The same as facts "log.N.time" and so on, for scripts.
void addRecords(const Run& run, Answer& answer);
/// See NavigationSystem::overview.
Answer reportOverview(const Run& run);
/// The whole run, which is one stage.
Stage stageOf(const Run& run);
Answer inspectMonster(const Run& run, MonsterId id);
Answer inspectSource(const Run& run, SourceId id);
Answer inspectPathPoint(const Run& run, std::size_t index);
std::vector<Finding> findTrouble(const Run& run);

}  // namespace nodescope::senses
