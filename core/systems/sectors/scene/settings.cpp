#include "core/systems/sectors/scene/settings.h"

#include <algorithm>

namespace nodescope::sectors {

Settings readSettings(const Arguments& arguments, Settings fallback) {
  Settings settings;
  settings.slope = numberArgument(arguments, "slope", fallback.slope, 0, 85);
  settings.climbSlope = std::max(settings.slope, numberArgument(arguments, "climb-slope", fallback.climbSlope, 0, 85));
  settings.headroom = numberArgument(arguments, "headroom", fallback.headroom, 8, 512);
  settings.crawlHeadroom =
      std::min(settings.headroom, numberArgument(arguments, "crawl-headroom", fallback.crawlHeadroom, 8, 512));
  settings.step = numberArgument(arguments, "step", fallback.step, 0, 64);
  settings.split = switchArgument(arguments, "split", fallback.split);
  return settings;
}

}  // namespace nodescope::sectors
