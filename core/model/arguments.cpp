#include "core/model/arguments.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/io/error.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

[[noreturn]] void refuseValue(const Arguments& arguments, std::string_view id, std::string_view wanted) {
  refuse(fmt::format("\"{}\" takes {}, not \"{}\"", id, wanted, displayText(argument(arguments, id))));
}

}  // namespace

Vec3 pointArgument(const Arguments& arguments, std::string_view id) {
  const std::optional<Vec3> point = parsePoint(argument(arguments, id));
  if (!point) refuseValue(arguments, id, "a point x,y,z");
  return *point;
}

std::vector<Vec3> pointsArgument(const Arguments& arguments, std::string_view id) {
  const std::string text = argument(arguments, id);
  std::vector<Vec3> points;
  for (const std::string_view piece : split(text, ";")) {
    const std::optional<Vec3> point = parsePoint(piece);
    if (!point) refuseValue(arguments, id, "points x,y,z");
    points.push_back(*point);
  }
  return points;
}

double numberArgument(const Arguments& arguments, std::string_view id, double fallback, double least, double most) {
  const std::string text = argument(arguments, id);
  if (trimmed(text).empty()) return fallback;
  const std::optional<double> number = parseNumber(trimmed(text));
  if (!number || *number < least || *number > most) {
    refuseValue(arguments, id, fmt::format("a number from {} to {}", least, most));
  }
  return *number;
}

bool switchArgument(const Arguments& arguments, std::string_view id, bool fallback) {
  return indexOfChoice(arguments, id, {"no", "yes"}, fallback ? 1 : 0) == 1;
}

std::size_t indexOfChoice(const Arguments& arguments, std::string_view id, const std::vector<std::string>& choices,
                          std::size_t fallback) {
  const std::string text = argument(arguments, id);
  if (text.empty()) return fallback;
  const auto found =
      std::ranges::find_if(choices, [&](const std::string& choice) { return equalsIgnoringCase(choice, text); });
  if (found == choices.end()) refuseValue(arguments, id, "one of " + listed(choices, choices.size()));
  return static_cast<std::size_t>(found - choices.begin());
}

std::size_t indexOfChoice(const Arguments& arguments, const Parameter& parameter, std::size_t fallback) {
  return indexOfChoice(arguments, parameter.id, parameter.choices, fallback);
}

}  // namespace nodescope
