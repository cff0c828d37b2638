#include "core/base/io/json_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/io/json_document.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {

void JsonFields::read(const FileRef& file, const Reader& readRoot) {
  const nlohmann::json json = readJsonDocument(file);
  if (!json.is_object()) throw InputError({file.describe(), {}, "it must hold one JSON object"});
  JsonFields root(json, file.describe(), {});
  readRoot(root);
  root.finish();
}

JsonFields::JsonFields(const nlohmann::json& object, std::string file, std::string place)
    : object_(object), file_(std::move(file)), place_(std::move(place)) {}

void JsonFields::version(int newest) {
  if (!has("version")) fail("version", fmt::format("is missing; it should be {}", newest));
  if (*numberAt("version", 1, 1 << 30) > newest) fail("version", "is from a newer Nodescope");
}

bool JsonFields::has(const char* key) const {
  return object_.contains(key);
}

bool JsonFields::isText(const char* key) const {
  return has(key) && object_.at(key).is_string();
}

void JsonFields::require(const char* key) const {
  if (!has(key)) fail(key, "is missing");
}

const nlohmann::json* JsonFields::find(const char* key) {
  known_.emplace_back(key);
  const auto value = object_.find(key);
  return value == object_.end() ? nullptr : &*value;
}

void JsonFields::text(const char* key, std::string& target) {
  if (const nlohmann::json* value = find(key)) {
    if (!value->is_string()) fail(key, "must be text");
    target = value->get<std::string>();
  }
}

void JsonFields::flag(const char* key, bool& target) {
  if (const nlohmann::json* value = find(key)) {
    if (!value->is_boolean()) fail(key, "must be true or false");
    target = value->get<bool>();
  }
}

void JsonFields::point(const char* key, Vec3& target) {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return;
  const auto isCoordinate = [](const nlohmann::json& each) {
    return each.is_number() && std::abs(each.get<double>()) <= limits::kCoordinate;
  };
  if (!value->is_array() || value->size() != 3 || !std::all_of(value->begin(), value->end(), isCoordinate)) {
    fail(key, "must be a point, such as [128, -64, 0]");
  }
  target = {(*value)[0].get<float>(), (*value)[1].get<float>(), (*value)[2].get<float>()};
}

std::optional<double> JsonFields::numberAt(const char* key, int least, int most) {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return std::nullopt;
  if (!value->is_number() || value->get<double>() < least || value->get<double>() > most) {
    fail(key, fmt::format("must be a number from {} to {}", least, most));
  }
  return value->get<double>();
}

std::size_t JsonFields::indexOfWord(const char* key, const nlohmann::json& value,
                                    std::vector<std::string> words) const {
  const auto word = std::ranges::find(words, value.is_string() ? lowerCase(trimmed(value.get<std::string>())) : "");
  if (word != words.end() && !word->empty()) return static_cast<std::size_t>(word - words.begin());
  std::erase(words, "");
  fail(key, "must be one of " + listed(words, words.size()));
}

std::optional<std::size_t> JsonFields::choiceAt(const char* key, const std::vector<std::string>& words) {
  const nlohmann::json* value = find(key);
  return value == nullptr ? std::nullopt : std::optional(indexOfWord(key, *value, words));
}

std::optional<unsigned> JsonFields::bits(const char* key, const std::vector<std::string>& words) {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return std::nullopt;
  if (!value->is_array()) fail(key, "must be a list of " + listed(words, words.size()));
  unsigned set = 0;
  for (const nlohmann::json& word : *value) set |= 1U << indexOfWord(key, word, words);
  return set;
}

void JsonFields::readChild(const nlohmann::json& child, const std::string& key, const Reader& reader) const {
  if (!child.is_object()) fail(key, "must be an object");
  JsonFields fields(child, file_, place_ + key + '.');
  reader(fields);
  fields.finish();
}

void JsonFields::object(const char* key, const Reader& readObject) {
  if (const nlohmann::json* value = find(key)) readChild(*value, key, readObject);
}

void JsonFields::list(const char* key, std::size_t most, const Reader& readItem) {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return;
  if (!value->is_array() || value->size() > most) fail(key, fmt::format("must be a list of at most {}", most));
  for (std::size_t index = 0; index < value->size(); ++index) {
    readChild((*value)[index], fmt::format("{}[{}]", key, index), readItem);
  }
}

void JsonFields::entries(const char* key, const std::function<void(const std::string&, JsonFields&)>& readEntry) {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return;
  if (!value->is_object()) fail(key, "must be an object");
  for (const auto& entry : value->items()) {
    readChild(entry.value(), fmt::format("{}.{}", key, entry.key()),
              [&](JsonFields& fields) { readEntry(entry.key(), fields); });
  }
}

void JsonFields::finish() const {
  for (const auto& entry : object_.items()) {
    if (std::ranges::find(known_, entry.key()) == known_.end()) {
      fail(entry.key(), "is not a key here; there are " + listed(known_, known_.size()));
    }
  }
}

void JsonFields::fail(const std::string& key, const std::string& cause) const {
  throw InputError({file_, {}, fmt::format("\"{}\" {}", displayText(place_ + key), cause)});
}

}  // namespace nodescope
