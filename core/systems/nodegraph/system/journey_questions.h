#pragma once

#include "core/systems/nodegraph/system/node_graph_system.h"

namespace nodescope {

/// The questions that let monsters walk: "route", "reach", "play" and "soak".
std::vector<Question> journeyQuestions(const NodeGraphSystem& system);

}  // namespace nodescope
