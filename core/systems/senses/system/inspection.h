#pragma once

#include "core/model/answer.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

/// See NavigationSystem::inspect. What a user has put on the timeline has buttons to edit and remove it, and what could
/// be put there has one for that.
Answer inspectItem(const Run& run, Item item);

}  // namespace nodescope::senses
