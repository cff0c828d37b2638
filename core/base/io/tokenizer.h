#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nodescope {

struct Token {
  std::string_view text;
  bool quoted = false;
  bool unclosed = false;  ///< A quoted string that its line ended.

  bool is(char punctuation) const { return !quoted && text.size() == 1 && text[0] == punctuation; }
};

/// Splits entity and .map text into quoted strings and bare words, skipping // comments. There are no escapes.
class Tokenizer {
 public:
  /// Brackets are tokens of their own, except inside a word read by `word`.
  Tokenizer(std::string_view text, std::string file, std::string section = {});

  std::optional<Token> next();
  /// The next token; fails at the end of the text, saying what should have come.
  Token expect(std::string_view what);
  void expect(char punctuation);
  /// Everything up to the next white space, as texture names need: "{fence", "(pipe".
  std::string_view word();
  double number();
  /// Whether the current line holds another token.
  bool lineHasMore() const;

  int line() const { return line_; }
  /// Throws an InputError that names the file and the line.
  [[noreturn]] void fail(std::string cause) const;

 private:
  void skipSpace();

  std::string_view rest_;
  std::string file_;
  std::string section_;
  int line_ = 1;
};

}  // namespace nodescope
