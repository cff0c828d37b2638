#pragma once

#include <gmock/gmock.h>

#include <regex>

namespace nodescope::testing {

/// GoogleTest's own expressions have no sets or groups on Windows.
MATCHER_P(HasMatch, pattern, "") {
  return std::regex_search(arg, std::regex(pattern));
}

}  // namespace nodescope::testing
