#pragma once

#include "core/base/math/vec.h"
#include "core/model/question.h"

namespace nodescope {

// These read what a user typed into a form. They throw an InputError without a file for a wrong value, and give the
// default for a missing one.

Vec3 pointArgument(const Arguments& arguments, std::string_view id);
/// Separated by semicolons.
std::vector<Vec3> pointsArgument(const Arguments& arguments, std::string_view id);
double numberArgument(const Arguments& arguments, std::string_view id, double fallback, double least, double most);
bool switchArgument(const Arguments& arguments, std::string_view id, bool fallback = false);
std::size_t indexOfChoice(const Arguments& arguments, std::string_view id, const std::vector<std::string>& choices,
                          std::size_t fallback = 0);
std::size_t indexOfChoice(const Arguments& arguments, const Parameter& parameter, std::size_t fallback = 0);

template <class Enum>
Enum choiceArgument(const Arguments& arguments, std::string_view id, const std::vector<std::string>& choices) {
  return static_cast<Enum>(indexOfChoice(arguments, id, choices));
}

}  // namespace nodescope
