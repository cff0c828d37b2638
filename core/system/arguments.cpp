#include "core/system/arguments.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/io/error.h"
#include "core/io/text.h"

namespace nodescope {
namespace {

[[noreturn]] void refuseValue(const Arguments& arguments, std::string_view id, std::string_view wanted) {
  refuseArgument(fmt::format("\"{}\" takes {}, not \"{}\"", id, wanted, displayText(argument(arguments, id))));
}

}  // namespace

void refuseArgument(std::string cause) {
  throw InputError({{}, {}, std::move(cause)});
}

Vec3 pointArgument(const Arguments& arguments, std::string_view id) {
  const std::optional<Vec3> point = parsePoint(argument(arguments, id));
  if (!point) refuseValue(arguments, id, "a point x,y,z");
  return *point;
}

double numberArgument(const Arguments& arguments, std::string_view id, double fallback, double least, double most) {
  const std::string text = argument(arguments, id);
  if (text.empty()) return fallback;
  const std::optional<double> number = parseNumber(text);
  if (!number || *number < least || *number > most) {
    refuseValue(arguments, id, fmt::format("a number from {} to {}", least, most));
  }
  return *number;
}

bool switchArgument(const Arguments& arguments, std::string_view id) {
  return indexOfChoice(arguments, id, {"no", "yes"}) == 1;
}

std::size_t indexOfChoice(const Arguments& arguments, std::string_view id, const std::vector<std::string>& choices) {
  const std::string text = argument(arguments, id);
  if (text.empty()) return 0;
  const auto found =
      std::ranges::find_if(choices, [&](const std::string& choice) { return equalsIgnoringCase(choice, text); });
  if (found == choices.end()) refuseValue(arguments, id, "one of " + listed(choices, choices.size()));
  return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace nodescope
