#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "core/base/io/file_source.h"
#include "core/base/math/vec.h"

namespace nodescope {

/// One object of a JSON file that people write by hand. Absent keys leave their targets alone; unknown ones are errors,
/// to catch typing slips. Every error is an InputError that names the line or the key.
class JsonFields {
 public:
  using Reader = std::function<void(JsonFields&)>;
  /// Comments are allowed.
  static void read(const FileRef& file, const Reader& readRoot);

  /// Refuses a file without a version, or with one above `newest`.
  void version(int newest);
  bool has(const char* key) const;
  bool isText(const char* key) const;
  void require(const char* key) const;

  void text(const char* key, std::string& target);
  void flag(const char* key, bool& target);
  void point(const char* key, Vec3& target);
  template <class Number>
  void number(const char* key, Number& target, int least, int most) {
    if (const auto value = numberAt(key, least, most)) target = static_cast<Number>(*value);
  }
  /// `words` lists the enumerators in order from 0, with an empty word for a gap.
  template <class Enum>
  void choice(const char* key, Enum& target, const std::vector<std::string>& words) {
    if (const auto index = choiceAt(key, words)) target = static_cast<Enum>(*index);
  }
  /// A list of words, of which the nth stands for bit n.
  std::optional<unsigned> bits(const char* key, const std::vector<std::string>& words);

  void object(const char* key, const Reader& readObject);
  void list(const char* key, std::size_t most, const Reader& readItem);
  void entries(const char* key, const std::function<void(const std::string& name, JsonFields&)>& readEntry);

  [[noreturn]] void fail(const std::string& key, const std::string& cause) const;

 private:
  JsonFields(const nlohmann::json& object, std::string file, std::string place);
  const nlohmann::json* find(const char* key);
  std::optional<double> numberAt(const char* key, int least, int most);
  std::optional<std::size_t> choiceAt(const char* key, const std::vector<std::string>& words);
  std::size_t indexOfWord(const char* key, const nlohmann::json& value, std::vector<std::string> words) const;
  void readChild(const nlohmann::json& child, const std::string& key, const Reader& reader) const;
  void finish() const;

  const nlohmann::json& object_;
  std::string file_;
  std::string place_;
  std::vector<std::string> known_;
};

}  // namespace nodescope
