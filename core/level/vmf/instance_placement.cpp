#include "core/level/vmf/instance_placement.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <set>

#include "core/base/io/error.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostVariables = 128;
/// The compiler's own limit for a string.
constexpr std::size_t kLongestFilledValue = 1024;

/// Quarter turns must be exact, or brushes that meet on the grid would leave cracks.
Frame exactFrame(Vec3 angles) {
  Frame frame = Frame::fromAngles(angles);
  for (Vec3* axis : {&frame.forward, &frame.left, &frame.up})
    *axis = glm::mix(*axis, glm::round(*axis), glm::lessThan(glm::abs(*axis - glm::round(*axis)), Vec3{1e-6F}));
  return frame;
}

/// With the compiler's six digits. Adding zero turns -0 into 0.
std::string sixDigits(const Exact3& vector) {
  return fmt::format("{:g} {:g} {:g}", vector.x + 0.0, vector.y + 0.0, vector.z + 0.0);
}

/// An output's target and a parent's name are followed by further fields.
std::string_view firstField(std::string_view value) {
  return value.substr(0, value.find(value.find('\x1B') != value.npos ? '\x1B' : ','));
}

/// The game's .fgd knows which keys are names. Without it, a value is one if the instance has an entity of that name.
bool holdsLocalName(const KeyValue& pair, const std::set<std::string>& names) {
  const std::string_view name = firstField(pair.value);
  if (name.empty() || name[0] == '@' || name[0] == '!') return false;
  if (pair.key == "targetname" || isOutput(pair)) return true;
  return pair.key != "classname" && !parseNumber(name) && names.contains(lowerCase(name));
}

}  // namespace

InstancePlacement::InstancePlacement(const Entity& instance, const std::string& nameIfNone)
    : name_(instance.name().empty() ? nameIfNone : std::string(instance.name().substr(0, kLongestFilledValue))),
      style_(static_cast<NameStyle>(std::clamp(instance.integer("fixup_style"), 0, 2))),
      origin_(instance.origin()),
      frame_(exactFrame(instance.angles())) {
  for (const KeyValue& pair : instance.keys) {
    const std::size_t space = pair.value.find(' ');
    if (!pair.key.starts_with("replace") || space == 0 || space == std::string::npos) continue;
    if (variables_.size() == kMostVariables) refuse(fmt::format("an instance has over {} variables", kMostVariables));
    variables_.push_back({lowerCase(pair.value.substr(0, space)), pair.value.substr(space + 1)});
  }
}

void InstancePlacement::apply(std::vector<VmfEntity>& entities) const {
  for (VmfEntity& each : entities) {
    for (KeyValue& pair : each.entity.keys) fillVariables(pair.value);
    place(each);
  }
  if (style_ != NameStyle::Unchanged) fixNames(entities);
}

void InstancePlacement::fillVariables(std::string& value) const {
  if (value.size() > kLongestFilledValue) return;
  std::string lower = lowerCase(value);
  for (const auto& [name, text] : variables_) {
    for (std::size_t at = lower.find(name); at != lower.npos; at = lower.find(name, at + text.size())) {
      value.replace(at, name.size(), text);
      lower.replace(at, name.size(), lowerCase(text));
      if (value.size() > kLongestFilledValue)
        refuse(fmt::format("an instance's variables make a value of over {} characters", kLongestFilledValue));
    }
  }
}

void InstancePlacement::fixNames(std::vector<VmfEntity>& entities) const {
  std::set<std::string> names;
  for (const VmfEntity& each : entities) names.insert(lowerCase(each.entity.name()));
  for (VmfEntity& each : entities) {
    for (KeyValue& pair : each.entity.keys) {
      if (!holdsLocalName(pair, names)) continue;
      if (style_ == NameStyle::Prefix) {
        pair.value.insert(0, name_ + '-');
      } else {
        pair.value.insert(firstField(pair.value).size(), '-' + name_);
      }
    }
  }
}

void InstancePlacement::place(VmfEntity& placed) const {
  Entity& entity = placed.entity;
  if (entity.has("origin") || placed.solids.empty()) entity.set("origin", sixDigits(toWorld(entity.origin())));
  // Brushes are turned themselves, and their entity's angles would turn them again.
  if (entity.has("angles") && placed.solids.empty()) entity.set("angles", sixDigits(turnedAngles(entity.angles())));
  for (VmfSolid& solid : placed.solids) {
    for (VmfSide& side : solid.sides) place(side);
  }
}

void InstancePlacement::place(VmfSide& side) const {
  for (Exact3& point : side.points) point = toWorld(point);
  if (!side.displacement) return;
  side.displacement->start = toWorld(side.displacement->start);
  for (Vec3& offset : side.displacement->offsets) offset = frame_.toWorld(offset);
}

Exact3 InstancePlacement::toWorld(const Exact3& point) const {
  return origin_ + Exact3(frame_.forward) * point.x + Exact3(frame_.left) * point.y + Exact3(frame_.up) * point.z;
}

Vec3 InstancePlacement::turnedAngles(Vec3 angles) const {
  const Frame own = exactFrame(angles);
  const Exact3 forward = frame_.toWorld(own.forward);
  const Exact3 left = frame_.toWorld(own.left);
  const Exact3 up = frame_.toWorld(own.up);
  const double level = std::hypot(forward.x, forward.y);
  const double pitch = std::atan2(-forward.z, level);
  // Straight up or down, yaw and roll are one turn.
  if (level < 1e-3) return glm::degrees(Exact3{pitch, std::atan2(-left.x, left.y), 0});
  return glm::degrees(Exact3{pitch, std::atan2(forward.y, forward.x), std::atan2(left.z, up.z)});
}

}  // namespace nodescope
