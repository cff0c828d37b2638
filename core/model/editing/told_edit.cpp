#include "core/model/editing/told_edit.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/item_key.h"

namespace nodescope {
namespace {

/// What a tool keeps for itself.
bool isBookkeeping(const Parameter& parameter) {
  return parameter.kind == ParameterKind::Moment || (!parameter.offered && parameter.kind == ParameterKind::Text);
}

ToldEdit tellArgument(const Parameter& parameter, const std::string& value) {
  if (!parameter.mayNameAnItem() && parameter.kind != ParameterKind::Point) return {value};
  if (const std::optional<Vec3> point = parsePoint(value)) return {formatPoint(*point), {*point, *point}};
  const std::optional<ItemKey> key = ItemKey::parse(value);
  if (!key) return {value};
  return {key->name.empty() ? fmt::format("{} at {}", key->kind, formatPoint(key->place))
                            : fmt::format("{} \"{}\"", key->kind, key->name),
          Bounds::between(key->place, key->towards.value_or(key->place))};
}

}  // namespace

ToldEdit tellToolUse(const Form& tool, const Change& change) {
  ToldEdit told{tool.title};
  for (const Parameter& parameter : tool.parameters) {
    const auto given = change.arguments.find(parameter.id);
    if (given == change.arguments.end() || given->second.empty() || isBookkeeping(parameter)) continue;
    const ToldEdit argument = tellArgument(parameter, given->second);
    told.text += (told.text == tool.title ? ". " : "; ") + parameter.title + ": " + displayText(argument.text);
    told.place.add(argument.place);
  }
  return told;
}

}  // namespace nodescope
