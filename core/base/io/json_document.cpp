#include "core/base/io/json_document.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/io/impostor.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

using Json = nlohmann::json;

constexpr int kDeepestJson = 32;

/// A first pass that keeps nothing, since a parsed value takes up to a hundred times the room of its text.
class JsonCheck final : public Json::json_sax_t {
 public:
  JsonCheck(std::string file, int mostValues) : file_(std::move(file)), mostValues_(mostValues) {}

  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool key(string_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return enter(); }
  bool start_array(std::size_t /*size*/) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& failure) override {
    fail("it is not valid JSON: " + causeOfJsonError(failure));
  }

 private:
  bool count() {
    if (++values_ > mostValues_) fail(fmt::format("it holds more than {} values", mostValues_));
    return true;
  }
  bool enter() {
    if (++depth_ > kDeepestJson) fail(fmt::format("its lists and objects are nested more than {} deep", kDeepestJson));
    return count();
  }
  bool leave() {
    --depth_;
    return true;
  }
  [[noreturn]] void fail(std::string cause) const { throw InputError({file_, {}, std::move(cause)}); }

  std::string file_;
  int mostValues_;
  int values_ = 0;
  int depth_ = 0;
};

}  // namespace

Json readJsonDocument(const FileRef& file, const JsonLimits& limits) {
  return readJsonDocument(file.read().value(), file, limits);
}

Json readJsonDocument(ByteSpan bytes, const FileRef& file, const JsonLimits& limits) {
  if (bytes.size() > limits.megabytes << 20) {
    throw InputError({file.describe(), {}, fmt::format("it is larger than the limit of {} MB", limits.megabytes)});
  }
  if (auto impostor = describeImpostor(bytes)) throw InputError({file.describe(), {}, std::move(*impostor)});
  const std::string text = displayLines(asText(bytes));
  JsonCheck check(file.describe(), limits.values);
  Json::sax_parse(text, &check, Json::input_format_t::json, true, true);
  return Json::parse(text, nullptr, true, true);
}

std::string causeOfJsonError(const std::exception& failure) {
  // The message starts with the library's own name in brackets.
  const std::string_view what = failure.what();
  return displayText(what.substr(what.find(' ') + 1, 300));
}

}  // namespace nodescope
