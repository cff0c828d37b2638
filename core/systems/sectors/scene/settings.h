#pragma once

#include "core/base/io/error.h"
#include "core/model/form.h"

namespace nodescope::sectors {

/// The most that an actor can jump, climb and vault.
struct Reach {
  double jumpGap = 128;
  double jumpUp = 32;
  double jumpDown = 64;  ///< Across a gap.
  double drop = 192;
  double climb = 96;
  double vaultHeight = 48;
  double vaultThickness = 32;

  bool operator==(const Reach&) const = default;
};

/// What the build takes for ground. Slopes are in degrees.
struct Settings {
  double slope = 46;
  double climbSlope = 70;
  double headroom = 72;
  double crawlHeadroom = 36;
  double step = 18;
  bool split = false;      ///< A surface may be shared among sectors.
  bool reachable = false;  ///< Only ground that an actor can get to, and on which it fits.
  Reach reach;

  bool operator==(const Settings&) const = default;
};

std::vector<Parameter> parametersOf(const Settings& now);
Settings readSettings(const Values& values, Settings fallback = {});

}  // namespace nodescope::sectors
