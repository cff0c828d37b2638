#pragma once

#include "core/model/cause.h"
#include "core/model/editing/fix.h"

namespace nodescope {

/// What a cause does, what to try, and the buttons of all its effects.
Answer answerForCause(const Cause& cause, bool withAdvice);
Answer answerForFinding(const Finding& finding);
/// What fixes have done, once they are made.
Answer answerForFixes(std::string headline, std::span<const Fix> fixes);

}  // namespace nodescope
