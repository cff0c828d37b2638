#include "core/systems/sectors/scene/settings.h"

#include <algorithm>

namespace nodescope::sectors {

std::vector<Parameter> parametersOf(const Settings& now) {
  return {numberParameter("slope", "Walkable slope (degrees)", 0, 85, now.slope),
          numberParameter("climb-slope", "Climbable slope (degrees)", 0, 85, now.climbSlope),
          numberParameter("headroom", "Headroom", 8, 512, now.headroom),
          numberParameter("crawl-headroom", "Crawling headroom", 8, 512, now.crawlHeadroom),
          numberParameter("step", "Highest step", 0, 64, now.step),
          switchParameter("split", "Split surfaces", now.split),
          switchParameter("reachable", "Only reachable ground", now.reachable),
          numberParameter("jump-gap", "Widest jump", 0, 1024, now.reach.jumpGap),
          numberParameter("jump-up", "Highest jump", 0, 256, now.reach.jumpUp),
          numberParameter("jump-down", "Lowest landing across a gap", 0, 1024, now.reach.jumpDown),
          numberParameter("drop", "Deepest drop", 0, 2048, now.reach.drop),
          numberParameter("climb", "Highest climb", 0, 512, now.reach.climb),
          numberParameter("vault-height", "Highest vault", 0, 128, now.reach.vaultHeight),
          numberParameter("vault-thickness", "Thickest vault", 0, 128, now.reach.vaultThickness)};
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
  settings.reachable = values.flag("reachable").value_or(fallback.reachable);
  settings.reach = {values.number("jump-gap").value_or(fallback.reach.jumpGap),
                    values.number("jump-up").value_or(fallback.reach.jumpUp),
                    values.number("jump-down").value_or(fallback.reach.jumpDown),
                    values.number("drop").value_or(fallback.reach.drop),
                    values.number("climb").value_or(fallback.reach.climb),
                    values.number("vault-height").value_or(fallback.reach.vaultHeight),
                    values.number("vault-thickness").value_or(fallback.reach.vaultThickness)};
  return settings;
}

}  // namespace nodescope::sectors
