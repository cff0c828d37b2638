#pragma once

#include "core/base/io/error.h"
#include "core/model/form.h"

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

std::vector<Parameter> parametersOf(const Settings& now);
Settings readSettings(const Values& values, Settings fallback = {});

}  // namespace nodescope::sectors
