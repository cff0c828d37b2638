#pragma once

#include <span>

#include "core/model/change.h"
#include "core/systems/senses/cast.h"

namespace nodescope::senses {

/// Which of the changes a scenario has been saved with.
std::vector<bool> changesHeldBy(const Cast& cast, std::span<const Change> changes);

}  // namespace nodescope::senses
