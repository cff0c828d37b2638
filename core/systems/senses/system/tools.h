#pragma once

#include <span>

#include "core/model/operation.h"
#include "core/systems/senses/cast.h"

namespace nodescope::senses {

/// They hand a changed copy of the cast's scenario to `systemOf`.
std::vector<Tool> toolsOf(const Cast& cast, const std::function<SystemPtr(Scenario, const Progress&)>& systemOf);

/// Which of the changes a scenario has been saved with.
std::vector<bool> changesHeldBy(const Cast& cast, std::span<const Change> changes);

}  // namespace nodescope::senses
