#pragma once

#include "core/systems/nodegraph/system/node_graph_system.h"

namespace nodescope {

/// Only those that can be answered from the system's files are offered.
std::vector<Question> graphQuestions(const NodeGraphSystem& system);

}  // namespace nodescope
