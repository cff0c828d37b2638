#pragma once

#include <random>

#include "core/base/io/bytes.h"

namespace nodescope::testing {

/// Puts an extreme value in place of one number, in text or binary, and keeps the rest as it is. Unlike most changes,
/// that often leaves a file which loads, and so reaches the code behind the parser.
void replaceNumber(Bytes& bytes, std::mt19937& random);

}  // namespace nodescope::testing
