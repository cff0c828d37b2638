#include "core/base/io/tokenizer.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/error.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

bool isSpace(char c) {
  return static_cast<unsigned char>(c) <= ' ';
}

bool isBracket(char c) {
  return c == '{' || c == '}' || c == '(' || c == ')' || c == '[' || c == ']';
}

std::string shown(const Token& token) {
  return displayText(token.text.substr(0, 40));
}

}  // namespace

Tokenizer::Tokenizer(std::string_view text, std::string file, std::string section)
    : rest_(withoutByteOrderMark(text)), file_(std::move(file)), section_(std::move(section)) {}

void Tokenizer::skipSpace() {
  while (!rest_.empty()) {
    if (rest_.starts_with("//")) {
      rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
    } else if (isSpace(rest_[0])) {
      if (rest_[0] == '\n' || (rest_[0] == '\r' && !rest_.starts_with("\r\n"))) ++line_;
      rest_.remove_prefix(1);
    } else {
      return;
    }
  }
}

std::optional<Token> Tokenizer::next() {
  skipSpace();
  if (rest_.empty()) return std::nullopt;
  Token token;
  std::size_t length = 1;
  if (rest_[0] == '"') {
    const std::size_t end = std::min(rest_.find_first_of("\"\r\n", 1), rest_.size());
    token = {rest_.substr(1, end - 1), true, end == rest_.size() || rest_[end] != '"'};
    length = token.unclosed ? end : end + 1;
  } else {
    if (!isBracket(rest_[0])) {
      while (length < rest_.size() && !isSpace(rest_[length]) && !isBracket(rest_[length])) ++length;
    }
    token.text = rest_.substr(0, length);
  }
  rest_.remove_prefix(length);
  return token;
}

Token Tokenizer::expect(std::string_view what) {
  const auto token = next();
  if (!token) fail(fmt::format("the text ends where {} should follow; the file is cut short", what));
  return *token;
}

void Tokenizer::expect(char punctuation) {
  const char quoted[] = {'"', punctuation, '"', '\0'};
  const Token token = expect(quoted);
  if (!token.is(punctuation)) fail(fmt::format("expected {} but found \"{}\"", quoted, shown(token)));
}

std::string_view Tokenizer::word() {
  skipSpace();
  if (rest_.empty() || rest_[0] == '"') return expect("a name").text;
  const std::string_view text(rest_.begin(), std::ranges::find_if(rest_, isSpace));
  rest_.remove_prefix(text.size());
  return text;
}

double Tokenizer::number() {
  const Token token = expect("a number");
  const auto value = parseNumber(token.text);
  if (!value) fail(fmt::format("expected a number but found \"{}\"", shown(token)));
  return *value;
}

bool Tokenizer::lineHasMore() const {
  const std::string_view more = rest_.substr(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
  return !more.empty() && !isSpace(more[0]) && !more.starts_with("//");
}

void Tokenizer::fail(std::string cause) const {
  throw InputError(
      {file_, fmt::format("{}{}line {}", section_, section_.empty() ? "" : ", ", line_), std::move(cause)});
}

}  // namespace nodescope
