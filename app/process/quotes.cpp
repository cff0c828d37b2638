#include "app/process/quotes.h"

#include "core/base/io/paths.h"

namespace nodescope {
namespace {

bool endsWord(std::string_view line, std::size_t at) {
  return at >= line.size() || line[at] == ' ' || line[at] == '\t';
}

/// Up to the first space outside quotes. A quote after an odd number of backslashes is an ordinary letter.
std::size_t lengthOfWord(std::string_view line) {
  bool quoted = false;
  bool escaped = false;
  std::size_t at = 0;
  for (; at < line.size() && (quoted || !endsWord(line, at)); ++at) {
    if (line[at] == '"' && !escaped) quoted = !quoted;
    escaped = line[at] == '\\' && !escaped;
  }
  return at;
}

/// Up to the quote that ends a word and leaves none open; 0 if the line does not start with such a word.
std::size_t lengthOfDoubledWord(std::string_view line) {
  if (!line.starts_with("\"\"") || endsWord(line, 2)) return 0;
  int quotes = 2;
  for (std::size_t at = 2; at < line.size(); ++at) {
    if (line[at] == '"' && ++quotes % 2 == 0 && endsWord(line, at + 1)) return at + 1;
  }
  return 0;
}

}  // namespace

std::string withSingleQuoting(std::string_view commandLine) {
  std::string result;
  while (!commandLine.empty()) {
    const std::size_t doubled = lengthOfDoubledWord(commandLine);
    const std::size_t length = doubled > 0 ? doubled : std::max<std::size_t>(lengthOfWord(commandLine), 1);
    std::string word(commandLine.substr(0, length));
    commandLine.remove_prefix(length);
    if (doubled > 0) {
      std::erase(word, '"');
      // A folder's last backslash would escape the closing quote.
      if (word.ends_with('\\')) word.back() = '/';
      word = '"' + word.append("\"");
    }
    result += word;
  }
  return result;
}

std::string withoutQuotes(std::string path) {
  std::error_code ignored;
  if (path.starts_with('"') && path.ends_with('"') && !std::filesystem::exists(pathFromUtf8(path), ignored))
    std::erase(path, '"');
  return path;
}

}  // namespace nodescope
