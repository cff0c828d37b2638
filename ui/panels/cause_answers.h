#pragma once

#include "core/model/cause.h"

namespace nodescope {

/// What a cause does, what to try, and the buttons of all its effects.
Answer answerForCause(const Cause& cause);
Answer answerForFinding(const Finding& finding);

}  // namespace nodescope
