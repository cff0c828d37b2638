#include "core/systems/sectors/scene/settings.h"

#include <algorithm>

namespace nodescope::sectors {

std::vector<Parameter> parametersOf(const Settings& now) {
  return {numberParameter("slope", "Walkable slope (degrees)", 0, 85, now.slope),
          numberParameter("climb-slope", "Climbable slope (degrees)", 0, 85, now.climbSlope),
          numberParameter("headroom", "Headroom", 8, 512, now.headroom),
          numberParameter("crawl-headroom", "Crawling headroom", 8, 512, now.crawlHeadroom),
          numberParameter("step", "Highest step", 0, 64, now.step),
          switchParameter("split", "Split surfaces", now.split)};
}

Settings readSettings(const Values& values, Settings fallback) {
  Settings settings;
  settings.slope = values.number("slope").value_or(fallback.slope);
  settings.climbSlope = std::max(settings.slope, values.number("climb-slope").value_or(fallback.climbSlope));
  settings.headroom = values.number("headroom").value_or(fallback.headroom);
  settings.crawlHeadroom =
      std::min(settings.headroom, values.number("crawl-headroom").value_or(fallback.crawlHeadroom));
  settings.step = values.number("step").value_or(fallback.step);
  settings.split = values.flag("split").value_or(fallback.split);
  return settings;
}

}  // namespace nodescope::sectors
