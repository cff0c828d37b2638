#pragma once

#include "core/model/navigation_system.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

inline constexpr std::size_t kMostInspected = 200;

Table tableOfLog(const Run& run, std::string title, std::size_t most,
                 const std::function<bool(const LogEntry&)>& wanted);
/// The button that lets cockroaches feel light.
Offer offerLight();

/// The pool, the players' volumes and the monsters at one tick.
Answer reportMoment(const Run& run, Tick tick);
/// Who perceived what and when, and what they did.
Answer reportRun(const Run& run);
/// The same as facts "log.N.time" and so on, for scripts.
void addRecords(const Run& run, Answer& answer);
/// See NavigationSystem::overview.
Answer reportOverview(const Run& run);
/// The whole run, which is one stage.
Stage stageOf(const Run& run);

}  // namespace nodescope::senses
