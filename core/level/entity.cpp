#include "core/level/entity.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

float boundedNumber(std::string_view text) {
  return static_cast<float>(std::clamp<double>(leadingNumber(text), -limits::kCoordinate, limits::kCoordinate));
}

}  // namespace

std::string_view Entity::text(std::string_view key) const {
  for (auto pair = keys.rbegin(); pair != keys.rend(); ++pair) {
    if (pair->key == key) return pair->value;
  }
  return {};
}

bool Entity::has(std::string_view key) const {
  return std::ranges::find(keys, key, &KeyValue::key) != keys.end();
}

float Entity::number(std::string_view key) const {
  return boundedNumber(text(key));
}

int Entity::integer(std::string_view key) const {
  using Range = std::numeric_limits<int>;
  return static_cast<int>(std::clamp<double>(leadingNumber(text(key)), Range::min(), Range::max()));
}

Vec3 Entity::vector(std::string_view key) const {
  Vec3 result{0};
  const auto parts = split(text(key), " \t");
  for (int axis = 0; axis < 3 && axis < std::ssize(parts); ++axis) result[axis] = boundedNumber(parts[axis]);
  return result;
}

void Entity::set(std::string_view key, std::string value) {
  const auto pair = std::find_if(keys.rbegin(), keys.rend(), [&](const KeyValue& old) { return old.key == key; });
  if (pair != keys.rend()) {
    pair->value = std::move(value);
  } else {
    keys.push_back({std::string(key), std::move(value)});
  }
}

Vec3 Entity::angles() const {
  for (auto pair = keys.rbegin(); pair != keys.rend(); ++pair) {
    if (pair->key == "angles") return vector("angles");
    if (pair->key != "angle") continue;
    // -1 looks up, and every other negative value looks down.
    const float angle = number("angle");
    return angle >= 0 ? Vec3{0, angle, 0} : Vec3{angle == -1 ? -90 : 90, 0, 0};
  }
  return Vec3{0};
}

std::optional<int> Entity::brushModel() const {
  const std::string_view model = text("model");
  return model.starts_with('*') ? parseInteger(model.substr(1)) : std::nullopt;
}

std::string Entity::describe() const {
  std::string words = displayText(className());
  if (!name().empty()) words += " \"" + displayText(name()) + "\"";
  if (brushModel()) words += " (" + displayText(text("model")) + ")";
  return words;
}

}  // namespace nodescope
