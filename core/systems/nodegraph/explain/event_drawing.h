#pragma once

#include "core/level/world/site.h"
#include "core/model/answer.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// See NavigationSystem::highlight. It draws no line along the event's link, whose own colour tells its stage.
Drawing drawEvent(const Recording& build, const Site& site, const Event& event);

}  // namespace nodescope
