#pragma once

#include "core/model/answer.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

/// Every event, use and point of a path, in order of time; a click on a row selects it. With an item, that one is
/// marked, and a long list is cut to the rows around it.
Table listTimeline(const Run& run, Item marked = {});

}  // namespace nodescope::senses
