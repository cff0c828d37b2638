#include "core/base/io/text.h"

#include <fmt/format.h>

#include <utf8.h>
#include <utf8proc.h>
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <new>

#include "core/base/io/bytes.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

char lowerLetter(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool isLineBreak(char c) {
  return c == '\n' || c == '\r';
}

char32_t fromWindows1252(unsigned char c) {
  static constexpr std::u16string_view kFrom0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  return c >= 0x80 && c < 0xA0 ? kFrom0x80[c - 0x80] : c;
}

bool isUnfitToShow(char32_t letter) {
  return letter < 0x20 || (letter >= 0x7F && letter < 0xA0) || letter == 0xFFFE || letter == 0xFFFF;
}

std::string_view withoutPlus(std::string_view text) {
  text = trimmed(text);
  return text.starts_with('+') ? text.substr(1) : text;
}

template <class T>
std::optional<T> parseWhole(std::string_view text) {
  text = withoutPlus(text);
  T value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// Lower-case ASCII with spaces for brackets and quotes. Web pages and word processors have their own signs.
std::string withPlainSigns(std::string_view pasted) {
  constexpr std::u32string_view kMinusSigns = U"\u2212\u2010\u2011\u2012\u2013";
  constexpr std::u32string_view kWrapping = U"()[]{}<>\"'`\u2018\u2019\u201C\u201D\u201E\u00A0\u2009\u202F";
  const std::string valid = displayText(pasted);
  std::string text;
  for (auto next = valid.begin(); next != valid.end();) {
    const char32_t letter = utf8::next(next, valid.end());
    if (kMinusSigns.find(letter) != std::u32string_view::npos) {
      text += '-';
    } else if (kWrapping.find(letter) != std::u32string_view::npos) {
      text += ' ';
    } else {
      text += letter < 0x80 ? lowerLetter(static_cast<char>(letter)) : '?';
    }
  }
  return text;
}

}  // namespace

std::string lowerCase(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lowerLetter);
  return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
}

std::string foldedName(std::string_view name) {
  const std::string valid = displayText(name);
  utf8proc_uint8_t* folded = nullptr;
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE);
  if (utf8proc_map(asBytes(valid).data(), std::ssize(valid), &folded, options) < 0) throw std::bad_alloc();
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, &std::free);
  return reinterpret_cast<const char*>(folded);
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::string_view withoutByteOrderMark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

std::string displayText(std::string_view raw) {
  const bool isUtf8 = utf8::is_valid(raw.begin(), raw.end());
  std::string text;
  for (auto next = raw.begin(); next != raw.end();) {
    const char32_t letter = isUtf8 ? utf8::unchecked::next(next) : fromWindows1252(static_cast<unsigned char>(*next++));
    utf8::unchecked::append(isUnfitToShow(letter) ? U' ' : letter, std::back_inserter(text));
  }
  return text;
}

std::string displayLines(std::string_view raw) {
  std::string text;
  for (raw = withoutByteOrderMark(raw); !raw.empty();) {
    const auto end = static_cast<std::size_t>(std::ranges::find_if(raw, isLineBreak) - raw.begin());
    text += displayText(raw.substr(0, end));
    if (end < raw.size()) text += '\n';
    raw.remove_prefix(std::min(end + (raw.substr(end).starts_with("\r\n") ? 2 : 1), raw.size()));
  }
  return text;
}

std::size_t letterCount(std::string_view text) {
  const std::string valid = displayText(text);
  return static_cast<std::size_t>(utf8::distance(valid.begin(), valid.end()));
}

std::string bytesAsLetters(std::string_view bytes) {
  std::string text;
  for (const unsigned char byte : bytes) utf8::append(char32_t{byte}, std::back_inserter(text));
  return text;
}

std::optional<std::string> lettersAsBytes(std::string_view text) {
  if (!utf8::is_valid(text.begin(), text.end())) return std::nullopt;
  std::string bytes;
  for (auto next = text.begin(); next != text.end();) {
    const char32_t letter = utf8::next(next, text.end());
    if (letter > 0xFF) return std::nullopt;
    bytes += static_cast<char>(letter);
  }
  return bytes;
}

std::optional<double> parseNumber(std::string_view text) {
  const auto value = parseWhole<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<int> parseInteger(std::string_view text) {
  return parseWhole<int>(text);
}

std::optional<Vec3> parsePoint(std::string_view text) {
  const std::string plain = withPlainSigns(text);
  // Source's getpos prints "setpos 1 2 3;setang 0 90 0", and a .map has "origin" "1 2 3".
  std::string_view position = trimmed(std::string_view(plain).substr(0, plain.find("setang")));
  if (position.ends_with(';')) position.remove_suffix(1);
  std::vector<std::string_view> parts = split(position, ", ");
  if (!parts.empty() && (parts[0] == "setpos" || parts[0] == "setpos_exact" || parts[0] == "origin"))
    parts.erase(parts.begin());
  if (parts.size() != 3) return std::nullopt;
  Vec3 point{};
  for (int axis = 0; axis < 3; ++axis) {
    const auto value = parseNumber(parts[axis]);
    if (!value || std::abs(*value) > limits::kCoordinate) return std::nullopt;
    point[axis] = static_cast<float>(*value);
  }
  return point;
}

double leadingNumber(std::string_view text) {
  text = withoutPlus(text);
  double value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return std::isfinite(value) ? value : 0;
}

std::string formatPoint(Vec3 point) {
  // Adding zero turns a negative zero into a plain one.
  const auto tenth = [](float value) { return std::round(value * 10.0) / 10 + 0.0; };
  return fmt::format("{} {} {}", tenth(point.x), tenth(point.y), tenth(point.z));
}

std::string grouped(std::size_t number) {
  return fmt::to_string(fmt::group_digits(number));
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::size_t most) {
  std::string text;
  const std::size_t shown = std::min(items.size(), most);
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) text += i + 1 == items.size() ? " and " : ", ";
    text += items[i];
  }
  if (shown < items.size()) text += fmt::format(" and {} more", items.size() - shown);
  return text;
}

}  // namespace nodescope
