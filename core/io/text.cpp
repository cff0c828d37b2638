#include "core/io/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/io/limits.h"

namespace nodescope {
namespace {

char lowerLetter(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool isLineBreak(char c) {
  return c == '\n' || c == '\r';
}

bool isUtf8(std::string_view text) {
  int pending = 0;
  unsigned char last = 0;
  for (const unsigned char c : text) {
    if (pending > 0) {
      if ((c & 0xC0) != 0x80) return false;
      // Overlong forms, surrogates, and what lies beyond Unicode.
      if (last == (c < 0xA0 ? 0xE0 : 0xED) || last == (c < 0x90 ? 0xF0 : 0xF4)) return false;
      --pending;
    } else if (c >= 0x80) {
      if (c < 0xC2 || c > 0xF4) return false;
      pending = c < 0xE0 ? 1 : c < 0xF0 ? 2 : 3;
    }
    last = c;
  }
  return pending == 0;
}

void appendWindows1252(std::string& text, unsigned char c) {
  static constexpr std::u16string_view kFrom0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  const unsigned code = c < 0xA0 ? kFrom0x80[c - 0x80] : c;
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  if (code < 0x800) {
    text += static_cast<char>(0xC0 | code >> 6);
  } else {
    text += static_cast<char>(0xE0 | code >> 12);
    text += static_cast<char>(0x80 | (code >> 6 & 0x3F));
  }
  text += static_cast<char>(0x80 | (code & 0x3F));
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

}  // namespace

std::string lowerCase(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lowerLetter);
  return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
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
  const bool utf8 = isUtf8(raw);
  std::string text;
  for (const unsigned char c : raw) {
    if (c < 0x20 || c == 0x7F) {
      text += ' ';
    } else if (c < 0x80 || utf8) {
      text += static_cast<char>(c);
    } else {
      appendWindows1252(text, c);
    }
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

std::optional<double> parseNumber(std::string_view text) {
  const auto value = parseWhole<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<int> parseInteger(std::string_view text) {
  return parseWhole<int>(text);
}

std::optional<Vec3> parsePoint(std::string_view text) {
  const auto parts = split(text, ", \t");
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
