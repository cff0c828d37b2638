#include "core/model/saved_camera.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

/// In the order in which they are stored.
std::vector<float*> storedNumbers(SavedCamera& saved) {
  if (std::optional<Camera>& camera = saved.camera) {
    return {&saved.cutHeight, &camera->eye.x, &camera->eye.y, &camera->eye.z,
            &camera->pitch,   &camera->yaw,   &camera->focus};
  }
  return {&saved.cutHeight, &saved.region.low.x, &saved.region.low.y, &saved.region.high.x, &saved.region.high.y};
}

std::string_view takeFirstWord(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(": "));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

}  // namespace

std::string SavedCamera::text() const {
  SavedCamera copy = *this;
  std::string words = camera ? "3d " : "plan ";
  if (lowHeight != SavedCamera().lowHeight) words += fmt::format("{}:", static_cast<double>(lowHeight));
  for (const float* number : storedNumbers(copy)) words += fmt::format("{} ", static_cast<double>(*number));
  return words + name;
}

std::optional<SavedCamera> SavedCamera::parse(std::string_view text) {
  SavedCamera saved;
  if (takeFirstWord(text) == "3d") saved.camera = Camera();
  std::vector<float*> numbers = storedNumbers(saved);
  if (text.find(':') < text.find(' ')) numbers.insert(numbers.begin(), &saved.lowHeight);
  for (float* number : numbers) {
    const std::optional<double> value = parseNumber(takeFirstWord(text));
    if (!value || std::abs(*value) > std::numeric_limits<float>::max()) return std::nullopt;
    *number = static_cast<float>(*value);
  }
  saved.name = text;
  return saved;
}

}  // namespace nodescope
