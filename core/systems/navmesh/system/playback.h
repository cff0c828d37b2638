#pragma once

#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

EventFacts factsOfEvent(const View& view, const Event& event);
std::string tellEvent(const View& view, const Event& event);
Drawing drawEvent(const View& view, const Event& event);

}  // namespace nodescope::navmesh
