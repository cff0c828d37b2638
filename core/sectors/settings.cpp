#include "core/sectors/settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/io/text.h"

namespace nodescope::sectors {

void refuse(std::string cause) {
  throw InputError({{}, {}, std::move(cause)});
}

double numberArgument(const Arguments& arguments, std::string_view id, double fallback, double least, double most) {
  const std::string text = argument(arguments, id);
  if (trimmed(text).empty()) return fallback;
  const std::optional<double> number = parseNumber(trimmed(text));
  if (!number || *number < least || *number > most)
    refuse(fmt::format("{} takes a number from {} to {}, not \"{}\"", id, least, most, displayText(text)));
  return *number;
}

Settings readSettings(const Arguments& arguments, Settings fallback) {
  Settings settings;
  settings.slope = numberArgument(arguments, "slope", fallback.slope, 0, 85);
  settings.climbSlope = std::max(settings.slope, numberArgument(arguments, "climb-slope", fallback.climbSlope, 0, 85));
  settings.headroom = numberArgument(arguments, "headroom", fallback.headroom, 8, 512);
  settings.crawlHeadroom =
      std::min(settings.headroom, numberArgument(arguments, "crawl-headroom", fallback.crawlHeadroom, 8, 512));
  settings.step = numberArgument(arguments, "step", fallback.step, 0, 64);
  const std::string splits = lowerCase(argument(arguments, "split"));
  if (!splits.empty() && splits != "yes" && splits != "no") refuse("split is yes or no");
  settings.split = splits.empty() ? fallback.split : splits == "yes";
  return settings;
}

}  // namespace nodescope::sectors
