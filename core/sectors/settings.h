#pragma once

#include "core/io/error.h"
#include "core/system/question.h"

namespace nodescope::sectors {

/// What the build takes for ground. Slopes are in degrees.
struct Settings {
  double slope = 46;
  double climbSlope = 70;
  double headroom = 72;
  double crawlHeadroom = 36;
  double step = 18;
  bool split = false;  ///< A surface may be shared among sectors.
};

/// Throws an InputError without a file, which stands for wrong usage.
[[noreturn]] void refuse(std::string cause);
/// These refuse what is out of range, and give the fallback for an empty argument.
double numberArgument(const Arguments& arguments, std::string_view id, double fallback, double least, double most);
Settings readSettings(const Arguments& arguments, Settings fallback = {});

}  // namespace nodescope::sectors
