#include "tests/fuzz/mutation.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <string>

namespace nodescope::testing {
namespace {

constexpr std::string_view kNumberCharacters = "-.0123456789";

void replaceWritten(Bytes& bytes, std::size_t at, std::mt19937& random) {
  constexpr auto kTexts = std::to_array<std::string_view>(
      {"0", "1", "-1", "2", "64", "0.001", "1e-40", "3600", "32768", "999999", "-999999", "2147483647", "1e38", "nan"});
  const std::string_view text = asText(bytes);
  const std::size_t first = text.find_last_not_of(kNumberCharacters, at) + 1;
  const std::size_t end = std::min(text.find_first_not_of(kNumberCharacters, at), text.size());
  std::string number(kTexts[random() % kTexts.size()]);
  // In a binary file, offsets would no longer fit.
  if (text.find('\0') != std::string_view::npos) number.resize(end - first, ' ');
  const std::string changed = std::string(text.substr(0, first)) + number + std::string(text.substr(end));
  bytes.assign(changed.begin(), changed.end());
}

template <class Number, std::size_t Count>
void replaceStored(Bytes& bytes, std::size_t at, const std::array<Number, Count>& values, std::mt19937& random) {
  if (at + sizeof(Number) <= bytes.size()) std::memcpy(&bytes[at], &values[random() % Count], sizeof(Number));
}

}  // namespace

void replaceNumber(Bytes& bytes, std::mt19937& random) {
  if (bytes.empty()) return;
  const std::size_t at = random() % bytes.size();
  const std::size_t digit = asText(bytes).find_first_of(kNumberCharacters, at);
  const bool binary = asText(bytes).find('\0') != std::string_view::npos;
  if (digit != std::string_view::npos && (!binary || digit - at < 16)) return replaceWritten(bytes, digit, random);
  if (random() % 2 == 0) {
    replaceStored(bytes, at & ~std::size_t{1}, std::to_array<std::int16_t>({0, 1, 2, 3, -1, -2, -3, 32767}), random);
  } else {
    replaceStored(bytes, random() % 4 == 0 ? at : at & ~std::size_t{3},
                  std::array{0.0F, 1.0F, -1.0F, 0.7F, 1e-40F, 1e-20F, 64.0F, 4096.0F, 1e6F, -1e6F, 3e38F}, random);
  }
}

}  // namespace nodescope::testing
