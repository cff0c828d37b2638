#pragma once

#include "core/model/finding.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

std::vector<Finding> findTrouble(const Run& run);

}  // namespace nodescope::senses
