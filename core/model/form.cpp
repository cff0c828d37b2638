#include "core/model/form.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/base/io/error.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

[[noreturn]] void refuseValue(const Parameter& parameter, std::string_view text, std::string_view wanted) {
  refuse(fmt::format("\"{}\" takes {}, not \"{}\"", parameter.id, wanted, displayText(text)));
}

[[noreturn]] void refuseName(const Form& form, std::string_view name) {
  std::vector<std::string> ids;
  for (const Parameter& parameter : form.parameters) {
    if (parameter.offered) ids.push_back(parameter.id);
  }
  refuse(fmt::format("{} takes {}, not \"{}\"", form.id, ids.empty() ? "nothing" : listed(ids, ids.size()),
                     displayText(name)));
}

std::size_t indexAmong(const std::vector<std::string>& choices, const Parameter& parameter, std::string_view text) {
  const auto found = std::ranges::find_if(choices, [&](const std::string& each) { return isSameName(each, text); });
  if (found == choices.end()) refuseValue(parameter, text, "one of " + listed(choices, choices.size()));
  return static_cast<std::size_t>(found - choices.begin());
}

double numberWithin(double least, double most, const Parameter& parameter, std::string_view text) {
  const std::optional<double> number = parseNumber(text);
  if (!number || *number < least || *number > most)
    refuseValue(parameter, text, fmt::format("a number from {} to {}", least, most));
  return *number;
}

std::vector<Vec3> pointsOf(const Parameter& parameter, std::string_view text) {
  const bool several = parameter.kind == ParameterKind::Points;
  // One pasted point may have a semicolon of its own.
  if (const std::optional<Vec3> only = parsePoint(text)) return {*only};
  std::vector<Vec3> points;
  for (const std::string_view piece : split(text, several ? ";" : "")) {
    const std::optional<Vec3> point = parsePoint(piece);
    if (!point) refuseValue(parameter, text, several ? "points x,y,z" : "a point x,y,z");
    points.push_back(*point);
  }
  return points;
}

}  // namespace

Parameter numberParameter(std::string id, std::string title, double least, double most, std::optional<double> initial) {
  return {std::move(id), std::move(title), ParameterKind::Number, {}, initial ? fmt::format("{}", *initial) : "", least,
          most};
}

Parameter switchParameter(std::string id, std::string title, bool initial) {
  return {std::move(id), std::move(title), ParameterKind::Switch, {}, initial ? "yes" : "no"};
}

Parameter unoffered(Parameter parameter) {
  parameter.offered = false;
  return parameter;
}

const Parameter* Form::parameter(std::string_view name) const {
  const auto found = std::ranges::find_if(parameters, [&](const Parameter& each) { return isSameName(each.id, name); });
  return found == parameters.end() ? nullptr : &*found;
}

Values::Values(const Form& form, const Arguments& arguments) {
  for (const auto& [name, typed] : arguments) {
    const Parameter* parameter = form.parameter(name);
    if (parameter == nullptr) refuseName(form, name);
    const std::string_view text = trimmed(typed);
    if (text.empty()) continue;
    const Value& value = values_[parameter->id] = parse(*parameter, text);
    const auto* choice = std::get_if<std::size_t>(&value);
    arguments_[parameter->id] = choice != nullptr ? parameter->choices[*choice] : std::string(text);
  }
}

Values::Value Values::parse(const Parameter& parameter, std::string_view text) {
  switch (parameter.kind) {
    case ParameterKind::Choice:
      return indexAmong(parameter.choices, parameter, text);
    case ParameterKind::Switch:
      return indexAmong({"yes", "no"}, parameter, text) == 0;
    case ParameterKind::Point:
    case ParameterKind::Points:
      return pointsOf(parameter, text);
    case ParameterKind::Number:
      return numberWithin(parameter.least, parameter.most, parameter, text);
    case ParameterKind::Moment:
      return numberWithin(0, std::numeric_limits<std::uint32_t>::max(), parameter, text);
    default:
      return {};
  }
}

std::string Values::text(std::string_view id) const {
  const auto found = arguments_.find(id);
  return found == arguments_.end() ? std::string() : found->second;
}

Vec3 Values::point(std::string_view id) const {
  if (!has(id)) refuse(fmt::format("\"{}\" is needed: a point x,y,z", id));
  return points(id).front();
}

std::vector<Vec3> Values::points(std::string_view id) const {
  return get<std::vector<Vec3>>(id).value_or(std::vector<Vec3>());
}

void Values::setText(const std::string& id, std::string text) {
  values_[id] = {};
  arguments_[id] = std::move(text);
}

bool isSameName(std::string_view a, std::string_view b) {
  const auto spaced = [](char letter) { return letter == '_' || letter == '-' ? ' ' : letter; };
  return std::ranges::equal(lowerCase(trimmed(a)), lowerCase(trimmed(b)), {}, spaced, spaced);
}

}  // namespace nodescope
