#include "core/workspace/project_json.h"

#include <fmt/format.h>

#include "core/base/io/json_document.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope::project_json {

const Json& readList(const Json& json, const char* key) {
  const Json& list = json.at(key);
  if (!list.is_array()) refuse(fmt::format("\"{}\" is not a list", key));
  return list;
}

void readEach(const Json& json, const char* key, const std::function<void(const Json&)>& readItem) {
  const Json& list = readList(json, key);
  for (std::size_t index = 0; index < list.size(); ++index) {
    try {
      readItem(list[index]);
    } catch (const Json::exception& failure) {
      refuse(fmt::format("the project is damaged at \"{}[{}]\": {}", key, index, causeOfJsonError(failure)));
    }
  }
}

float readNumber(const Json& json) {
  const auto number = json.get<double>();
  if (std::abs(number) > 100.0 * limits::kCoordinate) refuse("a number is out of range");
  return static_cast<float>(number);
}

Vec3 readPoint(const Json& json) {
  return {readNumber(json.at(0)), readNumber(json.at(1)), readNumber(json.at(2))};
}

}  // namespace nodescope::project_json
