#pragma once

#include "app/cli/command.h"
#include "core/model/answer.h"

namespace nodescope {

/// Prints an answer as text, and puts it into the JSON as its facts, `message`, `details` and `tables`.
void printAnswer(const Answer& answer, Invocation& call);

}  // namespace nodescope
